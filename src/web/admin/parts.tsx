import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { tagOf } from "../../protocol/names.ts";
import { useAnswer } from "./api.ts";

export function timeText(moment: string): string {
  return new Date(moment).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function Panel(props: { title: string; tools?: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <section class="panel stack" aria-label={props.title}>
      <header class="row spread">
        <h2>{props.title}</h2>
        {props.tools}
      </header>
      {props.children}
    </section>
  );
}

export function Who({ id, name, bot }: { id: string; name: string; bot?: boolean }): JSX.Element {
  if (bot) return <span class="muted">{name} (bot)</span>;
  return (
    <a class="who" href={`#/players/${id}`}>
      <bdi>{name || "Deleted player"}</bdi>
      <small>{tagOf(id)}</small>
    </a>
  );
}

export function Badge({ mood = "", children }: { mood?: string; children: string }): JSX.Element {
  return <span class={`badge ${mood}`}>{children}</span>;
}

interface TableProps<Row> {
  rows: readonly Row[];
  /** What each column shows, by its heading. */
  columns: Record<string, (row: Row) => ComponentChildren>;
  empty: string;
}

export function Table<Row>({ rows, columns, empty }: TableProps<Row>): JSX.Element {
  if (rows.length === 0) return <p class="muted">{empty}</p>;
  return (
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            {Object.keys(columns).map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {Object.entries(columns).map(([heading, cell]) => (
                <td key={heading}>{cell(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface LoadedProps<Reply> {
  path: string;
  everyMs?: number;
  children(reply: Reply): ComponentChildren;
}

export function Loaded<Reply>({ path, everyMs, children }: LoadedProps<Reply>): JSX.Element {
  const { data, error } = useAnswer<Reply>(path, everyMs);
  return (
    <>
      {error && (
        <p class="bad" role="alert">
          {error}
        </p>
      )}
      {data ? children(data) : !error && <i class="spinner" />}
    </>
  );
}

/** Give it a `key` that changes with the path, so that a new list starts at its first page. */
export function Paged<Reply>({ path, children }: LoadedProps<Reply>): JSX.Element {
  const [cursors, setCursors] = useState<string[]>([]);
  return (
    <Loaded<Reply & { next: string | null }>
      path={`${path}${path.includes("?") ? "&" : "?"}cursor=${cursors.at(-1) ?? ""}`}
    >
      {(page) => (
        <>
          {children(page)}
          {(page.next || cursors.length > 0) && (
            <div class="row">
              <button
                type="button"
                class="small"
                disabled={cursors.length === 0}
                onClick={() => setCursors(cursors.slice(0, -1))}
              >
                Previous
              </button>
              <button
                type="button"
                class="small"
                disabled={!page.next || page.next === cursors.at(-1)}
                onClick={() => setCursors([...cursors, page.next ?? ""])}
              >
                Next
              </button>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
