import { expect, it } from "vitest";
import { CLOSE_CODES } from "../../src/protocol/refusals.ts";
import { startShop } from "../server/start-shop.ts";
import { adminOf } from "../support/admin.ts";
import { call, entered, nextMessage, signIn, until } from "../support/players.ts";
import { scratchDir } from "../support/scratch.ts";
import { MONITOR_PASSWORD } from "../support/server.ts";
import { startRedis } from "./support/redis.ts";

it("shows every process, and reaches a player on another one while Redis is away", async () => {
  const redis = await startRedis();
  const settings = { ...redis.settings, DATA_DIR: scratchDir(), MONITOR_PASSWORD };
  const host = await startShop(settings);
  const { client, id, token } = await signIn(host.url);
  const room = await entered(client.create("bank"));
  const admin = adminOf(await startShop(settings));
  await until(async () => (await admin("/overview")).body.processes.length === 2);

  await redis.stop();
  await admin("/announcement", { body: { text: "Hello" } });
  expect((await nextMessage(room, "announcement")).text).toBe("Hello");
  await admin(`/players/${id}/ban`, { body: { reason: "Cheating" } });
  expect(await room.closed).toBe(CLOSE_CODES.banned);
  expect((await call(host.url, "/api/me", { token })).body).toMatchObject({ error: "banned", reason: "Cheating" });
});
