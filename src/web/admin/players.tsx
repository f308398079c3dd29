import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { FoundPlayer } from "../../http/admin/players.ts";
import { Badge, Paged, Panel, Table, timeText, Who } from "./parts.tsx";

/** It outlasts a look at one of the results. */
const search = signal("");

export function PlayersPage(): JSX.Element {
  const path = `/players?${new URLSearchParams({ search: search.value })}`;
  return (
    <Panel title="Players">
      <input
        type="search"
        aria-label="Search"
        placeholder="The start of a name, an id or an email, or Name#tag"
        defaultValue={search.peek()}
        onInput={({ currentTarget }) => {
          search.value = currentTarget.value;
        }}
      />
      <Paged<{ players: FoundPlayer[] }> key={path} path={path}>
        {({ players }) => (
          <Table
            rows={players}
            empty="Nobody is found."
            columns={{
              Player: (player) => (
                <>
                  <Who {...player} /> <Flags {...player} />
                </>
              ),
              Id: ({ id }) => <code>{id}</code>,
              Email: ({ email }) => email ?? <span class="muted">none</span>,
              "Here since": ({ createdAt }) => timeText(createdAt),
            }}
          />
        )}
      </Paged>
    </Panel>
  );
}

export function Flags({ banned, muted }: FoundPlayer): JSX.Element {
  return (
    <>
      {banned && <Badge mood="bad">banned</Badge>} {muted && <Badge mood="bad">muted</Badge>}
    </>
  );
}
