import { matchMaker } from "colyseus";
import { boot } from "duskhold/testing";
import { afterAll, afterEach, expect, test } from "vitest";
import config from "../duskhold.config.ts";
import type { Lounge } from "../src/lounge.ts";

const colyseus = await boot(config);
afterEach(() => colyseus.cleanup());
afterAll(() => colyseus.shutdown());

test("two players meet in one match", async () => {
  await colyseus.sdk.joinOrCreate("coins");
  await colyseus.sdk.joinOrCreate("coins");
  expect(await matchMaker.query({ name: "coins" })).toMatchObject([{ clients: 2 }]);
});

test("the lounge counts who is there", async () => {
  const room = await colyseus.createRoom<Lounge>("lounge");
  await colyseus.connectTo(room);
  const second = await colyseus.connectTo(room);
  expect(second.state.online).toBe(2);
});
