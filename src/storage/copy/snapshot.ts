import { existsSync } from "node:fs";
import { cp, mkdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { pino } from "pino";
import type { EntityManager } from "typeorm";
import { requireSqliteFile, sqliteFile } from "../data-source.ts";
import { Database, type OpenOptions } from "../database.ts";
import { lockFolder } from "../folder-lock.ts";
import { Journal } from "../journal.ts";
import { Spool } from "../spool.ts";

export interface Snapshot {
  source: EntityManager;
  /** Files of the spool that the database did not take. */
  unappliedWrites: number;
}

/**
 * Gives the work a stopped server's database as its next start would leave it: migrated, and with the spool applied.
 * That is done to a copy, so the server's own files are only ever read.
 */
export async function withSnapshot<T>(dataDir: string, options: OpenOptions, work: (snapshot: Snapshot) => Promise<T>) {
  requireSqliteFile(dataDir);
  const unlock = await lockFolder(dataDir, "alone", "Stop the server first.");
  const folder = join(dataDir, "copy-db.part");
  const file = basename(sqliteFile(dataDir));
  let database: Database | undefined;
  try {
    await rm(folder, { recursive: true, force: true });
    await mkdir(folder, { mode: 0o700 });
    for (const name of [file, `${file}-wal`, `${file}-journal`, "spool"]) {
      if (existsSync(join(dataDir, name)))
        await cp(join(dataDir, name), join(folder, name), { recursive: true, dereference: true });
    }
    database = await Database.open({ dataDir: folder }, options);
    const spool = new Spool(join(folder, "spool"));
    await new Journal(database, spool, pino({ level: "silent" })).flush();
    return await work({ source: database.source.manager, unappliedWrites: (await spool.names()).length });
  } finally {
    await database?.close();
    await rm(folder, { recursive: true, force: true });
    await unlock();
  }
}
