import type { JSX } from "preact";
import type { Overview, Sample } from "../../http/admin/server.ts";
import type { MatchCount } from "../../storage/moderation/figures.ts";
import { Action, Choice, Field, untilAfter } from "./action.tsx";
import { send } from "./api.ts";
import { DayChart, HourChart, Swatch } from "./charts.tsx";
import { Badge, Loaded, Panel, Table, timeText } from "./parts.tsx";

const REFRESH_MS = 5000;
const DAYS = 14;
const DAY_MS = 86_400_000;

const FIGURES: [heading: string, figure: Exclude<keyof Sample, "at">][] = [
  ["Players", "players"],
  ["Rooms", "rooms"],
  ["Longest queue wait, s", "queueWaitSeconds"],
  ["Worst tick lateness, ms", "latenessMs"],
  ["Pending writes", "pendingWrites"],
];

export function OverviewPage(): JSX.Element {
  return (
    <>
      <Loaded<Overview> path="/overview" everyMs={REFRESH_MS}>
        {(overview) => (
          <>
            <div class="columns">
              <Announcement {...overview} />
              <Maintenance {...overview} />
            </div>
            <Processes {...overview} />
          </>
        )}
      </Loaded>
      <Panel title="Matches a day">
        <Loaded<{ counts: MatchCount[] }> path={`/matches-a-day?days=${DAYS}`}>{(reply) => <Days {...reply} />}</Loaded>
      </Panel>
    </>
  );
}

function Announcement({ announcement }: Overview): JSX.Element {
  const tools = (
    <div class="row">
      {announcement && (
        <Action label="Take down" explains="The site stops showing it." run={() => send("DELETE", "/announcement")} />
      )}
      <Action
        label="Announce"
        explains="Everyone who is connected sees this at once."
        run={(field) => send("POST", "/announcement", { text: field("text"), until: untilAfter(field("minutes")) })}
      >
        <Field label="Text" name="text" />
        <Choice label="Show for" name="minutes" options={{ "10 minutes": 10, "1 hour": 60, "1 day": 1440 }} />
      </Action>
    </div>
  );
  return (
    <Panel title="Announcement" tools={tools}>
      <p>
        <bdi>{announcement?.text}</bdi>{" "}
        <span class="muted">{announcement?.until ? `until ${timeText(announcement.until)}` : "There is none."}</span>
      </p>
    </Panel>
  );
}

function Maintenance({ maintenance: isOn }: Overview): JSX.Element {
  const tools = (
    <Action
      label={isOn ? "End maintenance" : "Start maintenance"}
      explains={
        isOn ? "Players can start matches again." : "Lobbies close, and no new match starts. Running matches go on."
      }
      isDestructive={!isOn}
      run={() => send("POST", "/maintenance", { on: !isOn })}
    />
  );
  return (
    <Panel title="Maintenance" tools={tools}>
      <p class={isOn ? "bad" : "muted"}>{isOn ? "On. No new match starts." : "Off. Matches start as usual."}</p>
    </Panel>
  );
}

function Processes({ processes }: Overview): JSX.Element {
  type Process = (typeof processes)[number];
  const latest = FIGURES.map(([heading, figure]) => [
    heading,
    ({ running, samples }: Process) => (running ? samples.at(-1)?.[figure] : "–"),
  ]);
  const name = (process: Process): JSX.Element => (
    <>
      <Swatch index={processes.indexOf(process)} /> <code>{process.id}</code> {!process.running && <Badge>gone</Badge>}
    </>
  );
  return (
    <Panel title="Processes">
      <Table rows={processes} columns={{ Process: name, ...Object.fromEntries(latest) }} empty="" />
      <div class="charts">
        {FIGURES.map(([title, figure]) => (
          <HourChart
            key={figure}
            title={title}
            lines={processes.map(({ samples }) =>
              samples.map((sample) => ({ atMs: Date.parse(sample.at), value: sample[figure] })),
            )}
          />
        ))}
      </div>
    </Panel>
  );
}

function Days({ counts }: { counts: MatchCount[] }): JSX.Element {
  const days = Array.from({ length: DAYS }, (_, index) =>
    new Date(Date.now() - (DAYS - 1 - index) * DAY_MS).toISOString().slice(0, 10),
  );
  return (
    <div class="columns">
      <DayChart title="By game" days={days} counts={counts.map((count) => ({ ...count, group: count.game }))} />
      <DayChart
        title="By how they ended"
        days={days}
        counts={counts.map((count) => ({ ...count, group: count.reason }))}
      />
    </div>
  );
}
