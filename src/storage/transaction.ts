import type { Client } from "pg";
import type { DataSource, EntityManager } from "typeorm";

export type Job<T> = (manager: EntityManager) => Promise<T>;

/** All of the job or none of it. TypeORM's own transactions fall short on both databases, as noted below. */
export async function inTransaction<T>(source: DataSource, job: Job<T>): Promise<T> {
  const isSqlite = source.options.type === "sqlite";
  const runner = source.createQueryRunner();
  try {
    const connection = await runner.connect();
    try {
      // A plain BEGIN takes SQLite's write lock late, and then fails at once if another process has written.
      await (isSqlite ? runner.query("BEGIN IMMEDIATE") : runner.startTransaction());
      const result = await job(runner.manager);
      await runner.query("COMMIT");
      return result;
    } catch (error) {
      // After some errors, such as a full disk, SQLite has already rolled back. PostgreSQL may not be answering, and
      // if its connection went back to the pool, the next job's COMMIT would store half of this one.
      await runner.query("ROLLBACK").catch(() => void (isSqlite || (connection as Client).end()));
      throw error;
    }
  } finally {
    await runner.release();
  }
}
