import {
  type DataSource,
  type DataSourceOptions,
  type EntityManager,
  MigrationExecutor,
  type QueryRunner,
  type Table,
} from "typeorm";
import { ENTITIES } from "../entities.ts";
import { lend } from "./lend.ts";

/** A user's own tables, as a TypeORM `DataSource` takes them. */
export type UserSchema = Pick<DataSourceOptions, "entities" | "migrations">;

export const USER_MIGRATIONS_TABLE = "duskhold_user_migrations";
const OUR_TABLES = ENTITIES.map(({ options }) => options.name);
const CHANGED_TABLE = /\b(?:create|drop|alter)\s+table\s+(?:if\s+(?:not\s+)?exists\s+)?(?:"?\w+"?\.)?["`]?(\w+)/gi;

/** Runs a user's pending migrations, in a transaction of a source that has their schema. */
export async function runUserMigrations(manager: EntityManager): Promise<void> {
  const source = manager.connection;
  const tables = userTablesOf(source);
  await lend(manager, (lent) => runPending(source, lent.queryRunner as QueryRunner), checkStatement);
  for (const table of tables) {
    if (!(await manager.queryRunner?.hasTable(table)))
      throw new Error(`no migration creates the table "${table}" of your entities.`);
  }
}

async function runPending(source: DataSource, runner: QueryRunner): Promise<void> {
  const { createTable } = runner;
  // With `ifNotExist`, it would take our table for the user's without a statement.
  runner.createTable = (table: Table, ...rest) => {
    checkStatement(`CREATE TABLE ${table.name}`);
    return createTable.call(runner, table, ...rest);
  };
  const executor = new MigrationExecutor(source, runner);
  executor.transaction = "none";
  await executor.executePendingMigrations();
}

function userTablesOf(source: DataSource): string[] {
  const unseen = new Set(OUR_TABLES);
  const theirs = source.entityMetadatas.filter(({ name, tableName }) => !(name === tableName && unseen.delete(name)));
  for (const { name, tableName } of theirs) requireFree(OUR_TABLES.includes(name) ? name : tableName);
  return theirs.filter(({ tableType }) => tableType !== "view").map(({ tablePath }) => tablePath);
}

function checkStatement(sql: string): void {
  for (const [, table = ""] of sql.matchAll(CHANGED_TABLE)) if (table !== USER_MIGRATIONS_TABLE) requireFree(table);
}

/** SQLite ignores the case of names. */
function requireFree(table: string): void {
  const name = table.toLowerCase();
  if (OUR_TABLES.includes(name) || name === "migrations" || name.startsWith("duskhold_"))
    throw new Error(`the name "${table}" belongs to Duskhold. Give your entity or table another one.`);
}
