import { matchMaker } from "@colyseus/core";
import type { Logger } from "pino";
import type { Processes, Returns } from "../matchmaking/directory.ts";
import { KEYS } from "../matchmaking/listing.ts";
import { PARTY } from "../protocol/room-names.ts";
import type { Database } from "../storage/database.ts";
import type { RoomLogRow } from "../storage/entities.ts";
import { Latest } from "../storage/journal/latest.ts";
import { claimLog, NOBODY, unplayedLogs } from "../storage/logs/ownership.ts";
import { noteOf } from "./restored.ts";
import type { Resumer } from "./resumer.ts";

export const RECOVERY_POLL_MS = 500;
/** A process that has only lost Redis still writes its logs, and keeps its rooms. */
const STILL_WRITING_MS = 5000;
/** Less than it takes for a process to be given up and its rooms to be unlisted. */
const CURRENT_MS = 5000;

interface Parts {
  database: Database;
  processes: Processes;
  resumer: Resumer;
  log: Logger;
  /** How long a room is kept for, in seconds. */
  keepSeconds: number;
}

/** Finds the rooms that no process is playing, and shares them out among those that can. Every process does this. */
export class Recovery implements Returns {
  /** Those rooms' ids, by the keys that they will be found by once they are back. */
  #awaited = new Map<string, string>();
  #lookedAtMs = -Infinity;
  readonly #polls = new Latest<void>();

  constructor(private readonly parts: Parts) {}

  get isCurrent(): boolean {
    return this.parts.processes.isAlone || performance.now() - this.#lookedAtMs < CURRENT_MS;
  }

  roomIdFor(key: string): string | undefined {
    return this.#awaited.get(key);
  }

  /** It never rejects. */
  poll(): Promise<void> {
    return this.#polls
      .run("poll", () => this.#poll())
      .catch((error) => this.parts.log.debug({ cause: String(error) }, "could not look for rooms to resume"));
  }

  async #poll(): Promise<void> {
    const { database, processes, resumer } = this.parts;
    const startMs = performance.now();
    const rows = await unplayedLogs(database, (processId) => processId !== NOBODY && processes.isHeardFrom(processId));
    this.#awaited = new Map(rows.flatMap((row) => keysOf(row).map((key) => [key, row.roomId])));
    this.#lookedAtMs = startMs;
    const orphans = rows.filter((row) => this.#isOrphan(row));
    const claimed = orphans.length > 0 && processes.isReachable ? await this.#shareOut(orphans, rows) : [];
    for (const row of [...rows, ...claimed]) {
      if (row.status === "resuming" && row.processId === matchMaker.processId) resumer.resume(row);
    }
  }

  #isOrphan({ processId, touchedAt }: RoomLogRow): boolean {
    const { processes, database } = this.parts;
    if (processId === NOBODY) return true;
    // The data folder's lock shows that nobody else has this SQLite file.
    const isOnlyWriter = processes.isAlone && database.isSqlite;
    return processes.isLost(processId) && (isOnlyWriter || Date.now() - touchedAt > STILL_WRITING_MS);
  }

  async #shareOut(orphans: RoomLogRow[], unplayed: RoomLogRow[]): Promise<RoomLogRow[]> {
    const { database, processes, resumer, keepSeconds } = this.parts;
    const loads = await processes.accepting().catch(() => new Map<string, number>());
    const addLoad = (processId: string) =>
      loads.has(processId) && loads.set(processId, (loads.get(processId) ?? 0) + 1);
    for (const { processId } of unplayed) addLoad(processId);
    const claimed: RoomLogRow[] = [];
    for (const row of orphans) {
      const [lightest] = [...loads].sort((a, b) => a[1] - b[1] || (a[0] < b[0] ? -1 : 1))[0] ?? [];
      if (Date.now() - row.touchedAt > keepSeconds * 1000) {
        await resumer.giveUp(row, "nobody resumed it in time");
      } else if (lightest !== undefined) {
        addLoad(lightest);
        const taken = await claimLog(database, row, lightest);
        if (taken) claimed.push(taken);
      }
    }
    return claimed;
  }
}

function keysOf(row: RoomLogRow): string[] {
  const keyOf = row.roomName === PARTY ? KEYS.party : KEYS.seat;
  return [KEYS.room(row.roomId), ...noteOf(row).tickets.map(({ id }) => keyOf(id))];
}
