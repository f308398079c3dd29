import { Redis } from "ioredis";
import { launch, printed, type Running } from "../../support/launch.ts";
import { scratchDir } from "../../support/scratch.ts";
import { freePorts } from "./ports.ts";
import { program } from "./programs.ts";

/** A Redis of the test's own. It comes back empty, or from the last `SAVE`. */
export async function startRedis() {
  const port = await freePorts();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--dir", scratchDir(), "--save", ""];
  const url = `redis://127.0.0.1:${port}`;
  let server: Running;
  const redis = {
    settings: { REDIS_URL: url, JWT_SECRET: "a secret for the cluster tests" },
    async start() {
      server = launch(program("redis-server"), args);
      await printed(server, /Ready to accept connections/);
    },
    stop: () => server.end(),
    signal: (signal: NodeJS.Signals) => server.child.kill(signal),
    async ask<T>(question: (client: Redis) => Promise<T>): Promise<T> {
      const client = new Redis(url);
      return question(client).finally(() => client.disconnect());
    },
    /** The ids of the rooms that list this player's seat. */
    async seatsOf(playerId: string): Promise<string[]> {
      const places = await redis.ask((client) => client.zrange(`duskhold:index:seat:${playerId}`, 0, -1));
      return places.map((place) => place.split("@")[0]!);
    },
    /** Straight from Redis, where the server's own view would hide a dead process's leftovers. */
    async listings(): Promise<any[]> {
      return (await redis.ask((client) => client.hvals("duskhold:listings"))).map((text) => JSON.parse(text));
    },
  };
  await redis.start();
  return redis;
}

export type TestRedis = Awaited<ReturnType<typeof startRedis>>;
