import { randomUUID } from "node:crypto";
import { mkdir, open, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** A folder of records that wait for the database, a JSON file each. A file is whole and synced, or not there. */
export class Spool {
  constructor(private readonly folder: string) {}

  /** Returns the file's name. */
  async add(record: object): Promise<string> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    const stem = `${Date.now()}-${randomUUID()}`;
    const path = join(this.folder, stem);
    try {
      await writeFile(`${path}.part`, JSON.stringify(record), { flush: true, mode: 0o600 });
      await rename(`${path}.part`, `${path}.json`);
    } finally {
      await rm(`${path}.part`, { force: true });
    }
    await this.#syncFolder();
    return `${stem}.json`;
  }

  /** Oldest first. */
  async names(): Promise<string[]> {
    const names = await readdir(this.folder).catch(() => []);
    return names.filter((name) => name.endsWith(".json")).sort();
  }

  /** Nothing if another process that shares the folder has dealt with the file. */
  async read(name: string): Promise<unknown> {
    try {
      return JSON.parse(await readFile(join(this.folder, name), "utf8"));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
      throw error;
    }
  }

  async remove(name: string): Promise<void> {
    await rm(join(this.folder, name), { force: true });
  }

  /** Keeps a damaged file for the operator, out of the way of the rest. */
  async setAside(name: string): Promise<void> {
    await rename(join(this.folder, name), join(this.folder, `${name}.damaged`));
  }

  /** A rename survives a power cut only once its folder is synced. Windows has no call for that. */
  async #syncFolder(): Promise<void> {
    if (process.platform === "win32") return;
    const handle = await open(this.folder);
    await handle.sync().finally(() => handle.close());
  }
}
