import { join } from "node:path";
import { DataSource } from "typeorm";
import { ENTITIES } from "./entities.ts";
import { Initial1798700000000 } from "./migrations/1798700000000-initial.ts";

export interface StorageSettings {
  dataDir: string;
  databaseUrl?: string;
}

/** Short, because a write that cannot get through goes to the spool instead. */
const WAIT_MS = 2000;
const QUERY_TIMEOUT_MS = 10_000;

export function sqliteFile(dataDir: string): string {
  return join(dataDir, "duskhold.sqlite");
}

export function createDataSource({ dataDir, databaseUrl }: StorageSettings): DataSource {
  const shared = { entities: ENTITIES, migrations: [Initial1798700000000], synchronize: false };
  return databaseUrl
    ? new DataSource({
        ...shared,
        type: "postgres",
        url: databaseUrl,
        connectTimeoutMS: WAIT_MS,
        extra: { query_timeout: QUERY_TIMEOUT_MS },
      })
    : new DataSource({ ...shared, type: "sqlite", database: sqliteFile(dataDir), busyTimeout: WAIT_MS });
}
