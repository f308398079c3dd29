import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../kit/api.ts";
import { refusalText } from "../kit/refusals.ts";
import { t } from "../kit/text.ts";

const WORDS = {
  previous: { en: "Previous", ko: "이전" },
  next: { en: "Next", ko: "다음" },
  empty: { en: "Nothing here yet.", ko: "아직 기록이 없습니다." },
};

interface LoadedProps<Reply> {
  path: string;
  children(reply: Reply): JSX.Element;
}

/** Shows what a route answers, or why it did not. */
export function Loaded<Reply>({ path, children }: LoadedProps<Reply>): JSX.Element {
  const { data, refusal } = useFetched<Reply>(path);
  if (data) return children(data);
  return refusal ? <p class="bad">{refusalText(refusal)}</p> : <i class="spinner" />;
}

interface PagedProps<Row> {
  path: string;
  /** The name of the list in the reply. */
  list: string;
  /** `skipped` is the number of rows on earlier pages. */
  children(rows: Row[], skipped: number): ComponentChildren;
}

/** A list that the server gives a page at a time, by cursor. */
export function Paged<Row>({ path, list, children }: PagedProps<Row>): JSX.Element {
  const [visited, setVisited] = useState<{ cursor: string; skipped: number }[]>([]);
  const { cursor, skipped } = visited.at(-1) ?? { skipped: 0 };
  return (
    <Loaded<{ next: string | null } & Record<string, Row[]>>
      path={cursor ? `${path}?cursor=${encodeURIComponent(cursor)}` : path}
    >
      {({ next, [list]: rows = [] }) => (
        <>
          {rows.length > 0 ? children(rows, skipped) : <p class="muted">{t(WORDS.empty)}</p>}
          {(cursor || next) && (
            <div class="row spread">
              <button type="button" disabled={!cursor} onClick={() => setVisited(visited.slice(0, -1))}>
                {t(WORDS.previous)}
              </button>
              <button
                type="button"
                disabled={!next}
                onClick={() => next && setVisited([...visited, { cursor: next, skipped: skipped + rows.length }])}
              >
                {t(WORDS.next)}
              </button>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
