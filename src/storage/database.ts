import type { DataSource, EntityManager, FindOneOptions } from "typeorm";
import { createDataSource, type StorageSettings, sqliteFile } from "./data-source.ts";
import { describe } from "./describe.ts";
import { migrate } from "./migrate.ts";
import { inTransaction, type Job } from "./transaction.ts";

/** Any failure of the database, so that callers can answer "try again" without knowing the driver. */
export class StorageError extends Error {}

const MAX_QUEUED_JOBS = 5000;

/** The only way to the database. */
export class Database {
  #queue: Promise<unknown> = Promise.resolve();
  #queuedJobs = 0;
  #probe: Promise<boolean> | undefined;

  private constructor(readonly source: DataSource) {}

  /** Connects and migrates. */
  static async open(settings: StorageSettings): Promise<Database> {
    try {
      await migrate(settings);
      return new Database(await createDataSource(settings, "serving").initialize());
    } catch (cause) {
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
    return this.run(() => inTransaction(this.source, job));
  }

  /** Callers share one probe, since anyone may ask through `/health`. */
  isWritable(): Promise<boolean> {
    this.#probe ??= this.run((manager) => manager.query("UPDATE matches SET seed = seed WHERE id = ''"))
      .then(
        () => true,
        () => false,
      )
      .finally(() => {
        this.#probe = undefined;
      });
    return this.#probe;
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
