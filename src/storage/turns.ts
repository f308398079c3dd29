/** `"background"` is for saves, which can wait: while both kinds wait, they get every other turn. */
export type Lane = "foreground" | "background";

interface Waiter {
  start(): void;
  refuse(reason: unknown): void;
}

const MAX_WAITING = 5000;
const MAX_WAIT_MS = 30_000;

/** Lets a fixed number of jobs run at once. The rest wait in order, in two lanes. */
export class Turns {
  readonly #waiting = { foreground: new Set<Waiter>(), background: new Set<Waiter>() };
  #lastLane: Lane = "background";

  constructor(private free: number) {}

  /** A job whose signal is aborted while it waits never runs. */
  async run<T>(job: () => Promise<T>, lane: Lane, signal?: AbortSignal): Promise<T> {
    if (this.free > 0) this.free--;
    else await this.#wait(this.#waiting[lane], signal);
    try {
      return await job();
    } finally {
      this.#passOn();
    }
  }

  refuseWaiting(reason: unknown): void {
    for (const waiter of [...this.#waiting.foreground, ...this.#waiting.background]) waiter.refuse(reason);
  }

  #wait(queue: Set<Waiter>, signal?: AbortSignal): Promise<void> {
    if (queue.size >= MAX_WAITING) throw new Error("Too many queries are waiting.");
    const timer = setTimeout(() => waiter.refuse(new Error("A query waited too long for its turn.")), MAX_WAIT_MS);
    let waiter: Waiter;
    return new Promise<void>((resolve, reject) => {
      waiter = {
        start: () => queue.delete(waiter) && resolve(),
        refuse: (reason) => queue.delete(waiter) && reject(reason),
      };
      queue.add(waiter);
      signal?.addEventListener("abort", () => waiter.refuse(signal.reason));
    }).finally(() => clearTimeout(timer));
  }

  #passOn(): void {
    const otherLane = this.#lastLane === "foreground" ? "background" : "foreground";
    if (this.#waiting[otherLane].size > 0) this.#lastLane = otherLane;
    const [next] = this.#waiting[this.#lastLane];
    if (next) next.start();
    else this.free++;
  }
}
