import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import { Refused } from "../protocol/refusals.ts";

/** A lock whose holder has died or stalled frees itself after this long. */
const LEASE_MS = 4000;
const RENEW_MS = 1000;
const POLL_MS = 5;
const MAX_WAITING = 10_000;
/** A holder that stalled past its lease must not touch the lock of the next. An expiry of 0 deletes. */
const EXPIRE_IF_HELD = "if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('pexpire', KEYS[1], ARGV[2]) end";

/** Named locks: a queue within this process, and a lease in Redis between processes. */
export class Locks {
  readonly #tails = new Map<string, Promise<unknown>>();
  #waiting = 0;

  constructor(private readonly redis?: Redis) {}

  async hold<T>(name: string, work: () => Promise<T>): Promise<T> {
    if (this.#waiting >= MAX_WAITING) throw new Refused("server-busy");
    this.#waiting++;
    const result = (this.#tails.get(name) ?? Promise.resolve()).then(() => this.#lease(`duskhold:lock:${name}`, work));
    const tail = result
      .catch(() => {})
      .then(() => {
        this.#waiting--;
        if (this.#tails.get(name) === tail) this.#tails.delete(name);
      });
    this.#tails.set(name, tail);
    return result;
  }

  async #lease<T>(key: string, work: () => Promise<T>): Promise<T> {
    const { redis } = this;
    if (!redis) return work();
    const holder = randomUUID();
    const expireIn = (ms: number): void => void redis.eval(EXPIRE_IF_HELD, 1, key, holder, ms).catch(() => {});
    while (!(await redis.set(key, holder, "PX", LEASE_MS, "NX"))) await sleep(POLL_MS);
    const renewal = setInterval(expireIn, RENEW_MS, LEASE_MS);
    try {
      return await work();
    } finally {
      clearInterval(renewal);
      expireIn(0);
    }
  }
}
