import { beforeAll, beforeEach } from "vitest";
import { call, until } from "../../support/players.ts";
import { scratchDir } from "../../support/scratch.ts";
import { startRedis, type TestRedis } from "./redis.ts";
import { buildRelease, startServer, type TestServer } from "./release.ts";

/** Two processes on one Redis and one SQLite file. A process that a test ends is replaced before the next. */
export function useTwoProcesses() {
  const pair = {} as { redis: TestRedis; servers: TestServer[]; urls: [string, string] };
  let start: () => Promise<TestServer>;
  beforeAll(async () => {
    const [release, redis] = await Promise.all([buildRelease(), startRedis()]);
    const settings = { ...redis.settings, DATA_DIR: scratchDir() };
    start = () => startServer(release, settings);
    Object.assign(pair, { redis, servers: await Promise.all([start(), start()]) });
  });
  beforeEach(async () => {
    const isRunning = ({ child }: TestServer) => child.exitCode === null && child.signalCode === null;
    pair.servers = await Promise.all(pair.servers.map((server) => (isRunning(server) ? server : start())));
    pair.urls = pair.servers.map(({ url }) => url) as [string, string];
    for (const url of pair.urls) await until(async () => (await call(url, "/health")).status === 200);
  });
  return {
    pair,
    /** The process that has this room, and the other one. */
    async hostOf({ roomId }: { roomId: string }): Promise<[TestServer, TestServer]> {
      const { publicAddress } = (await pair.redis.listings()).find((listing) => listing.roomId === roomId);
      const [first, second] = pair.servers as [TestServer, TestServer];
      return first.url === `http://${publicAddress}` ? [first, second] : [second, first];
    },
  };
}
