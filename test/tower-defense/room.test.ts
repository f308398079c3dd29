import { expect, it } from "vitest";
import { towerDefense } from "../../src/games/tower-defense/game.ts";
import { entered, refusal, until } from "../support/players.ts";
import { useServer } from "../support/server.ts";
import { freeSpot } from "./duel.ts";

const harness = useServer({ games: [towerDefense] });

it("two SDK clients are paired, see each other build and send, and find the result stored", async () => {
  const [ann, bob] = [await harness.guest(), await harness.guest()];
  const annRoom = await entered(ann.client.joinOrCreate("tower_defense"));
  expect(await refusal(annRoom, "send", { kind: "grunt" })).toBe("not-playing");
  const bobRoom = await entered(bob.client.joinOrCreate("tower_defense"));
  await until(() => annRoom.state.phase === "playing");

  const spot = freeSpot(harness.roomOf(annRoom).match.world.lanes[0]);
  const { towerId }: any = await annRoom.request("build", { kind: "cannon", ...spot });
  await annRoom.request("send", { kind: "grunt" });
  await until(() => bobRoom.state.players.get(bob.id).monsters.size > 0);
  expect(bobRoom.state.players.get(ann.id).towers.get(towerId).toJSON()).toMatchObject({ kind: "cannon", ...spot });
  expect(await refusal(bobRoom, "sell", { towerId })).toBe("no-such-tower");

  await bobRoom.request("surrender", {});
  await until(() => annRoom.state.phase === "over");
  expect((await harness.call(`/api/matches/${annRoom.state.matchId}`)).body).toMatchObject({
    reason: "surrender",
    players: expect.arrayContaining([
      expect.objectContaining({ id: ann.id, result: "win" }),
      expect.objectContaining({ id: bob.id, result: "loss" }),
    ]),
  });
});

it("a practice match is unrated, and its bot is marked and builds", async () => {
  const { client } = await harness.guest();
  const room = await entered(client.create("tower_defense", { bot: "hard" }));
  const bot = [...room.state.players.values()].find((player) => player.bot);
  expect([room.state.rated, bot.towers.size]).toEqual([false, 5]);
  await until(() => bot.towers.size > 5);
});

it("the tables are served", async () => {
  const { body } = await harness.call("/api/content/tower_defense");
  expect(body.towers.arrow.tiers[0].cost).toBe(100);
});
