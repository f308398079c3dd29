import type { Logger } from "pino";
import type { CharacterBatch } from "../characters.ts";
import type { Database } from "../database.ts";
import type { Spool } from "../spool.ts";
import { applyEntries, type Entry, keyOf, MAX_SHARING_ROOMS } from "./entries.ts";
import type { SharedSaves } from "./shared-saves.ts";

/** Redis may have been away, or have come back empty. */
const SHARE_AGAIN_MS = 5000;
const MAX_LISTINGS = 3;

interface Parts {
  database: Database;
  spool: Spool;
  log: Logger;
  shared?: SharedSaves;
}

/** The entries that wait in the spool, from this process or from any other that has used its folder. */
export class Backlog {
  /** The characters in each file, if any. A file never changes, so it is read for this once: `null` if that failed. */
  readonly #files = new Map<string, CharacterBatch | undefined | null>();
  /** This process's file for each key. */
  readonly #ownFiles = new Map<string, string>();
  #sharedAtMs = 0;

  constructor(private readonly parts: Parts) {}

  get size(): number {
    return this.#files.size;
  }

  /** The entry's file takes the place of the last one with its key. */
  async add(entry: Entry): Promise<void> {
    const name = await this.parts.spool.add(entry);
    const key = keyOf(entry);
    const replaced = key && this.#ownFiles.get(key);
    this.#files.set(name, batchOf(entry));
    if (key) this.#ownFiles.set(key, name);
    if (entry.kind === "characters") this.parts.shared?.share(entry.batch);
    if (replaced) await this.#remove(replaced);
  }

  /** Removes the file that an entry makes needless by being in the database. */
  async supersede(entry: Entry): Promise<void> {
    const name = this.#ownFiles.get(keyOf(entry) ?? "");
    if (name) await this.#remove(name);
  }

  /** The batches, here or on another machine, that hold a save of this character. */
  async savesOf(game: string, playerId: string): Promise<CharacterBatch[]> {
    const [shared = []] = await Promise.all([this.parts.shared?.of(game, playerId), this.#list()]);
    const holdsIt = (batch?: CharacterBatch | null): batch is CharacterBatch =>
      batch?.game === game && batch.saves.some((save) => save.playerId === playerId);
    return [...shared, ...[...this.#files.values()].filter(holdsIt)];
  }

  /** Applies what is in the spool now, and leaves there what the database does not take. */
  async apply(): Promise<void> {
    const names = await this.#list();
    const groups = names.filter((name) => !this.#files.get(name)).map((name) => [name]);
    const saves = names.filter((name) => this.#files.get(name));
    while (saves.length > 0) groups.push(saves.splice(0, MAX_SHARING_ROOMS));
    this.#shareAgain();
    for (const group of groups) {
      try {
        await this.#applyFiles(group);
      } catch (error) {
        this.parts.log.warn({ file: group[0], cause: String(error) }, "a spooled write was not applied");
        if (error instanceof SyntaxError) await this.parts.spool.setAside(group[0] ?? "").catch(() => {});
        // One bad entry must not hold up the rest, but there is no use in trying them all on a database that is away.
        else if (!(await this.parts.database.isWritable())) return;
        else if (group.length > 1) groups.push(...group.map((name) => [name]));
      }
    }
  }

  async #applyFiles(names: string[]): Promise<void> {
    const entries: Entry[] = [];
    for (const name of names.filter((name) => this.#files.has(name))) {
      const batch = this.#files.get(name);
      const entry = batch ? { kind: "characters", batch } : await this.parts.spool.read(name);
      if (entry !== undefined) entries.push(entry as Entry);
    }
    if (entries.length > 0) await applyEntries(this.parts, () => entries);
    for (const name of names) await this.#remove(name);
  }

  /** Catches up with the folder, and returns its files, oldest first. */
  async #list(listings = 1): Promise<string[]> {
    const known = [...this.#files.keys()];
    const names = new Set(await this.parts.spool.names());
    let hasMissedOne = false;
    for (const name of names) {
      if (this.#files.has(name) && this.#files.get(name) !== null) continue;
      const entry = await this.parts.spool.read(name).catch(() => null);
      if (entry === undefined) hasMissedOne = true;
      else this.#files.set(name, entry === null ? null : batchOf(entry as Entry));
    }
    for (const name of known) if (!names.has(name)) this.#forget(name);
    // A file that has gone since the listing may have been replaced by a newer one.
    return hasMissedOne && listings < MAX_LISTINGS ? this.#list(listings + 1) : [...names];
  }

  #shareAgain(): void {
    if (Date.now() - this.#sharedAtMs < SHARE_AGAIN_MS) return;
    this.#sharedAtMs = Date.now();
    for (const batch of this.#files.values()) if (batch) this.parts.shared?.share(batch);
  }

  /** A file that cannot be removed is applied again later, which does no harm. */
  async #remove(name: string): Promise<void> {
    await this.parts.spool.remove(name).catch(() => {});
    const batch = this.#files.get(name);
    this.#forget(name);
    const isLast = batch && ![...this.#files.values()].some((other) => other?.key === batch.key);
    if (isLast) this.parts.shared?.withdraw(batch);
  }

  #forget(name: string): void {
    this.#files.delete(name);
    for (const [key, own] of this.#ownFiles) if (own === name) this.#ownFiles.delete(key);
  }
}

/** A damaged file may hold anything. */
function batchOf(entry: Entry): CharacterBatch | undefined {
  const batch = entry.kind === "characters" ? entry.batch : undefined;
  return Array.isArray(batch?.saves) && batch.saves.every((save) => save?.playerId) ? batch : undefined;
}
