import type { EntityManager } from "typeorm";
import { quoted } from "./sql.ts";

export interface PostgresColumn {
  name: string;
  /** Such as `character varying(20)`. */
  type: string;
  /** Such as `varchar`. */
  typeName: string;
  isComputed: boolean;
  hasDefault: boolean;
}

export interface PostgresTable {
  name: string;
  columns: PostgresColumn[];
}

/** Those of the schema in which the server makes its tables. */
export async function postgresTables(target: EntityManager): Promise<PostgresTable[]> {
  const tables: PostgresTable[] = await target.query(
    "SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1",
  );
  for (const table of tables) table.columns = await columnsOf(target, table.name);
  return tables;
}

export function columnsOf(target: EntityManager, table: string): Promise<PostgresColumn[]> {
  return target.query(
    `SELECT attname AS name, format_type(atttypid, atttypmod) AS type, typname AS "typeName",
     attgenerated <> '' AS "isComputed", atthasdef OR attidentity <> '' AS "hasDefault"
     FROM pg_attribute JOIN pg_type ON pg_type.oid = atttypid
     WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped`,
    [quoted(table)],
  );
}

/** SQLite ignores the case of names. */
export function counterpart<Named extends { name: string }>(name: string, among: Named[]): Named | undefined {
  return among.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
}

/**
 * Empties the tables of what migrations have seeded, and lets the work fill them in any order and with no trigger
 * firing. The foreign keys are checked afterwards. Unlike a replication role, this needs no superuser.
 */
export async function whileLoading(target: EntityManager, tables: string[], work: () => Promise<void>): Promise<void> {
  const names = tables.map(quoted);
  const suspended: { off: string; on: string }[] = await target.query(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS off,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS "on"
     FROM pg_constraint WHERE contype = 'f' AND confrelid = ANY ($1::regclass[])
     UNION ALL
     SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname),
       format('ALTER TABLE %s ENABLE TRIGGER %I', tgrelid::regclass, tgname)
     FROM pg_trigger WHERE NOT tgisinternal AND tgenabled = 'O' AND tgrelid = ANY ($1::regclass[])`,
    [names],
  );
  for (const { off } of suspended) await target.query(off);
  await target.query(`TRUNCATE ${names}`);
  await work();
  for (const { on } of suspended) await target.query(on);
}

/** Makes a column's sequence, if it has one, go on after its rows and after `last`. */
export async function continueSequence(target: EntityManager, table: string, column: string, last: string) {
  const [{ name }] = await target.query("SELECT pg_get_serial_sequence($1, $2) AS name", [quoted(table), column]);
  if (!name) return;
  const next = `SELECT greatest(max(${quoted(column)}), $2::bigint) + 1 FROM ${quoted(table)}`;
  await target.query(`SELECT setval($1, (${next}), false)`, [name, last]);
}
