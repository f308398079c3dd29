import { loadSettings } from "../server/settings.ts";
import { Database } from "../storage/database.ts";

export async function migrateDatabase(): Promise<void> {
  const database = await Database.open(loadSettings());
  await database.close();
  console.log("The database is up to date.");
}
