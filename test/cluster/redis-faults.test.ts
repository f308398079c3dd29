import { Redis } from "ioredis";
import { afterEach, beforeAll, expect, it } from "vitest";
import { call, entered, signIn, until } from "../support/players.ts";
import { scratchDir } from "../support/scratch.ts";
import { linkTo } from "./support/link.ts";
import { startRedis } from "./support/redis.ts";
import { buildRelease, startServer, type TestServer } from "./support/release.ts";

let release: string;
const servers: TestServer[] = [];
beforeAll(async () => {
  release = await buildRelease();
});
afterEach(() => Promise.all(servers.splice(0).map((server) => server.end())));

/** Two processes that reach Redis through one address, with a private room on each. */
async function cluster() {
  const redis = await startRedis();
  const link = await linkTo(redis.settings.REDIS_URL);
  const settings = { ...redis.settings, REDIS_URL: link.url, DATA_DIR: scratchDir() };
  servers.push(...(await Promise.all([startServer(release, settings), startServer(release, settings)])));
  const { url } = servers[0]!;
  const host = async () => (await entered((await signIn(url)).client.create("horror", { private: true }))).roomId;
  await until(async () => (await redis.ask((client) => client.hlen("duskhold:roll"))) === 2);
  const codes = [await host(), await host()];
  expect(new Set((await redis.listings()).map(({ processId }) => processId)).size).toBe(2);

  const join = async (path: string) =>
    (await call(url, `/matchmake/${path}`, { token: (await signIn(url)).token, body: {} })).status;
  const recovers = async () => {
    for (const path of ["joinOrCreate/survival", ...codes.map((code) => `joinById/${code}`)]) {
      await expect.poll(() => join(path), { interval: 500, timeout: 60_000 }).toBe(200);
    }
  };
  return { redis, link, url, join, recovers };
}

it("says to try again while Redis answers with errors, and makes matches again afterwards", async () => {
  const { redis, url, join, recovers } = await cluster();
  const [busy, operator] = [new Redis(redis.settings.REDIS_URL), new Redis(redis.settings.REDIS_URL)];
  await operator.config("SET", "lua-time-limit", "100");
  const script = busy.eval("while true do end", 0).catch(() => {});
  await until(() => operator.ping().then(() => false, Boolean));
  expect([await join("joinOrCreate/horror"), (await call(url, "/api/rooms")).status]).toEqual([503, 503]);
  await until(async () => (await call(url, "/health")).status === 503);
  await operator.script("KILL");
  await script;
  for (const client of [busy, operator]) client.disconnect();
  await recovers();
});

it.each(["is demoted", "goes silent"])("follows its address to a new primary when the old one %s", async (fate) => {
  const [{ redis, link, recovers }, next] = await Promise.all([cluster(), startRedis()]);
  if (fate === "goes silent") link.silence();
  link.mend(next.settings.REDIS_URL);
  if (fate === "is demoted")
    await redis.ask((client) => client.replicaof("127.0.0.1", new URL(next.settings.REDIS_URL).port));
  const startMs = performance.now();
  await until(async () => (await next.listings()).length >= 2, 60_000);
  await recovers();
  console.info(`Joins worked ${Math.round(performance.now() - startMs)} ms after the old primary ${fate}.`);
});
