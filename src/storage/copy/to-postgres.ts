import type { DataSource, EntityManager } from "typeorm";
import { createDataSource, type StorageSettings } from "../data-source.ts";
import type { OpenOptions } from "../database.ts";
import { describe } from "../describe.ts";
import { runPending, takeMigrationLock } from "../migrate.ts";
import { inTransaction } from "../transaction.ts";
import { runUserMigrations, USER_MIGRATIONS_TABLE } from "../user/schema.ts";
import { columnsOf, counterpart, type PostgresTable, postgresTables, whileLoading } from "./postgres-tables.ts";
import { withSnapshot } from "./snapshot.ts";
import { attempt, quoted } from "./sql.ts";
import { type SqliteTable, tablesOf } from "./sqlite-tables.ts";
import { TableCopy } from "./table-copy.ts";
import { completeSchema, createTable, type Databases, generateKeys } from "./translate.ts";

export interface CopyListener {
  onProgress(table: string, rowsDone: number, rowCount: number): void;
  /** Something that the operator should know, and that does not stop the copy. */
  onNote(words: string): void;
}

export interface Copied {
  tableCount: number;
  rowCount: number;
}

const MIGRATION_TABLES = ["migrations", USER_MIGRATIONS_TABLE];

/** Copies every table of the SQLite database into an empty PostgreSQL one, in one transaction that ends with a comparison. */
export function copyToPostgres(settings: Required<StorageSettings>, options: OpenOptions, listener: CopyListener) {
  return withSnapshot(settings.dataDir, options, async ({ source, unappliedWrites }): Promise<Copied> => {
    if (unappliedWrites > 0)
      listener.onNote(`${unappliedWrites} spooled writes could not be applied. Keep DATA_DIR/spool for the server.`);
    const ours = createDataSource(settings, "migrating");
    const theirs = options.user && createDataSource(settings, "migrating", options.user);
    try {
      await ours.initialize();
      await theirs?.initialize();
      return await inTransaction(ours, async (target) => {
        await takeMigrationLock(target);
        await requireEmpty(target);
        // SQLite's times have no zone, and are in UTC.
        await target.query("SET LOCAL TIME ZONE 'UTC'");
        await target.query("SET LOCAL extra_float_digits = 3");
        await runPending(target);
        const ourTables = await postgresTables(target);
        if (theirs) await tryUserMigrations(theirs, target, listener);
        return copyTables({ source, target }, ourTables, listener);
      });
    } finally {
      for (const opened of [ours, theirs]) if (opened?.isInitialized) await opened.destroy();
    }
  });
}

/** Tables without rows will do, such as those of `duskhold migrate`. The locks keep them so. */
async function requireEmpty(target: EntityManager): Promise<void> {
  for (const { name } of await postgresTables(target)) {
    if (MIGRATION_TABLES.includes(name)) continue;
    await target.query(`LOCK ${quoted(name)} IN EXCLUSIVE MODE`);
    if ((await target.query(`SELECT 1 FROM ${quoted(name)} LIMIT 1`)).length > 0)
      throw new Error(`the PostgreSQL database is not empty: its table ${name} has rows.`);
  }
}

/** They may be written for SQLite alone. They are recorded as run all the same, so the server does not try them again. */
async function tryUserMigrations(theirs: DataSource, target: EntityManager, listener: CopyListener): Promise<void> {
  const failure = await attempt(target, () => runUserMigrations(theirs.createEntityManager(target.queryRunner)));
  if (failure)
    listener.onNote(`Your migrations fail on PostgreSQL (${describe(failure)}), so your tables follow SQLite's.`);
}

async function copyTables(databases: Databases, ourTables: PostgresTable[], listener: CopyListener): Promise<Copied> {
  const { source, target } = databases;
  const [tables, migrated] = [await tablesOf(source), await postgresTables(target)];
  const missing = tables.filter(({ name }) => !counterpart(name, migrated));
  const copies: TableCopy[] = [];
  for (const table of tables) {
    await about(table, async () => {
      if (missing.includes(table)) await createTable(databases, table);
      const { name } = table;
      const twin = counterpart(name, migrated) ?? { name, columns: await columnsOf(target, name) };
      if (!counterpart(name, ourTables)) await generateKeys(databases, table, twin);
      copies.push(new TableCopy(databases, table, twin));
    });
  }
  const names = copies.map(({ twin }) => twin.name);
  await whileLoading(target, names, async () => {
    for (const copy of copies) {
      const { name, rowCount } = copy.table;
      listener.onProgress(name, 0, rowCount);
      await about(copy.table, () => copy.copy((rowsDone) => listener.onProgress(name, rowsDone, rowCount)));
    }
  });
  for (const part of await completeSchema(databases, missing))
    listener.onNote(`Not carried over, so add it to PostgreSQL yourself: ${part}.`);
  for (const copy of copies) await about(copy.table, () => copy.compare());
  await target.query(`ANALYZE ${names.map(quoted)}`);
  return { tableCount: tables.length, rowCount: tables.reduce((sum, { rowCount }) => sum + rowCount, 0) };
}

function about({ name }: SqliteTable, work: () => Promise<void>): Promise<void> {
  return work().catch((cause) => Promise.reject(new Error(`the table ${name}: ${describe(cause)}`)));
}
