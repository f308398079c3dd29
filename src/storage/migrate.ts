import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { type DataSource, type EntityManager, MigrationExecutor } from "typeorm";
import { createDataSource, type StorageSettings, sqliteFile } from "./data-source.ts";
import { inTransaction, type Job } from "./transaction.ts";
import { runUserMigrations, type UserSchema } from "./user/schema.ts";

/** Any number will do, as long as every Duskhold process uses the same one. */
const MIGRATION_LOCK = 0x6475736b;
const WAL_ATTEMPTS = 50;
const WAL_RETRY_MS = 100;

/** Brings the database up to this release, and then up to a user's migrations, each all at once or not at all. */
export async function migrate(settings: StorageSettings, user?: UserSchema): Promise<void> {
  if (!settings.databaseUrl) createPrivateFile(settings.dataDir);
  await migrateInTurn(createDataSource(settings, "migrating"), runPending);
  if (user) await migrateInTurn(createDataSource(settings, "migrating", user), runUserMigrations);
}

/** Processes that start together take turns. */
async function migrateInTurn(source: DataSource, job: Job<void>): Promise<void> {
  const isSqlite = source.options.type === "sqlite";
  await source.initialize();
  try {
    // TypeORM changes a table on SQLite by copying and dropping it, which would delete the rows that refer to it.
    if (isSqlite) await source.query("PRAGMA foreign_keys = OFF");
    await inTransaction(source, async (manager) => {
      if (!isSqlite) await takeMigrationLock(manager);
      await job(manager);
    });
    if (isSqlite) await useWriteAheadLog(source);
  } finally {
    await source.destroy();
  }
}

/** On PostgreSQL, keeps any other process from migrating, and so from starting, until the transaction ends. */
export async function takeMigrationLock(manager: EntityManager): Promise<void> {
  await manager.query("SELECT pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
}

/** SQLite would let every user of the machine read the password hashes. */
export function createPrivateFile(dataDir: string): void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  if (!existsSync(sqliteFile(dataDir))) writeFileSync(sqliteFile(dataDir), "", { flag: "a", mode: 0o600 });
}

export async function runPending(manager: EntityManager): Promise<void> {
  const source = manager.connection;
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
