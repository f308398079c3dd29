import { setTimeout as sleep } from "node:timers/promises";
import { ServerMetrics } from "../server-metrics.ts";
import { printTable, quantile, rounded } from "../statistics.ts";
import { type Plan, type Workload, withLoad } from "./measure.ts";

const STEP_CLIENTS = 200;
const MAX_CLIENTS = 4000;
const LATE_MS = 50;
const JOINING_SECONDS = 20;
const SETTLE_SECONDS = 5;

/** Adds players until the server's ticks, or the bots' own, are late. */
export async function capacity(plan: Plan, { games }: { games: Workload[] }): Promise<void> {
  const rows = [];
  for (const game of games) {
    const row = {
      Game: game.label,
      Players: 0,
      "p99 lateness, ms at most": 0,
      "Server CPU, % of a core": 0,
      "Ran out first": "neither",
    };
    await withLoad(game, async (subject, crowd) => {
      const read = () => ServerMetrics.read(subject.url, subject.password);
      for (let clients = STEP_CLIENTS; clients <= MAX_CLIENTS; clients += STEP_CLIENTS) {
        // A server that is past its limit takes minutes to seat them all, and is measured with those that it has.
        await Promise.race([crowd.growTo(clients), sleep(JOINING_SECONDS * 1000)]);
        await sleep(SETTLE_SECONDS * 1000);
        const before = await read();
        const joining = crowd.takeTally();
        await sleep(plan.seconds * 1000);
        const botsMs = quantile(crowd.takeTally().latenessMs, 0.99);
        const after = await read();
        const serverMs = after.latenessMsSince(before, 0.99);
        const cpu = rounded(100 * after.cpuSince(before));
        console.error(
          `${game.label}, ${clients} players: server ${serverMs} ms and ${cpu}% CPU, bots ${rounded(botsMs)} ms`,
        );
        if (
          serverMs > LATE_MS ||
          botsMs > LATE_MS ||
          crowd.size < clients ||
          Object.keys(joining.failures).length > 0
        ) {
          row["Ran out first"] = botsMs <= LATE_MS ? "the server" : serverMs > LATE_MS ? "both" : "the bots";
          return;
        }
        Object.assign(row, { Players: clients, "p99 lateness, ms at most": serverMs, "Server CPU, % of a core": cpu });
      }
    });
    rows.push(row);
  }
  printTable(rows);
}
