import { Agent, get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Progress } from "../../src/replay/format.ts";
import { ServerMetrics } from "../server-metrics.ts";
import type { Subject } from "../servers/subject.ts";
import { withWatchCache } from "../servers/watch-cache.ts";
import { median, printTable, rounded } from "../statistics.ts";
import { type Plan, WORKLOADS, warmUp, withLoad } from "./measure.ts";

const WATCHERS = 1000;
const PLAYERS = 8;
const POLL_MS = 2000;
const MAX_WAIT_POLLS = 30;

/** A full survival room's tick time, with no watcher and with a thousand. It needs `nginx` on the path. */
export async function watch(plan: Plan): Promise<void> {
  await withLoad(WORKLOADS.survival, async (subject, crowd) => {
    await warmUp(crowd, { ...plan, clients: PLAYERS });
    await subject.ask("meterTicks");
    const url = await watchableUrl(subject);
    const cases = [
      { label: "none", watchers: 0, isCached: false },
      { label: `${WATCHERS}, through nginx`, watchers: WATCHERS, isCached: true },
      { label: `${WATCHERS}, on the room's process`, watchers: WATCHERS, isCached: false },
    ].map((setup) => ({ ...setup, runs: [] as Run[] }));
    await withWatchCache(url, async (cacheUrl) => {
      for (let round = 0; round < plan.rounds; round++) {
        for (const { watchers, isCached, runs } of cases) {
          runs.push(await measure(subject, isCached ? cacheUrl + new URL(url).pathname : url, watchers, plan.seconds));
        }
      }
    });
    const middle = (runs: Run[], key: keyof Run): number => median(runs.map((run) => run[key]));
    const ratio = (runs: Run[], key: keyof Run) => rounded(middle(runs, key) / middle(cases[0]?.runs ?? [], key), 2);
    printTable(
      cases.map(({ label, runs }) => ({
        Watchers: label,
        "Tick, ms": rounded(middle(runs, "tickMs"), 3),
        "Against none": ratio(runs, "tickMs"),
        "Tick's CPU, ms, by round": runs.map(({ tickCpuMs }) => rounded(tickCpuMs, 2)).join(", "),
        "CPU against none": ratio(runs, "tickCpuMs"),
        "Share of a core": rounded(middle(runs, "cpu"), 2),
        "Segments given": middle(runs, "segments"),
      })),
    );
  });
}

interface Run {
  tickMs: number;
  tickCpuMs: number;
  cpu: number;
  segments: number;
}

async function watchableUrl({ url }: Subject): Promise<string> {
  const list = `${url.replace(/^ws/, "http")}/api/watch`;
  for (let polls = 0; polls < MAX_WAIT_POLLS; polls++) {
    const { matches } = (await (await fetch(list)).json()) as { matches: { id: string }[] };
    if (matches[0]) return `${list}/${matches[0].id}`;
    await sleep(POLL_MS);
  }
  throw new Error("No match could be watched.");
}

async function measure(subject: Subject, url: string, watchers: number, seconds: number): Promise<Run> {
  const { segments: known }: Progress = await (await fetch(`${url}/index`)).json();
  const untilMs = performance.now() + POLL_MS + seconds * 1000;
  const watching = Promise.all(
    Array.from({ length: watchers }, (_, index) =>
      sleep((index / watchers) * POLL_MS).then(() => follow(url, known.at(-1)?.[0] ?? 0, untilMs)),
    ),
  );
  const read = () => Promise.all([ServerMetrics.read(subject.url, subject.password), subject.ask("ticks")]);
  const [counts, [before, ticksBefore], [after, ticksAfter]] = await Promise.all([
    watching,
    sleep(POLL_MS).then(read),
    sleep(POLL_MS + seconds * 1000).then(read),
  ]);
  const grown = (name: string): number => after.value(name) - before.value(name);
  return {
    tickMs: (1000 * grown("duskhold_tick_seconds_sum")) / grown("duskhold_tick_seconds_count"),
    tickCpuMs:
      (ticksAfter.cpuMicroseconds - ticksBefore.cpuMicroseconds) / (ticksAfter.count - ticksBefore.count) / 1000,
    cpu: after.cpuSince(before),
    segments: counts.reduce((sum, count) => sum + count, 0),
  };
}

/** Makes the requests of one watcher, on a connection of its own, and resolves with how many segments it got. */
async function follow(url: string, fromTick: number, untilMs: number): Promise<number> {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const download = (path: string): Promise<Buffer> =>
    new Promise((resolve, reject) => {
      get(`${url}/${path}`, { agent }, (response) => {
        if (response.statusCode === 200) resolve(response.toArray().then(Buffer.concat));
        else reject(new Error(`A watcher was answered ${response.statusCode}, so the run is void.`));
      }).on("error", reject);
    });
  let count = 0;
  for (let from = fromTick; performance.now() < untilMs; await sleep(POLL_MS)) {
    const { segments }: Progress = JSON.parse(String(await download(`index?from=${from}`)));
    for (const [firstTick, lastTick] of segments) {
      await download(`segments/${firstTick}`);
      from = lastTick + 1;
      count++;
    }
  }
  agent.destroy();
  return count;
}
