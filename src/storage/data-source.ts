import { existsSync } from "node:fs";
import { join } from "node:path";
import { DataSource } from "typeorm";
import { ENTITIES } from "./entities.ts";
import { MIGRATIONS } from "./migrations/index.ts";

export interface StorageSettings {
  dataDir: string;
  databaseUrl?: string;
}

/** Short, because a write that cannot get through goes to the spool instead. */
const WAIT_MS = 2000;
const QUERY_TIMEOUT_MS = 10_000;
/** Long enough for another process to finish migrating. */
const START_WAIT_MS = 30_000;

export function sqliteFile(dataDir: string): string {
  return join(dataDir, "duskhold.sqlite");
}

/** Opening would make an empty database, and hide that this is the wrong folder. */
export function requireSqliteFile(dataDir: string): void {
  if (!existsSync(sqliteFile(dataDir))) throw new Error(`there is no database at ${sqliteFile(dataDir)}.`);
}

/** A source for `"migrating"` lets a query take as long as it needs. */
export function createDataSource({ dataDir, databaseUrl }: StorageSettings, use: "serving" | "migrating"): DataSource {
  const isServing = use === "serving";
  const shared = { entities: ENTITIES, migrations: MIGRATIONS, synchronize: false };
  return databaseUrl
    ? new DataSource({
        ...shared,
        type: "postgres",
        url: databaseUrl,
        connectTimeoutMS: isServing ? WAIT_MS : QUERY_TIMEOUT_MS,
        // The second keeps a process that stalls in a transaction from holding its rows against the others.
        extra: isServing
          ? { query_timeout: QUERY_TIMEOUT_MS, idle_in_transaction_session_timeout: QUERY_TIMEOUT_MS }
          : {},
      })
    : new DataSource({
        ...shared,
        type: "sqlite",
        database: sqliteFile(dataDir),
        busyTimeout: isServing ? WAIT_MS : START_WAIT_MS,
      });
}
