import { setTimeout as sleep } from "node:timers/promises";
import type { Presence } from "@colyseus/core";

/** A lock whose holder has died frees itself after this long. */
const HOLD_SECONDS = 5;
const POLL_MS = 5;

/** Named locks: a queue within this process, and the shared presence between processes. */
export class Locks {
  readonly #tails = new Map<string, Promise<unknown>>();

  constructor(private readonly shared?: Presence) {}

  hold<T>(name: string, work: () => Promise<T>): Promise<T> {
    const result = (this.#tails.get(name) ?? Promise.resolve()).then(() => this.#holdShared(`lock:${name}`, work));
    const tail = result
      .catch(() => {})
      .then(() => {
        if (this.#tails.get(name) === tail) this.#tails.delete(name);
      });
    this.#tails.set(name, tail);
    return result;
  }

  async #holdShared<T>(key: string, work: () => Promise<T>): Promise<T> {
    const { shared } = this;
    if (!shared) return work();
    let waitingSinceMs = performance.now();
    while (!(await shared.hset(key, "held", "1"))) {
      // The holder may have died between taking the lock and giving it an expiry.
      if (performance.now() - waitingSinceMs > 2 * HOLD_SECONDS * 1000) {
        await shared.del(key);
        waitingSinceMs = performance.now();
      }
      await sleep(POLL_MS);
    }
    await shared.expire(key, HOLD_SECONDS);
    try {
      return await work();
    } finally {
      await shared.del(key);
    }
  }
}
