import { beforeAll, beforeEach } from "vitest";
import { call, until } from "../../support/players.ts";
import { scratchDir } from "../../support/scratch.ts";
import { startPostgres } from "./postgres.ts";
import { startRedis, type TestRedis } from "./redis.ts";
import { buildRelease, startServer, type TestServer } from "./release.ts";

/**
 * Two processes on one Redis. They share a data folder with SQLite, and have one each with PostgreSQL.
 * A process that a test ends is replaced before the next.
 */
export function useTwoProcesses(database: "sqlite" | "postgres" = "sqlite") {
  const pair = {} as {
    release: string;
    redis: TestRedis;
    databaseUrl: string;
    servers: TestServer[];
    urls: [string, string];
  };
  const sharedDir = scratchDir();
  function start(args: string[] = []) {
    const storage: Record<string, string> =
      database === "sqlite" ? { DATA_DIR: sharedDir } : { DATABASE_URL: pair.databaseUrl, DATA_DIR: scratchDir() };
    return startServer(pair.release, { ...pair.redis.settings, ...storage }, args);
  }
  beforeAll(async () => {
    const [release, redis, databaseUrl] = await Promise.all([
      buildRelease(),
      startRedis(),
      database === "postgres" ? startPostgres().then((postgres) => postgres.createDatabase()) : "",
    ]);
    Object.assign(pair, { release, redis, databaseUrl });
    pair.servers = await Promise.all([start(), start()]);
  });
  beforeEach(async () => {
    const isRunning = ({ child }: TestServer) => child.exitCode === null && child.signalCode === null;
    pair.servers = await Promise.all(pair.servers.map((server) => (isRunning(server) ? server : start())));
    pair.urls = pair.servers.map(({ url }) => url) as [string, string];
    for (const url of pair.urls) await until(async () => (await call(url, "/health")).status === 200);
  });
  return {
    pair,
    start,
    /** The process that has this room, and the other one. */
    async hostOf({ roomId }: { roomId: string }): Promise<[TestServer, TestServer]> {
      const { publicAddress } = (await pair.redis.listings()).find((listing) => listing.roomId === roomId);
      const [first, second] = pair.servers as [TestServer, TestServer];
      return first.url === `http://${publicAddress}` ? [first, second] : [second, first];
    },
  };
}
