import type { DataSource, EntityManager, FindOneOptions } from "typeorm";
import { createDataSource, type StorageSettings, sqliteFile } from "./data-source.ts";
import { migrate } from "./migrate.ts";

export type Job<T> = (manager: EntityManager) => Promise<T>;

/** Any failure of the database, so that callers can answer "try again" without knowing the driver. */
export class StorageError extends Error {}

const MAX_QUEUED_JOBS = 5000;

/** The only way to the database. */
export class Database {
  #queue: Promise<unknown> = Promise.resolve();
  #queuedJobs = 0;

  private constructor(readonly source: DataSource) {}

  /** Connects and migrates. */
  static async open(settings: StorageSettings): Promise<Database> {
    const database = new Database(createDataSource(settings));
    try {
      await database.source.initialize();
      await database.transaction(migrate);
      if (database.isSqlite) await database.run((manager) => manager.query("PRAGMA journal_mode = WAL"));
      return database;
    } catch (cause) {
      await database.close();
      const place = settings.databaseUrl ? "at DATABASE_URL" : sqliteFile(settings.dataDir);
      throw new StorageError(`Cannot open the database ${place}: ${describe(cause)}`, { cause });
    }
  }

  get isSqlite(): boolean {
    return this.source.options.type === "sqlite";
  }

  /** On SQLite jobs run one at a time: TypeORM shares one connection, and overlapping work on it loses rows. */
  async run<T>(job: Job<T>): Promise<T> {
    if (this.#queuedJobs >= MAX_QUEUED_JOBS) throw new StorageError("Too many queries are waiting.");
    this.#queuedJobs++;
    const result = this.#queue.then(() => job(this.source.manager));
    if (this.isSqlite) this.#queue = result.catch(() => {});
    try {
      return await result;
    } catch (cause) {
      // The driver's error holds the query's parameters, which may be secrets, so only its message goes on.
      throw new StorageError(describe(cause));
    } finally {
      this.#queuedJobs--;
    }
  }

  transaction<T>(job: Job<T>): Promise<T> {
    return this.run((manager) => (this.isSqlite ? immediateTransaction(manager, job) : manager.transaction(job)));
  }

  isWritable(): Promise<boolean> {
    return this.transaction((manager) => manager.query("SELECT 1")).then(
      () => true,
      () => false,
    );
  }

  async close(): Promise<void> {
    await this.#queue;
    if (this.source.isInitialized) await this.source.destroy();
  }
}

/** Options for a read whose rows stay unchanged until the transaction ends. SQLite's transaction already holds them. */
export function forUpdate(manager: EntityManager): Pick<FindOneOptions, "lock"> {
  return manager.connection.options.type === "sqlite" ? {} : { lock: { mode: "pessimistic_write" } };
}

/** TypeORM's own transactions take the write lock late, and then fail at once if another process has written. */
async function immediateTransaction<T>(manager: EntityManager, job: Job<T>): Promise<T> {
  await manager.query("BEGIN IMMEDIATE");
  try {
    const result = await job(manager);
    await manager.query("COMMIT");
    return result;
  } catch (error) {
    // After some errors, such as a full disk, SQLite has already rolled back.
    await manager.query("ROLLBACK").catch(() => {});
    throw error;
  }
}

function describe(error: unknown): string {
  if (error instanceof AggregateError) return describe(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
