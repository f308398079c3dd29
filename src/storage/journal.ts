import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { type CharacterBatch, saveCharacters } from "./characters.ts";
import type { Database } from "./database.ts";
import type { MatchResult, MatchStart } from "./match-records.ts";
import { recordResult, recordStart } from "./matches.ts";
import type { Spool } from "./spool.ts";

export type Entry =
  | { kind: "start"; match: MatchStart }
  | { kind: "result"; match: MatchResult }
  | { kind: "characters"; batch: CharacterBatch };

/** `outdated` is a batch of characters that a newer room has taken over. */
export type Written = "stored" | "spooled" | "outdated";

const DATABASE_PATIENCE_MS = 2500;
const RETRY_MS = 1000;

/** Puts what must not be lost on disk: in the database, or in the spool until the database is back. */
export class Journal {
  readonly #writing = new Set<Promise<Written>>();
  #stuckWrites = 0;
  #spooledCount = 0;
  #flushing: Promise<void> | undefined;

  constructor(
    private readonly database: Database,
    private readonly spool: Spool,
    private readonly log: Logger,
  ) {}

  /** Neither the database nor the spool takes writes. */
  get isStuck(): boolean {
    return this.#stuckWrites > 0;
  }

  /** Entries that are not yet in the database. */
  get pendingCount(): number {
    return this.#writing.size + this.#spooledCount;
  }

  /** Resolves once the entry is on disk, and retries for as long as that takes. Every entry is safe to apply twice. */
  write(entry: Entry): Promise<Written> {
    const writing = this.#writeUntilDone(entry).finally(() => this.#writing.delete(writing));
    this.#writing.add(writing);
    return writing;
  }

  /** Resolves when every write that has begun is on disk. */
  async settled(): Promise<void> {
    while (this.#writing.size > 0) await Promise.all(this.#writing);
  }

  /** Applies what is in the spool now, and leaves there what the database does not take. */
  async flush(): Promise<void> {
    // A pass that is under way may have listed the folder before the newest file arrived.
    await this.#flushing;
    this.#flushing ??= this.#applySpool().finally(() => {
      this.#flushing = undefined;
    });
    await this.#flushing;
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
    const patience = new AbortController();
    try {
      const tooSlow = sleep(DATABASE_PATIENCE_MS, undefined, patience).then(() =>
        Promise.reject(new Error("timed out")),
      );
      return await Promise.race([this.#apply(entry), tooSlow]);
    } catch (error) {
      this.log.warn({ ...about, cause: String(error) }, "the database did not take a write; spooling it");
    } finally {
      patience.abort();
    }
    try {
      await this.spool.add(entry);
      this.#spooledCount++;
      return "spooled";
    } catch (error) {
      this.log.error({ ...about, cause: String(error) }, "the spool did not take a write; retrying");
      return undefined;
    }
  }

  #apply(entry: Entry): Promise<Written> {
    return this.database.transaction(async (manager) => {
      if (entry.kind === "characters") return (await saveCharacters(manager, entry.batch)) ? "stored" : "outdated";
      if (entry.kind === "start") await recordStart(manager, entry.match);
      else await recordResult(manager, entry.match);
      return "stored";
    });
  }

  async #applySpool(): Promise<void> {
    const names = await this.spool.names();
    this.#spooledCount = names.length;
    for (const name of names) {
      try {
        const entry = await this.spool.read(name);
        if (entry !== undefined) await this.#apply(entry as Entry);
        await this.spool.remove(name);
        this.#spooledCount = Math.max(0, this.#spooledCount - 1);
      } catch (error) {
        this.log.warn({ file: name, cause: String(error) }, "a spooled write was not applied");
        if (error instanceof SyntaxError) await this.spool.setAside(name).catch(() => {});
        // One bad entry must not hold up the rest, but there is no use in trying them all on a database that is away.
        else if (!(await this.database.isWritable())) return;
      }
    }
  }
}
