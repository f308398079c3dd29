import type { EntityManager } from "typeorm";

/** Well within the number of parameters that a statement may have. */
const ROWS_A_STATEMENT = 1000;

/** In plain SQL, since this runs several times a second, and TypeORM's builder costs more than the database does. */
export async function insertAll(manager: EntityManager, table: string, rows: object[]): Promise<void> {
  const { driver } = manager.connection;
  for (let start = 0; start < rows.length; start += ROWS_A_STATEMENT) {
    const values: unknown[] = [];
    const parameter = (value: unknown): string => driver.createParameter("", values.push(value) - 1);
    const tuples = rows.slice(start, start + ROWS_A_STATEMENT).map((row) => `(${Object.values(row).map(parameter)})`);
    const columns = Object.keys(rows[0] as object).map((name) => driver.escape(name));
    await manager.query(`INSERT INTO ${table} (${columns}) VALUES ${tuples} ON CONFLICT DO NOTHING`, values);
  }
}
