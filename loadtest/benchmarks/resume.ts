import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Game } from "../../src/engine/game.ts";
import { Database } from "../../src/storage/database.ts";
import type { Append } from "../../src/storage/logs/appending.ts";
import { ServerMetrics } from "../server-metrics.ts";
import { built } from "../servers/built.ts";
import { lastingCore } from "../servers/lasting-core.ts";
import { Subject } from "../servers/subject.ts";
import { printTable, rounded } from "../statistics.ts";
import { handoverPause } from "./resume-handover.ts";
import { playLogs, storeLogs } from "./resume-logs.ts";

/** The matches of 100 players, about a third of them in each game. */
const MATCHES = { tower_defense: 18, horror: 8, survival: 4 };
/** A run ends at 240. */
const LONGEST_MINUTES = 239;
const POLL_MS = 250;
const PATIENCE_MS = 600_000;

/** How long one process takes to bring matches back from their logs, and how long a handover pauses one. */
export async function resume(): Promise<void> {
  const { gameNamed } = await built<typeof import("../../src/games/index.ts")>("games/index");
  const [hundred, sixHundred]: [Append[], Append[]] = [[], []];
  for (const [name, count] of Object.entries(MATCHES)) {
    const logs = await playLogs({ game: gameNamed(name), minutes: 5, copies: 6 * count });
    hundred.push(...logs.slice(0, count));
    sixHundred.push(...logs);
  }
  printTable([await timeToReady("100 players, 5 minutes", hundred)]);
  printTable([await timeToReady("600 players, 5 minutes", sixHundred)]);

  const survival = (await lastingCore(built)) as unknown as Game;
  const pauseMs = await inDataDir((dataDir, database) => handoverPause(survival, dataDir, database));
  printTable([{ Handover: "survival, 8 players, 10 minutes", "Longest pause, ms": rounded(pauseMs) }]);

  const longest = await playLogs({ game: survival, minutes: LONGEST_MINUTES });
  printTable([await timeToReady("survival, 8 players, 4 hours", longest, "lasting-core")]);
}

/** From the start of the process. Lateness is that of the rooms that are already back, while the others are replayed. */
function timeToReady(label: string, logs: Append[], scenario = "plain"): Promise<Record<string, string | number>> {
  return inDataDir(async (DATA_DIR, database) => {
    await storeLogs(database, logs);
    const startMs = performance.now();
    const subject = await Subject.start("duskhold", { scenario, settings: { DATA_DIR } });
    try {
      const read = () => ServerMetrics.read(subject.url, subject.password);
      const first = await read();
      let last = first;
      while (last.value("duskhold_rooms") < logs.length) {
        if (performance.now() - startMs > PATIENCE_MS)
          throw new Error(`Only ${last.value("duskhold_rooms")} of ${logs.length} matches came back.`);
        last = await sleep(POLL_MS).then(read);
      }
      const lateness = (share: number) => (logs.length > 1 ? last.latenessMsSince(first, share) : "");
      return {
        Resumed: label,
        Matches: logs.length,
        "Ready after, s": rounded((performance.now() - startMs) / 1000, 1),
        "CPU, s": rounded((await subject.ask("cpuMicroseconds")) / 1e6, 1),
        "Tick lateness p99, ms at most": lateness(0.99),
        "Worst, ms at most": lateness(1),
      };
    } finally {
      await subject.stop();
    }
  });
}

async function inDataDir<T>(work: (dataDir: string, database: Database) => Promise<T>): Promise<T> {
  const dataDir = mkdtempSync(join(tmpdir(), "duskhold-resume-"));
  const database = await Database.open({ dataDir });
  try {
    return await work(dataDir, database);
  } finally {
    await database.close();
    rmSync(dataDir, { recursive: true });
  }
}
