import { once } from "node:events";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { describe } from "../../storage/describe.ts";

const RECONNECT_MS = 250;
const CONNECT_MS = 3000;
const KEEP_ALIVE_MS = 5000;
const START_WAIT_MS = 5000;

/**
 * One connection serves the presence, the listings and the locks. Redis answers it in order, so listings that are
 * read under a lock are never older than the lock.
 */
export async function connectRedis(url: string, log: Logger): Promise<Redis> {
  const redis = new Redis(url, {
    // Commands wait out an outage, since Colyseus leaves most failures of its presence unhandled.
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
    connectTimeout: CONNECT_MS,
    disconnectTimeout: RECONNECT_MS,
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

/** The presence has a second connection, for subscriptions. After a failover both must go to the new primary. */
export class ReconnectingPresence extends RedisPresence {
  async ping(): Promise<void> {
    await this.sub.ping();
  }

  reconnect(): void {
    for (const connection of [this.pub, this.sub]) connection.disconnect(true);
  }
}
