import { resolve } from "node:path";
import { loadSettings } from "../server/settings.ts";
import { copyDatabase } from "../storage/backup.ts";
import { describe } from "../storage/describe.ts";

export async function backup(file: string): Promise<void> {
  const { dataDir, databaseUrl } = loadSettings();
  if (databaseUrl)
    throw new Error("DATABASE_URL is set, and this command copies SQLite. Back PostgreSQL up with pg_dump.");
  const target = resolve(file);
  try {
    await copyDatabase(dataDir, target);
  } catch (cause) {
    throw new Error(`Cannot back up to ${target}: ${describe(cause)}`);
  }
  console.log(`Wrote ${target}`);
}
