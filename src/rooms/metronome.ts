import { TICK_MS } from "../engine/time.ts";

/** Several milliseconds of work. */
const ROOMS_A_BATCH = 50;

interface Batch {
  ticks: Set<() => void>;
  timer: NodeJS.Timeout;
}

/** Ticks rooms in batches. Waking the process, with cold caches, for each room on its own costs as much as its rules. */
export class Metronome {
  readonly #batches = new Set<Batch>();
  readonly #due = new Set<Batch>();

  /** Returns the function that stops it. */
  add(tick: () => void): () => void {
    const batch = [...this.#batches].find(({ ticks }) => ticks.size < ROOMS_A_BATCH) ?? this.#newBatch();
    batch.ticks.add(tick);
    return () => {
      batch.ticks.delete(tick);
      if (batch.ticks.size > 0) return;
      clearInterval(batch.timer);
      this.#batches.delete(batch);
    };
  }

  #newBatch(): Batch {
    const batch: Batch = { ticks: new Set(), timer: setInterval(() => this.#enqueue(batch), TICK_MS) };
    this.#batches.add(batch);
    return batch;
  }

  #enqueue(batch: Batch): void {
    if (this.#due.size === 0) setImmediate(() => this.#runNext());
    this.#due.add(batch);
  }

  /** One batch for each turn of the event loop. Node runs all due timers in one, which starves sockets and queries. */
  #runNext(): void {
    const [batch] = this.#due;
    if (!batch) return;
    this.#due.delete(batch);
    if (this.#due.size > 0) setImmediate(() => this.#runNext());
    for (const tick of batch.ticks) tick();
  }
}
