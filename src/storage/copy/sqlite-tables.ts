import type { EntityManager } from "typeorm";
import { quoted } from "./sql.ts";

/** An integer comes as its digits, since it may have 64 bits. */
export type Value = string | number | Buffer | null;

export interface SqliteColumn {
  name: string;
  /** As it was declared, in lower case. SQLite does not hold values to it. */
  type: string;
  isRequired: number;
  defaultSql: string | null;
  /** Its place in the primary key, from 1, or else 0. */
  keyPosition: number;
  isComputed: number;
}

export interface SqliteTable {
  name: string;
  sql: string;
  hasRowIds: number;
  isVirtual: number;
  columns: SqliteColumn[];
  rowCount: number;
}

const MAX_BATCH_ROWS = 1000;
const MAX_BATCH_BYTES = 8 * 1024 * 1024;
/** What PostgreSQL takes in one statement. */
const MAX_PARAMETERS = 65_535;

/** Every table that holds the file's own data, whoever made it. */
export async function tablesOf(source: EntityManager): Promise<SqliteTable[]> {
  const tables: SqliteTable[] = await source.query(
    `SELECT name, sql, NOT wr AS hasRowIds, list.type = 'virtual' AS isVirtual
     FROM pragma_table_list AS list JOIN sqlite_master USING (name)
     WHERE list.type IN ('table', 'virtual') AND sqlite_master.type = 'table' AND name NOT GLOB 'sqlite_*'
     ORDER BY name`,
  );
  for (const table of tables) {
    table.columns = await source.query(
      `SELECT name, lower(type) AS type, "notnull" AS isRequired, dflt_value AS defaultSql, pk AS keyPosition,
       hidden > 1 AS isComputed FROM pragma_table_xinfo(?) WHERE hidden <> 1`,
      [table.name],
    );
    for (const named of [table, ...table.columns]) named.name = asPostgresReads(named.name, table.sql);
    table.rowCount = (await source.query(`SELECT count(*) AS count FROM ${quoted(table.name)}`))[0].count;
  }
  return tables;
}

/** PostgreSQL lowers a name that is not in quotes, and the user's queries will spell it as their table did. */
function asPostgresReads(name: string, createSql: string): string {
  const forms = [quoted(name), `\`${name}\``, `[${name}]`];
  return forms.some((form) => createSql.includes(form)) ? name : name.toLowerCase();
}

export function keyOf({ columns }: SqliteTable): SqliteColumn[] {
  return columns.filter((column) => column.keyPosition > 0).sort((a, b) => a.keyPosition - b.keyPosition);
}

/** Whether this SQL condition holds for each value of a column, which it calls `value`. Nulls are left out. */
export async function allValues(source: EntityManager, table: string, column: string, condition: string) {
  const values = `SELECT ${quoted(column)} AS value FROM ${quoted(table)}`;
  const exceptions = await source.query(
    `SELECT 1 FROM (${values}) WHERE value NOT NULL AND NOT (${condition}) LIMIT 1`,
  );
  return exceptions.length === 0;
}

/** The highest number that AUTOINCREMENT has given out, also to a row that is gone. */
export async function lastNumberOf(source: EntityManager, table: string): Promise<string> {
  // TypeORM's own table of migrations has AUTOINCREMENT, so `sqlite_sequence` is there.
  const [row] = await source.query(
    "SELECT CAST(seq AS TEXT) AS last FROM sqlite_sequence WHERE name = ? COLLATE NOCASE",
    [table],
  );
  return row?.last ?? "0";
}

/** The table's rows, in batches that fit in memory and in one statement. */
export async function* batchesOf(source: EntityManager, table: SqliteTable, columns: string[]) {
  const names = columns.map(quoted);
  const size = names.map((name) => `ifnull(length(${name}), 0)`).join(" + ");
  const values = names.map((name, at) => `iif(typeof(${name}) = 'integer', CAST(${name} AS TEXT), ${name}) AS c${at}`);
  const maxRows = Math.min(MAX_BATCH_ROWS, Math.floor(MAX_PARAMETERS / names.length));
  let after = "";
  for (let done = 0; done < table.rowCount; ) {
    const next = (count: number): string =>
      table.hasRowIds
        ? `FROM ${quoted(table.name)} ${after} ORDER BY _rowid_ LIMIT ${count}`
        : `FROM ${quoted(table.name)} ORDER BY ${keyOf(table).map(({ name }) => quoted(name))} LIMIT ${count} OFFSET ${done}`;
    const sizes: { bytes: number; last: string }[] = await source.query(
      `SELECT ${size} AS bytes, CAST(${table.hasRowIds ? "_rowid_" : 0} AS TEXT) AS last ${next(maxRows)}`,
    );
    const count = rowsThatFit(sizes);
    const rows: Record<string, Value>[] = await source.query(`SELECT ${values} ${next(count)}`);
    yield rows.map((row) => Object.values(row));
    after = `WHERE _rowid_ > ${sizes[count - 1]?.last}`;
    done += count;
  }
}

function rowsThatFit(sizes: { bytes: number }[]): number {
  let total = 0;
  for (const [count, { bytes }] of sizes.entries()) {
    total += bytes;
    if (total > MAX_BATCH_BYTES) return Math.max(count, 1);
  }
  return sizes.length;
}
