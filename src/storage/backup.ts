import { existsSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { createDataSource, requireSqliteFile } from "./data-source.ts";

/** Copies the SQLite database as it stood at one instant. It never migrates, so it is safe just before an upgrade. */
export async function copyDatabase(dataDir: string, target: string): Promise<void> {
  requireSqliteFile(dataDir);
  if (existsSync(target)) throw new Error("the file exists. Choose a new name.");
  // A copy that was cut short must not pass for a backup.
  const draft = `${target}.${process.pid}.part`;
  const file = await open(draft, "wx", 0o600);
  try {
    const source = await createDataSource({ dataDir }, "migrating").initialize();
    await source.query("VACUUM INTO ?", [draft]).finally(() => source.destroy());
    await file.sync();
    await rename(draft, target);
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}
