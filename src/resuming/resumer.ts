import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import type { Logger } from "pino";
import type { Readiness } from "../matchmaking/calls.ts";
import { PLACEMENT, type Placement } from "../matchmaking/directory.ts";
import { PARTY } from "../protocol/room-names.ts";
import { type Database, StorageError } from "../storage/database.ts";
import type { RoomLogRow } from "../storage/entities.ts";
import type { Journal } from "../storage/journal.ts";
import { claimLog, setAttempts } from "../storage/logs/ownership.ts";
import { findLog } from "../storage/logs/reading.ts";
import { voidLoggedMatch } from "../storage/records/matches.ts";
import { beginAttempt, endAttempt, MAX_ATTEMPTS } from "./last-attempt.ts";
import { Mismatch, Replayer, type Rules } from "./replayer.ts";
import { noteOf, type Restored } from "./restored.ts";

const TURN_POLL_MS = 50;
/** How long a match that was built for a handover waits for its owner's next word. */
const STANDBY_MS = 30_000;

interface Parts extends Rules {
  database: Database;
  journal: Journal;
  log: Logger;
  /** Is told of time spent on replaying, which yields to rooms and is therefore no sign of overload. */
  onSpareWork(ms: number): void;
}

interface Standby {
  readiness: Readiness;
  replayer?: Replayer;
  expiry: NodeJS.Timeout;
}

/** Brings rooms back from their logs into this process, one at a time, rated matches first. */
export class Resumer {
  readonly #queue: { isRated: boolean; job(): Promise<void> }[] = [];
  readonly #standbys = new Map<string, Standby>();
  /** The logs that are being worked on, or that an outage interrupted, with the attempts that they had before. */
  readonly #resuming = new Map<string, { attempts: number; isQueued: boolean }>();
  #isWorking = false;
  #isStopped = false;

  constructor(private readonly parts: Parts) {}

  /** For a log that has been claimed for this process. It may be called again and again. */
  resume(row: RoomLogRow): void {
    const work = this.#resuming.get(row.id) ?? { attempts: row.attempts, isQueued: false };
    if (work.isQueued || this.#hasRoom(row)) return;
    work.isQueued = true;
    this.#resuming.set(row.id, work);
    this.#enqueue(row, async () => {
      try {
        await this.#resume({ ...row, attempts: work.attempts });
        this.#resuming.delete(row.id);
      } finally {
        work.isQueued = false;
      }
    });
  }

  /** Builds a match that another process still plays. That process asks until it is ready. */
  async standBy(logId: string): Promise<Readiness> {
    const known = this.#standbys.get(logId);
    known?.expiry.refresh();
    if (known) return known.readiness;
    const standby: Standby = {
      readiness: "working",
      expiry: setTimeout(() => this.#standbys.delete(logId), STANDBY_MS).unref(),
    };
    this.#standbys.set(logId, standby);
    const forget = (error: unknown): never => {
      this.#standbys.delete(logId);
      throw error;
    };
    const row = await findLog(this.parts.database, logId).catch(forget);
    if (!row) return forget(new Error("There is no such log."));
    this.#enqueue(row, async () => {
      standby.replayer = await this.#declining(row, () => this.#catchUp(new Replayer(row, this.parts))).catch(forget);
      standby.readiness = standby.replayer ? "ready" : "declined";
    });
    return standby.readiness;
  }

  /** The owner has paused the match and written the last of its log. Tells whether the match is now here. */
  async takeOver(logId: string, epoch: number): Promise<boolean> {
    const { database } = this.parts;
    const { replayer } = this.#standbys.get(logId) ?? {};
    this.#standbys.delete(logId);
    const row = await findLog(database, logId);
    if (!replayer || row?.epoch !== epoch || this.#isStopped || this.#hasRoom(row)) return false;
    if (!(await this.#declining(row, () => this.#catchUp(replayer)))) return false;
    this.#resuming.set(logId, { attempts: 0, isQueued: true });
    try {
      const claimed = await claimLog(database, row, matchMaker.processId);
      // The owner writes again if this process has been slow to answer.
      if (claimed) await this.#open(claimed, await this.#catchUp(replayer), true);
      return claimed !== undefined;
    } finally {
      this.#resuming.delete(logId);
    }
  }

  /** What is still waiting is left for another process. */
  stop(): void {
    this.#isStopped = true;
  }

  async #resume(row: RoomLogRow): Promise<void> {
    const { database } = this.parts;
    if (row.roomName === PARTY) return this.#open(row, undefined, false);
    if (row.attempts >= MAX_ATTEMPTS) return this.giveUp(row, "it was running each time that a process died");
    while (!beginAttempt(row, row.attempts)) await sleep(TURN_POLL_MS);
    try {
      // It stays counted if replaying it, or opening its room, kills this process.
      await setAttempts(database, row, row.attempts + 1);
      await this.#replayAndOpen(row);
    } finally {
      await setAttempts(database, row, row.attempts).finally(() => endAttempt(row));
    }
  }

  async #replayAndOpen(row: RoomLogRow): Promise<void> {
    let replayer: Replayer;
    try {
      replayer = await this.#catchUp(new Replayer(row, this.parts));
    } catch (error) {
      if (error instanceof StorageError || this.#isStopped) throw error;
      return this.giveUp(row, (error as Error).message, error instanceof Mismatch ? error.tick : undefined);
    }
    await this.#open(row, replayer, false);
  }

  /** Ends a log without its room, and records its match as `void`. */
  async giveUp(row: RoomLogRow, why: string, tick?: number): Promise<void> {
    if (!(await voidLoggedMatch(this.parts.database, row))) return;
    this.parts.log.warn(
      { game: row.roomName, matchId: row.id, tick },
      `a match could not be resumed, and is void: ${why}`,
    );
  }

  async #open(row: RoomLogRow, replayer: Replayer | undefined, isHandover: boolean): Promise<void> {
    const { journal, database, log } = this.parts;
    // A process that stalled during the replay must not take characters from the match's next owner.
    const latest = await findLog(database, row.id);
    if (latest?.epoch !== row.epoch || latest.status !== "resuming" || this.#isStopped) return;
    const characters = replayer?.characters ? await journal.reclaimCharacters(row.roomName, replayer.characters) : [];
    if (!characters)
      return this.giveUp(row, "a character has been saved past the end of its log", replayer?.match.world.tick);
    const start = { epoch: row.epoch, position: replayer?.position ?? 0 };
    const restored: Restored = { row, start, note: noteOf(latest), match: replayer?.match, characters, isHandover };
    const placement: Placement = { processId: matchMaker.processId, isRestored: true };
    try {
      await matchMaker.handleCreateRoom(row.roomName, { restored, [PLACEMENT]: placement });
      log.info(
        { game: row.roomName, matchId: row.id, roomId: row.roomId },
        isHandover ? "took a room over" : "resumed a room",
      );
    } catch (error) {
      await this.giveUp(row, `its room did not open: ${(error as Error).message}`);
    }
  }

  async #catchUp(replayer: Replayer): Promise<Replayer> {
    await replayer.catchUp(this.parts.database, (ms) => {
      if (this.#isStopped) throw new Error("The process is stopping.");
      this.parts.onSpareWork(ms);
    });
    return replayer;
  }

  async #declining(row: RoomLogRow, replay: () => Promise<Replayer>): Promise<Replayer | undefined> {
    try {
      return await replay();
    } catch (error) {
      if (!(error instanceof Mismatch)) throw error;
      this.parts.log.warn(
        { game: row.roomName, matchId: row.id, tick: error.tick },
        `declined a handover: ${error.message}`,
      );
      return undefined;
    }
  }

  #hasRoom({ roomId }: RoomLogRow): boolean {
    return matchMaker.getLocalRoomById(roomId) !== undefined;
  }

  #enqueue({ rated, roomName }: RoomLogRow, job: () => Promise<void>): void {
    // A party has nothing to replay, and is closed for as long as it waits.
    if (roomName === PARTY) return void this.#run(job);
    this.#queue.splice(rated ? this.#queue.findLastIndex(({ isRated }) => isRated) + 1 : this.#queue.length, 0, {
      isRated: rated,
      job,
    });
    if (!this.#isWorking) void this.#work();
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    for (let next = this.#queue.shift(); next && !this.#isStopped; next = this.#queue.shift()) {
      await this.#run(next.job);
    }
    this.#isWorking = false;
  }

  #run(job: () => Promise<void>): Promise<void> {
    return job().catch((error) => this.parts.log.warn({ cause: String(error) }, "resuming a room was interrupted"));
  }
}
