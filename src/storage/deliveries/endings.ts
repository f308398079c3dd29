import { randomUUID } from "node:crypto";
import type { Logger } from "pino";
import { type EntityManager, In, LessThanOrEqual } from "typeorm";
import { within } from "../../matchmaking/within.ts";
import type { Database } from "../database.ts";
import { type EndingRow, Endings } from "../entities.ts";
import { findMatch, type MatchSummary } from "../records/history.ts";

/** A process that is calling the hook keeps renewing this, so another takes over only when it has died or stalled. */
const LEASE_MS = 5000;
const MAX_CALL_MS = 60_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 3_600_000;
const MAX_CALLS_AT_ONCE = 100;

/** Call it in the transaction that ends the match. */
export async function queueEnding(manager: EntityManager, matchId: string): Promise<void> {
  await manager.insert(Endings, { id: randomUUID(), matchId, attempts: 0, dueAt: Date.now() });
}

/** Tells a hook of each queued ending until it has returned once. Any process may take any of them. */
export class EndingPost {
  readonly #calls = new Map<string, Promise<void>>();

  constructor(
    private readonly database: Database,
    private readonly hook: (match: MatchSummary) => unknown,
    private readonly log: Logger,
  ) {}

  /** Starts the calls that are due, without waiting for them. */
  async deliver(): Promise<void> {
    try {
      await this.#renewLeases();
      for (const ending of await this.#due()) {
        if (this.#calls.has(ending.id) || !(await this.#claim(ending))) continue;
        const call = this.#call(ending).catch((error) => this.#noteTrouble(error));
        this.#calls.set(
          ending.id,
          call.finally(() => this.#calls.delete(ending.id)),
        );
      }
    } catch (error) {
      this.#noteTrouble(error);
    }
  }

  async settled(): Promise<void> {
    await Promise.all(this.#calls.values());
  }

  async #renewLeases(): Promise<void> {
    if (this.#calls.size === 0) return;
    const where = { id: In([...this.#calls.keys()]), dueAt: LessThanOrEqual(Date.now() + LEASE_MS / 2) };
    await this.database.run((manager) => manager.update(Endings, where, { dueAt: Date.now() + LEASE_MS }));
  }

  /** First attempts go first, so that retries cannot crowd them out. */
  async #due(): Promise<EndingRow[]> {
    const take = MAX_CALLS_AT_ONCE - this.#calls.size;
    if (take <= 0) return [];
    const where = { dueAt: LessThanOrEqual(Date.now()) };
    return this.database.run((manager) =>
      manager.find(Endings, { where, order: { attempts: "ASC", dueAt: "ASC" }, take }),
    );
  }

  async #claim({ id, attempts }: EndingRow): Promise<boolean> {
    const { affected } = await this.database.run((manager) =>
      manager.update(Endings, { id, attempts }, { attempts: attempts + 1, dueAt: Date.now() + LEASE_MS }),
    );
    return affected === 1;
  }

  async #call({ id, matchId, attempts }: EndingRow): Promise<void> {
    const match = await findMatch(this.database, matchId);
    const call = async () => {
      if (match) await this.hook(match);
      return true;
    };
    try {
      if (!(await within(MAX_CALL_MS, call()))) throw new Error(`It took over ${MAX_CALL_MS} ms.`);
    } catch (error) {
      const retryMs = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** attempts);
      this.log.error({ err: error, matchId, retryMs }, "matchEnded failed, and will be called again");
      await this.database.run((manager) => manager.update(Endings, { id }, { dueAt: Date.now() + retryMs }));
      return;
    }
    await this.database.run((manager) => manager.delete(Endings, { id }));
  }

  #noteTrouble(error: unknown): void {
    this.log.debug({ cause: String(error) }, "ended matches could not be delivered");
  }
}
