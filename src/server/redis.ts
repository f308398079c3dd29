import { once } from "node:events";
import { RedisDriver } from "@colyseus/redis-driver";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { describe } from "../storage/describe.ts";

const RECONNECT_MS = 250;
const KEEP_ALIVE_MS = 5000;
const START_WAIT_MS = 5000;

/**
 * One connection serves the presence, the driver and the locks. Redis answers it in order, so listings that are
 * read under a lock are never older than the lock.
 */
export async function connectRedis(url: string, log: Logger): Promise<Redis> {
  const redis = new Redis(url, {
    // Commands wait out an outage. The driver keeps a failed read for ever, which ends matchmaking until a restart.
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
    keepAlive: KEEP_ALIVE_MS,
  });
  redis.on("error", (error) => log.debug({ cause: describe(error) }, "redis"));
  try {
    await once(redis, "ready", { signal: AbortSignal.timeout(START_WAIT_MS) });
    return redis;
  } catch (cause) {
    redis.disconnect();
    const words = (cause as Error).name === "AbortError" ? "it does not answer." : describe(cause);
    throw new Error(`Cannot reach Redis at REDIS_URL: ${words}`);
  }
}

/** A room answers a client's `leave()` only once its listing is written, so during an outage that write is left queued. */
export class OutageProofDriver extends RedisDriver {
  constructor(
    redis: Redis,
    private readonly isReachable: () => boolean,
  ) {
    super(redis);
  }

  override async update(...change: Parameters<RedisDriver["update"]>): Promise<boolean> {
    const writing = super.update(...change);
    if (this.isReachable()) return writing;
    writing.catch(() => {});
    return true;
  }
}
