import { createHash } from "node:crypto";
import { continueSequence, counterpart, type PostgresColumn, type PostgresTable } from "./postgres-tables.ts";
import { listed, quoted } from "./sql.ts";
import { batchesOf, lastNumberOf, type SqliteTable, type Value } from "./sqlite-tables.ts";
import type { Databases } from "./translate.ts";

/** Types that give back what they were given. PostgreSQL rewrites the others, such as `jsonb` and times. */
const VERBATIM_TYPES = ["text", "varchar", "json", "bytea", "int2", "int4", "int8", "float8", "bool"];

/** A count of rows and a sum of their hashes, so their order does not matter. */
class Digest {
  count = 0;
  sum = 0n;

  add(row: Value[]): void {
    const hash = createHash("sha256");
    for (const value of row) {
      const content = typeof value === "number" ? String(value) : value;
      hash.update(`${content?.length ?? "null"}:`).update(content ?? "");
    }
    this.count++;
    this.sum += BigInt(`0x${hash.digest("hex")}`);
  }
}

/** Fills one PostgreSQL table from its SQLite table, and then tells whether the two agree. */
export class TableCopy {
  readonly #sourceColumns: string[] = [];
  readonly #columns: PostgresColumn[] = [];
  readonly #digest = new Digest();
  /** Rows that are too big to send many at a time are also too big to read back so. */
  #smallestBatch = Number.POSITIVE_INFINITY;

  constructor(
    private readonly databases: Databases,
    readonly table: SqliteTable,
    readonly twin: PostgresTable,
  ) {
    for (const { name } of table.columns) {
      const column = counterpart(name, twin.columns);
      if (!column) throw new Error(`it has no column ${name} in PostgreSQL.`);
      if (column.isComputed) continue;
      this.#sourceColumns.push(name);
      this.#columns.push(column);
    }
  }

  async copy(onProgress: (rowsDone: number) => void): Promise<void> {
    const { source, target } = this.databases;
    const into = `${quoted(this.twin.name)} (${listed(this.#columns.map(({ name }) => name))})`;
    for await (const batch of batchesOf(source, this.table, this.#sourceColumns)) {
      const rows = batch.map((row) => this.#columns.map((column, at) => toParameter(row[at] ?? null, column)));
      const places = rows.map((row, at) => `(${row.map((_, column) => `$${at * row.length + column + 1}`)})`);
      await target.query(`INSERT INTO ${into} OVERRIDING SYSTEM VALUE VALUES ${places}`, rows.flat());
      for (const row of await this.#asStored(rows)) this.#digest.add(row);
      if (this.#digest.count < this.table.rowCount) this.#smallestBatch = Math.min(this.#smallestBatch, rows.length);
      onProgress(this.#digest.count);
    }
    const last = await lastNumberOf(source, this.table.name);
    for (const { name } of this.#columns) await continueSequence(target, this.twin.name, name, last);
  }

  /** Reads every row back, and throws unless they are the rows that SQLite has. */
  async compare(): Promise<void> {
    const { target } = this.databases;
    const values = this.#columns.map((column, at) => `${comparable(quoted(column.name), column)} AS c${at}`);
    const fetch = `FETCH ${Math.min(this.#smallestBatch, this.table.rowCount) || 1} FROM copied`;
    const found = new Digest();
    await target.query(`DECLARE copied NO SCROLL CURSOR FOR SELECT ${values} FROM ${quoted(this.twin.name)}`);
    for (let rows = await target.query(fetch); rows.length > 0; rows = await target.query(fetch)) {
      for (const row of rows) found.add(Object.values(row));
    }
    await target.query("CLOSE copied");
    if (found.count !== this.table.rowCount)
      throw new Error(`it has ${this.table.rowCount} rows in SQLite, and ${found.count} in PostgreSQL.`);
    if (found.sum !== this.#digest.sum) throw new Error("its rows in PostgreSQL differ from those in SQLite.");
  }

  /** The rows as they should read back: in PostgreSQL's spelling, where a type has one of its own. */
  async #asStored(rows: Value[][]): Promise<Value[][]> {
    for (const [at, { type, typeName }] of this.#columns.entries()) {
      if (VERBATIM_TYPES.includes(typeName)) continue;
      const spelt: { text: Value }[] = await this.databases.target.query(
        `SELECT unnest($1::text[])::${type}::text AS text`,
        [rows.map((row) => row[at])],
      );
      for (const [index, row] of rows.entries()) row[at] = spelt[index]?.text ?? null;
    }
    return rows;
  }
}

/** As text, PostgreSQL would read backslashes in a `bytea` as escapes. */
function toParameter(value: Value, { typeName }: PostgresColumn): Value {
  if (value === null) return null;
  if (typeName === "bytea") return Buffer.isBuffer(value) ? value : Buffer.from(String(value));
  return typeName === "float8" ? Number(value) : value;
}

function comparable(name: string, { typeName }: PostgresColumn): string {
  if (typeName === "bool") return `${name}::int`;
  return ["bytea", "float8"].includes(typeName) ? name : `${name}::text`;
}
