import { AsyncLocalStorage } from "node:async_hooks";
import type { EntityManager } from "typeorm";
import type { Database } from "../database.ts";
import type { Job } from "../transaction.ts";
import { lend } from "./lend.ts";

/** On SQLite everything else waits meanwhile, and PostgreSQL ends a transaction that is silent for 6 s. */
export const MAX_TRANSACTION_MS = 5000;

interface Scope {
  manager: EntityManager;
  isOpen: boolean;
  /** Savepoints form a stack, so the transactions inside this one take turns. */
  lastNested: Promise<unknown>;
}

/** The database as a user's code sees it. A call from inside a transaction joins that one, and never waits for it. */
export class UserDatabase {
  readonly #database: Database;
  readonly #scopes = new AsyncLocalStorage<Scope>();
  #openCount = 0;

  constructor(database: Database) {
    this.#database = database;
  }

  /** All of the job or none of it. What the job throws is thrown as it is. */
  async transaction<T>(job: Job<T>): Promise<T> {
    const outer = this.#scopes.getStore();
    if (outer?.isOpen) {
      const nested = outer.lastNested.then(() => outer.manager.transaction((manager) => this.#enter(manager, job)));
      outer.lastNested = nested.catch(() => {});
      return nested;
    }
    let failure: { error: unknown } | undefined;
    const attempt: Job<T> = (manager) =>
      lend(manager, (lent) => inTime(this.#enter(lent, job))).catch((error) => {
        failure = { error };
        throw error;
      });
    return this.#database.transaction(attempt).catch((error) => Promise.reject(failure ? failure.error : error));
  }

  /** One SQL statement. */
  query<Rows = unknown>(sql: string, parameters?: unknown[]): Promise<Rows> {
    return this.join((manager) => manager.query(sql, parameters));
  }

  /** Runs the job in the caller's transaction, or else in a new one. */
  join<T>(job: Job<T>): Promise<T> {
    const scope = this.#scopes.getStore();
    return scope?.isOpen ? job(scope.manager) : this.transaction(job);
  }

  async #enter<T>(manager: EntityManager, job: Job<T>): Promise<T> {
    const scope = { manager, isOpen: true, lastNested: Promise.resolve() };
    this.#openCount++;
    try {
      return await this.#scopes.run(scope, job, manager);
    } finally {
      scope.isOpen = false;
      // While it is on, Node 20 pays for it on every promise of the process.
      if (--this.#openCount === 0) this.#scopes.disable();
    }
  }
}

function inTime<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new Error(`A transaction took over ${MAX_TRANSACTION_MS} ms, and was rolled back.`));
    const timer = setTimeout(giveUp, MAX_TRANSACTION_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
