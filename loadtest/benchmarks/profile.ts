import { writeFileSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { printTable, rounded } from "../statistics.ts";
import { type Plan, type Workload, warmUp, withLoad } from "./measure.ts";

/** Where the server's time goes, by package and by function. The whole profile opens in Chromium's developer tools. */
export async function profile(plan: Plan, { games }: { games: Workload[] }): Promise<void> {
  for (const game of games) {
    const recorded = await withLoad(game, async (subject, crowd) => {
      await warmUp(crowd, plan);
      await subject.ask("startProfile");
      await sleep(plan.seconds * 1000);
      return subject.ask("stopProfile");
    });
    const file = join(tmpdir(), `duskhold-${process.pid}-${game.label.replace(/\W+/g, "-")}.cpuprofile`);
    writeFileSync(file, JSON.stringify(recorded));
    console.log(`${game.label}: ${file}`);
    printShares(recorded, 10, ({ url, functionName }) => partOf(url) ?? functionName);
    printShares(recorded, 25, ({ url, functionName }) => `${functionName} ${url.split("/").at(-1)}`);
  }
}

function partOf(url: string): string | undefined {
  return /node_modules\/((?:@[^/]+\/)?[^/]+)|\/dist\/([^/]+)|^(node):/.exec(url)?.slice(1).find(Boolean);
}

function printShares(
  { nodes }: Profiler.Profile,
  rows: number,
  nameOf: (frame: Profiler.ProfileNode["callFrame"]) => string,
): void {
  const samples = new Map<string, number>();
  for (const { callFrame, hitCount = 0 } of nodes) {
    if (callFrame.functionName !== "(idle)")
      samples.set(nameOf(callFrame), (samples.get(nameOf(callFrame)) ?? 0) + hitCount);
  }
  const total = [...samples.values()].reduce((sum, count) => sum + count, 0);
  const largest = [...samples].sort((a, b) => b[1] - a[1]).slice(0, rows);
  printTable(largest.map(([name, count]) => ({ Where: name, "% of busy time": rounded((100 * count) / total, 1) })));
}
