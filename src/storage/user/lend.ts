import type { EntityManager, QueryRunner } from "typeorm";
import type { Job } from "../transaction.ts";

/**
 * Lends an open transaction to a user's code. Its manager is of no use afterwards, when the connection is another
 * job's. `check` sees each statement first, and may throw.
 */
export async function lend<T>(manager: EntityManager, job: Job<T>, check?: (sql: string) => void): Promise<T> {
  const runner = manager.queryRunner as QueryRunner;
  const queries = new Set<Promise<unknown>>();
  let isOver = false;
  const lent: QueryRunner = Object.assign(Object.create(runner), {
    // TypeORM does not know of our BEGIN on SQLite, and `save` would send its own.
    isTransactionActive: true,
    transactionDepth: 1,
    async query(sql: string, ...rest: unknown[]): Promise<unknown> {
      if (isOver) throw new Error("This transaction has ended. Await every query inside it.");
      check?.(sql);
      const query: Promise<unknown> = Reflect.apply(runner.query, runner, [sql, ...rest]);
      queries.add(query);
      return query.finally(() => queries.delete(query));
    },
  });
  try {
    return await job(manager.connection.createEntityManager(lent));
  } finally {
    isOver = true;
    await Promise.allSettled(queries);
  }
}
