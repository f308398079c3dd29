import { Client } from "@colyseus/sdk";
import { expect, it } from "vitest";
import { startShop } from "../server/start-shop.ts";
import { printed } from "../support/launch.ts";
import { call, entered, signIn, until } from "../support/players.ts";
import { scratchDir } from "../support/scratch.ts";
import { startPostgres } from "./support/postgres.ts";
import { startRedis } from "./support/redis.ts";

it("brings a purchase to a seat on another process, once, also when that process is killed", async () => {
  const [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
  const settings = { ...redis.settings, DATABASE_URL: await postgres.createDatabase(), DATA_DIR: scratchDir() };
  const host = await startShop(settings);
  const { client, id, token } = await signIn(host.url);
  const room = await entered(client.create("bank"));
  const other = await startShop(settings);
  const buy = () => call(other.url, "/shop/buy", { token, body: {} });
  await buy();
  await until(() => room.state.players.get(id).coins === 1);

  await Promise.all([buy(), buy(), buy().then(() => host.end("SIGKILL"))]);
  await printed(other, new RegExp(`ended ${room.state.matchId} server-lost`));
  const again = new Client(other.url);
  again.auth.token = token;
  await entered(again.create("bank"));
  const account = async () => (await call(other.url, "/shop/account", { token })).body;
  await expect.poll(account, { timeout: 20_000 }).toEqual({ purchases: 4, gifts: 0, coins: 4 });
});
