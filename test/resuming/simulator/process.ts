import { setImmediate as nextTurn } from "node:timers/promises";
import { pino } from "pino";
import type { Random } from "../../../src/engine/random.ts";
import { LogWriter } from "../../../src/resuming/log-writer.ts";
import { type Database, StorageError } from "../../../src/storage/database.ts";
import { GiftPost } from "../../../src/storage/deliveries/gift-post.ts";
import { Journal } from "../../../src/storage/journal.ts";

export const silent = pino({ level: "silent" });
const running = new Set<Promise<unknown>>();
let spooledCount = 0;

export function track<T>(work: Promise<T>): Promise<T> {
  running.add(work);
  return work.finally(() => running.delete(work));
}

/** Resolves when no process can do anything more without a tick, a timer or being woken. */
export async function settle(): Promise<void> {
  do {
    await Promise.allSettled(running);
    await nextTurn();
  } while (running.size > 0);
}

/** A process's storage, over a connection that fails, and that can stop for good or for a while at any write. */
export class SimulatedProcess {
  readonly database: Database;
  readonly journal: Journal;
  readonly logWriter: LogWriter;
  readonly giftPost: GiftPost;
  /** The share of writes that fail, half of them after their commit. */
  failureRate = 0;
  /** This many of the next writes fail before they begin. */
  refusals = 0;
  /** It halts when this has counted down, which it does before and after each write. */
  fuse = Infinity;
  failedWrites = 0;
  /** Whatever was under way when it halted. */
  #suspended: (() => void)[] | undefined;

  /** `files` is its machine's spool, which outlives it. */
  constructor(
    readonly id: string,
    private readonly real: Database,
    files: Map<string, string>,
    private readonly random: Random,
  ) {
    this.database = {
      queuesEndings: real.queuesEndings,
      isWritable: async () => this.refusals === 0,
      run: (job: any) => this.#unlessHalted(() => real.run(job)),
      transaction: (job: any) => this.#write(job),
    } as Database;
    const spool: any = {
      add: (record: object) =>
        this.#unlessHalted(async () => {
          const name = String(++spooledCount);
          files.set(name, JSON.stringify(record));
          return name;
        }),
      names: async () => [...files.keys()],
      read: async (name: string) => (files.has(name) ? JSON.parse(files.get(name)!) : undefined),
      remove: (name: string) => this.#unlessHalted(async () => files.delete(name)),
    };
    this.journal = new Journal(this.database, spool, silent);
    this.logWriter = new LogWriter(this.database, () => id, silent);
    this.giftPost = new GiftPost(this.database, silent);
  }

  get isHalted(): boolean {
    return this.#suspended !== undefined;
  }

  get isInMidWrite(): boolean {
    return Boolean(this.#suspended?.length);
  }

  halt(): void {
    this.#suspended ??= [];
  }

  wake(): void {
    const suspended = this.#suspended ?? [];
    this.#suspended = undefined;
    this.fuse = Infinity;
    for (const goOn of suspended) goOn();
  }

  async #write(job: any): Promise<unknown> {
    const luck = this.random.int(0, 999) / 1000;
    const isRefused = this.refusals > 0 || luck < this.failureRate / 2;
    this.refusals = Math.max(0, this.refusals - 1);
    if (--this.fuse === 0) this.halt();
    const result = await this.#unlessHalted(async () => (isRefused ? undefined : this.real.transaction(job)));
    if (--this.fuse === 0) this.halt();
    await this.#unlessHalted(async () => {});
    if (!isRefused && luck >= this.failureRate) return result;
    this.failedWrites++;
    throw new StorageError("a simulated failure");
  }

  async #unlessHalted<T>(work: () => Promise<T>): Promise<T> {
    if (this.#suspended) await new Promise<void>((resolve) => this.#suspended!.push(resolve));
    return track(work());
  }
}
