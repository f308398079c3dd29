import { loadSettings } from "../server/settings.ts";
import { type CopyListener, copyToPostgres } from "../storage/copy/to-postgres.ts";
import { describe } from "../storage/describe.ts";
import { type ConfigOption, loadConfig } from "./config-file.ts";

const PROGRESS_EVERY_MS = 1000;

export async function copyDb(databaseUrl: string, options: ConfigOption): Promise<void> {
  if (!/^postgres(ql)?:\/\//.test(databaseUrl)) throw new Error("The target must be a postgres:// address.");
  const { dataDir } = loadSettings();
  const { entities, migrations, on } = options.config ? await loadConfig(options) : {};
  // Without a config there may still be a hook, which must hear of the results in the spool.
  const queuesEndings = !options.config || Boolean(on?.matchEnded);
  const open = { user: (entities || migrations) && { entities, migrations }, queuesEndings };
  try {
    const { tableCount, rowCount } = await copyToPostgres({ dataDir, databaseUrl }, open, printer());
    console.log(`Compared ${rowCount} rows in ${tableCount} tables: the two databases agree.`);
    console.log("Set DATABASE_URL to the new database, and start the server.");
  } catch (cause) {
    throw new Error(`Nothing was copied, and the SQLite database is unchanged: ${describe(cause)}`);
  }
}

/** A line for each table, and one a second while a table takes longer. */
function printer(): CopyListener {
  let printedAtMs = Date.now();
  return {
    onProgress(table, rowsDone, rowCount) {
      if (rowsDone < rowCount && Date.now() - printedAtMs < PROGRESS_EVERY_MS) return;
      printedAtMs = Date.now();
      console.log(`${table}: ${rowsDone} of ${rowCount} rows`);
    },
    onNote: console.warn,
  };
}
