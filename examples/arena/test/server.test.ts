import type { GameRoom } from "duskhold";
import { boot } from "duskhold/testing";
import { afterAll, afterEach, expect, test } from "vitest";
import config from "../duskhold.config.ts";
import type { ArenaState } from "../src/state.ts";

// Without the page, so that the tests need no build.
const colyseus = await boot({ ...config, publicDir: undefined });
afterEach(() => colyseus.cleanup());
afterAll(() => colyseus.shutdown());

test("the shop sells a weapon once, to a player who can pay, and it arrives in their match", async () => {
  const { id, sdk } = await colyseus.signIn("Ada");
  const buy = (weapon: string) =>
    sdk.http.post(`/shop/${weapon}`).then(
      ({ data }) => data,
      ({ message }) => message,
    );
  const room = await sdk.create<ArenaState>("arena", { bot: "easy" });
  room.onMessage("*", () => {});
  expect(await buy("scatter")).toContain("too-poor");
  expect(await buy("constructor")).toContain("not-for-sale");

  const { state } = colyseus.getRoomById<GameRoom<ArenaState>>(room.roomId);
  Object.assign(state.players.get(id) ?? {}, { experience: 220 });
  await expect.poll(async () => (await sdk.http.get("/shop")).data).toEqual({ balance: 220, owned: [] });
  expect(await buy("scatter")).toEqual({ balance: 170, owned: ["scatter"] });
  expect(await buy("scatter")).toContain("owned");
  expect(await buy("rail")).toContain("too-poor");
  await expect.poll(() => room.state.players.get(id)?.weapon).toBe("scatter");
});

test("team chat reaches the team, and all-chat everyone", async () => {
  const room = await colyseus.createRoom("arena");
  const [red, blue] = [await colyseus.connectTo(room), await colyseus.connectTo(room)];
  const [redHeard, blueHeard] = [red, blue].map((client) => {
    const lines: string[] = [];
    client.onMessage("chat", ({ text }) => lines.push(text));
    return lines;
  });
  await red.request("chat", { text: "go left", channel: "team" });
  await red.request("chat", { text: "good luck" });
  await expect.poll(() => [redHeard, blueHeard]).toEqual([["go left", "good luck"], ["good luck"]]);
});
