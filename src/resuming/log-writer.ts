import { Deferred } from "@colyseus/core";
import type { Logger } from "pino";
import { within } from "../matchmaking/within.ts";
import type { Database } from "../storage/database.ts";
import { Latest } from "../storage/journal/latest.ts";
import { type Append, appendToLogs } from "../storage/logs/appending.ts";
import type { Flushed, RoomLog } from "./room-log.ts";

export const FLUSH_MS = 400;
/** How often every log is marked as alive, and so how soon a room that has nothing to write finds that it is lost. */
const TOUCH_MS = 2000;
/** How long a save or a result waits for its log, before it goes on without. */
const PATIENCE = { steps: 5, stepMs: 500 };
/** For this long after a failed write, nothing waits for the database. A process that has stalled since must ask again. */
const AWAY_MS = 5000;
/** For all of a process's logs together, while the database is away. */
const MAX_WAITING_BYTES = 64 * 2 ** 20;

/** Writes the logs of all of a process's rooms, together, in one transaction at a time. */
export class LogWriter {
  readonly #logs = new Set<RoomLog>();
  readonly #due = new Set<RoomLog>();
  readonly #waiting = new Map<RoomLog, Deferred<boolean>>();
  readonly #writes = new Latest<void>();
  /** Nothing while writes get through. */
  #failedAtMs: number | undefined;
  #isTouchDue = false;
  #touchedAtMs = -Infinity;

  constructor(
    private readonly database: Pick<Database, "transaction">,
    private readonly processId: () => string,
    private readonly log: Logger,
    private readonly onFailure?: (error: unknown) => void,
  ) {}

  add(log: RoomLog): void {
    this.#logs.add(log);
  }

  /** Resolves when all that the log holds now has been written, or could not be. Unless urgent, it waits for the next write. */
  async flush(log: RoomLog, isUrgent = true): Promise<Flushed> {
    if (log.isLost) return "lost";
    if (log.isDone || log.isDormant) return log.isAbandoned ? "away" : "stored";
    if (this.#isAway && !log.isHeld) return "away";
    const waiting = this.#waiting.get(log) ?? new Deferred<boolean>();
    this.#waiting.set(log, waiting);
    if (isUrgent) void this.#write(log);
    let isStored: boolean | undefined;
    // In steps, so that a stall does not use it all up, and let a room that has been lost go on to write.
    for (let step = 0; step < PATIENCE.steps; step++) isStored ??= await within(PATIENCE.stepMs, waiting.promise);
    if (log.isLost) return "lost";
    // A held log is not written, and its room is about to be either lost or given back.
    if (log.isHeld) return this.flush(log, false);
    return isStored && !log.isAbandoned ? "stored" : "away";
  }

  /** Call every `FLUSH_MS`. It never rejects. */
  write(): Promise<void> {
    this.#enforceBounds();
    this.#isTouchDue ||= performance.now() - this.#touchedAtMs > TOUCH_MS;
    return this.#write(...this.#logs);
  }

  get #isAway(): boolean {
    return performance.now() - (this.#failedAtMs ?? -Infinity) < AWAY_MS;
  }

  #write(...logs: RoomLog[]): Promise<void> {
    for (const log of logs) this.#due.add(log);
    // Rooms that ask in the same turn share a write.
    return this.#writes.run("logs", () => Promise.resolve().then(() => this.#writeDue()));
  }

  async #writeDue(): Promise<void> {
    const due = [...this.#due].filter((log) => !log.isHeld || log.isLost);
    const touches = this.#isTouchDue;
    this.#isTouchDue = false;
    this.#due.clear();
    const sent = new Map<RoomLog, Append>();
    const waiters = due.flatMap((log) => this.#waiting.get(log) ?? []);
    for (const log of due) {
      this.#waiting.delete(log);
      if (log.isDone) this.#logs.delete(log);
      if (log.isDone || log.isDormant) continue;
      const append = log.pending();
      if (touches || append.replay || append.chunks.length > 0 || Object.keys(append.changes).length > 0)
        sent.set(log, append);
    }
    // One failure shows little: the database closes the connection of a process that stalls.
    const isRetried = !this.#isAway;
    let failure = sent.size > 0 ? await this.#send(sent, touches) : undefined;
    if (failure && isRetried) failure = await this.#send(sent, touches);
    if (failure && this.#failedAtMs === undefined)
      this.log.warn({ cause: failure }, "the database did not take the event logs; they wait");
    if (failure) this.#failedAtMs = performance.now();
    for (const waiter of waiters) waiter.resolve(!failure);
  }

  /** Returns why it failed, if it did. */
  async #send(sent: Map<RoomLog, Append>, touches: boolean): Promise<string | undefined> {
    try {
      // Not in the background lane, where a burst of results would keep it waiting. There is only ever one of these.
      const lostIds = await this.database.transaction((manager) =>
        appendToLogs(manager, this.processId(), [...sent.values()], touches),
      );
      if (touches) this.#touchedAtMs = performance.now();
      if (this.#failedAtMs !== undefined) this.log.info("event logs are being written again");
      this.#failedAtMs = undefined;
      for (const [log, append] of sent) {
        if (lostIds.has(log.header.id)) log.lose();
        else log.confirm(append);
      }
      return undefined;
    } catch (error) {
      this.onFailure?.(error);
      return String(error);
    }
  }

  #enforceBounds(): void {
    const abandon = (log: RoomLog, why: string): void => {
      this.log.warn(
        { game: log.header.roomName, matchId: log.header.id },
        `an event log ${why}; its match cannot be resumed`,
      );
      log.abandon();
    };
    let waitingBytes = 0;
    // The largest unrated log goes first, so that no room can crowd out a quieter one.
    const waiting = Array.from(this.#logs, (log) => ({
      log,
      rated: Number(log.header.rated),
      bytes: log.waitingBytes,
    }));
    for (const { log, bytes } of waiting.sort((a, b) => b.rated - a.rated || a.bytes - b.bytes)) {
      if (log.isAbandoned) continue;
      if (log.isOvergrown) abandon(log, "grew too fast");
      else if (waitingBytes + bytes > MAX_WAITING_BYTES) abandon(log, "waited too long for the database");
      else waitingBytes += bytes;
    }
  }
}
