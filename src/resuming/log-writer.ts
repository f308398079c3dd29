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
const PATIENCE_MS = 2500;
/** For all of a process's logs together, while the database is away. */
const MAX_WAITING_BYTES = 64 * 2 ** 20;
/** For one log. Eight players in a raid write under a tenth of this rate. */
const LOG_BOUND = { bytes: 2 ** 20, bytesPerSecond: 32 * 1024, most: 128 * 2 ** 20 };

/** Writes the logs of all of a process's rooms, together, in one transaction at a time. */
export class LogWriter {
  readonly #logs = new Set<RoomLog>();
  readonly #due = new Set<RoomLog>();
  readonly #waiting = new Map<RoomLog, Deferred<boolean>>();
  readonly #writes = new Latest<void>();
  #isAway = false;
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
    const isStored = await within(PATIENCE_MS, waiting.promise);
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
    const isStored = sent.size === 0 || (await this.#send(sent, touches));
    for (const waiter of waiters) waiter.resolve(isStored);
  }

  async #send(sent: Map<RoomLog, Append>, touches: boolean): Promise<boolean> {
    try {
      const lostIds = await this.database.transaction(
        (manager) => appendToLogs(manager, this.processId(), [...sent.values()], touches),
        { lane: "background" },
      );
      if (touches) this.#touchedAtMs = performance.now();
      if (this.#isAway) this.log.info("event logs are being written again");
      this.#isAway = false;
      for (const [log, append] of sent) {
        if (lostIds.has(log.header.id)) log.lose();
        else log.confirm(append);
      }
    } catch (error) {
      if (!this.#isAway) this.log.warn({ cause: String(error) }, "the database did not take the event logs; they wait");
      this.#isAway = true;
      this.onFailure?.(error);
    }
    return !this.#isAway;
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
    // Rated matches are the last to lose theirs.
    for (const log of [...this.#logs].sort((a, b) => Number(b.header.rated) - Number(a.header.rated))) {
      const seconds = (performance.now() - log.openedAtMs) / 1000;
      if (log.isAbandoned) continue;
      if (log.totalBytes > Math.min(LOG_BOUND.most, LOG_BOUND.bytes + LOG_BOUND.bytesPerSecond * seconds))
        abandon(log, "grew too fast");
      else if (waitingBytes + log.waitingBytes > MAX_WAITING_BYTES) abandon(log, "waited too long for the database");
      waitingBytes += log.waitingBytes;
    }
  }
}
