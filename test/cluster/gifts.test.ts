import { expect, it } from "vitest";
import { startShop } from "../server/start-shop.ts";
import { call, entered, rejoined, signIn, until } from "../support/players.ts";
import { scratchDir } from "../support/scratch.ts";
import { followed } from "./support/following.ts";
import { startPostgres } from "./support/postgres.ts";
import { startRedis } from "./support/redis.ts";

it("brings a purchase to a seat on another process, once, also through a handover and a kill", async () => {
  const [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
  const settings = { ...redis.settings, DATABASE_URL: await postgres.createDatabase(), DATA_DIR: scratchDir() };
  const host = await startShop(settings);
  const guest = await signIn(host.url);
  const { client, id, token } = guest;
  const room = await entered(client.create("bank"));
  const other = await startShop(settings);
  const buy = ({ url } = other) => call(url, "/shop/buy", { token, body: {} });
  await buy();
  await until(() => room.state.players.get(id).coins === 1);

  await Promise.all([buy(), buy(), buy().then(() => host.child.kill("SIGTERM"))]);
  const moved = await followed(guest, room);
  const last = await startShop(settings);
  await until(() => moved.state.players.get(id).coins === 4);
  expect(await host.exited).toBe(0);

  await Promise.all([buy(last), buy(last), buy(last).then(() => other.end("SIGKILL"))]);
  const resumed = await rejoined(last.url, guest);
  expect(resumed.state.matchId).toBe(room.state.matchId);
  const account = async () => (await call(last.url, "/shop/account", { token })).body;
  await expect.poll(account, { timeout: 20_000 }).toEqual({ purchases: 7, gifts: 0, coins: 7 });
  await until(() => resumed.state.players.get(id).coins === 7);
});
