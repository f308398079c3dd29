import { TICK_MS } from "../engine/time.ts";

/** About 10 ms of work, so that inputs and joins are read between batches. */
const ROOMS_A_BATCH = 50;

interface Batch {
  ticks: Set<() => void>;
  timer: NodeJS.Timeout;
}

/** Ticks rooms in batches. Waking the process, with cold caches, for each room on its own costs as much as its rules. */
export class Metronome {
  readonly #batches = new Set<Batch>();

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
    const ticks = new Set<() => void>();
    const batch = { ticks, timer: setInterval(() => ticks.forEach((tick) => void tick()), TICK_MS) };
    this.#batches.add(batch);
    return batch;
  }
}
