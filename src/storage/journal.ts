import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import {
  type CharacterBatch,
  type CharacterNote,
  type CharacterSave,
  claimCharacter,
  reclaimCharacters,
} from "./characters.ts";
import type { Database } from "./database.ts";
import { Backlog } from "./journal/backlog.ts";
import { applyEntries, type Entry, keyOf, MAX_SHARING_ROOMS, type MatchEntry } from "./journal/entries.ts";
import { Latest } from "./journal/latest.ts";
import type { SharedSaves } from "./journal/shared-saves.ts";
import type { Spool } from "./spool.ts";

/** Where a write went. The database also tells which saves it had to drop. */
type Written = "spooled" | { dropped: Set<CharacterSave> };

const PATIENCE_MS = 2500;
const RETRY_MS = 1000;

/** Puts what must not be lost on disk: in the database, or in the spool until the database is back. */
export class Journal {
  readonly #backlog: Backlog;
  readonly #writes = new Latest<Written>();
  readonly #writing = new Set<Promise<Written>>();
  readonly #flushes = new Latest<void>();
  /** The rooms' saves that wait for the same transaction. */
  #group: { entries: Entry[]; dropped: Promise<Set<CharacterSave>> } | undefined;
  #stuckWrites = 0;

  constructor(
    private readonly database: Database,
    spool: Spool,
    private readonly log: Logger,
    shared?: SharedSaves,
  ) {
    this.#backlog = new Backlog({ database, spool, log, shared });
  }

  /** Neither the database nor the spool takes writes. */
  get isStuck(): boolean {
    return this.#stuckWrites > 0;
  }

  /** Entries that are not yet in the database. */
  get pendingCount(): number {
    return this.#writing.size + this.#backlog.size;
  }

  /** Resolves once the entry, or one that replaces it, is on disk, and retries for as long as that takes. */
  async write(entry: MatchEntry): Promise<"stored" | "spooled"> {
    return (await this.#write(entry)) === "spooled" ? "spooled" : "stored";
  }

  /** As `write`, for a room's characters. */
  saveCharacters(batch: CharacterBatch): Promise<Written> {
    return this.#write({ kind: "characters", batch });
  }

  /** Claims a character with its last save, even if that still waits in a spool. */
  async loadCharacter(game: string, playerId: string): Promise<CharacterSave> {
    const waiting = await patiently(() => this.#backlog.savesOf(game, playerId));
    return claimCharacter(this.database, game, playerId, waiting);
  }

  /** The same for all the characters of a match that is being resumed. */
  async reclaimCharacters(game: string, note: CharacterNote): Promise<CharacterSave[] | undefined> {
    const waiting = await Promise.all(
      note.held.map(({ playerId }) => patiently(() => this.#backlog.savesOf(game, playerId))),
    );
    return reclaimCharacters(this.database, game, note, [...new Set(waiting.flat())]);
  }

  /** Resolves when every write that has begun is on disk. */
  async settled(): Promise<void> {
    while (this.#writing.size > 0) await Promise.all(this.#writing);
  }

  /** Applies what is in the spool now, and leaves there what the database does not take. */
  flush(): Promise<void> {
    return this.#flushes.run("spool", () => this.#backlog.apply());
  }

  #write(entry: Entry): Promise<Written> {
    const writing = this.#writes.run(keyOf(entry) ?? randomUUID(), () => this.#writeUntilDone(entry));
    this.#writing.add(writing);
    return writing.finally(() => this.#writing.delete(writing));
  }

  async #writeUntilDone(entry: Entry): Promise<Written> {
    let written = await this.#tryWrite(entry);
    if (written) return written;
    this.#stuckWrites++;
    while (!written) written = await sleep(RETRY_MS).then(() => this.#tryWrite(entry));
    this.#stuckWrites--;
    return written;
  }

  async #tryWrite(entry: Entry): Promise<Written | undefined> {
    const about = { kind: entry.kind, matchId: "match" in entry ? entry.match.id : undefined };
    try {
      const dropped = await (entry.kind === "characters" ? this.#applyInGroup(entry) : this.#apply(() => [entry]));
      await this.#backlog.supersede(entry);
      return { dropped };
    } catch (error) {
      this.log.warn({ ...about, cause: String(error) }, "the database did not take a write; spooling it");
    }
    try {
      await this.#backlog.add(entry);
      return "spooled";
    } catch (error) {
      this.log.error({ ...about, cause: String(error) }, "the spool did not take a write; retrying");
      return undefined;
    }
  }

  #applyInGroup(entry: Entry): Promise<Set<CharacterSave>> {
    if (!this.#group || this.#group.entries.length >= MAX_SHARING_ROOMS) {
      const entries: Entry[] = [];
      const close = () => {
        if (this.#group?.entries === entries) this.#group = undefined;
        return entries;
      };
      this.#group = { entries, dropped: this.#apply(close).finally(close) };
    }
    this.#group.entries.push(entry);
    return this.#group.dropped;
  }

  #apply(take: () => Entry[]): Promise<Set<CharacterSave>> {
    return patiently((signal) => applyEntries({ database: this.database, log: this.log }, take, signal));
  }
}

/** Gives up on work that takes too long, and tells it so through the signal. */
function patiently<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(new Error("timed out")), PATIENCE_MS);
  return new Promise<T>((resolve, reject) => {
    patience.signal.addEventListener("abort", () => reject(patience.signal.reason));
    work(patience.signal).then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}
