import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { type DataSource, type EntityManager, MigrationExecutor } from "typeorm";
import { createDataSource, type StorageSettings, sqliteFile } from "./data-source.ts";
import { inTransaction } from "./transaction.ts";

/** Any number will do, as long as every Duskhold process uses the same one. */
const MIGRATION_LOCK = 0x6475736b;
const WAL_ATTEMPTS = 50;
const WAL_RETRY_MS = 100;

/** Brings the database up to this release, all at once or not at all. Processes that start together take turns. */
export async function migrate(settings: StorageSettings): Promise<void> {
  if (!settings.databaseUrl) createPrivateFile(settings.dataDir);
  const source = await createDataSource(settings, "migrating").initialize();
  try {
    await inTransaction(source, runPending);
    if (!settings.databaseUrl) await useWriteAheadLog(source);
  } finally {
    await source.destroy();
  }
}

/** SQLite would let every user of the machine read the password hashes. */
export function createPrivateFile(dataDir: string): void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  if (!existsSync(sqliteFile(dataDir))) writeFileSync(sqliteFile(dataDir), "", { flag: "a", mode: 0o600 });
}

async function runPending(manager: EntityManager): Promise<void> {
  const source = manager.connection;
  if (source.options.type === "postgres") await manager.query("SELECT pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
  const executor = new MigrationExecutor(source, manager.queryRunner);
  executor.transaction = "none";
  const known = new Set(source.migrations.map((migration) => migration.name));
  const newer = (await executor.getExecutedMigrations()).find((migration) => !known.has(migration.name));
  if (newer) throw new Error(`it is from a newer release of Duskhold (migration ${newer.name}).`);
  await executor.executePendingMigrations();
}

/** With it, readers and backups do not block writers. The switch does not wait for a lock as other statements do. */
async function useWriteAheadLog(source: DataSource): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await source.query("PRAGMA journal_mode = WAL");
      return;
    } catch (error) {
      if (attempt === WAL_ATTEMPTS || !String(error).includes("SQLITE_BUSY")) throw error;
      await sleep(WAL_RETRY_MS);
    }
  }
}
