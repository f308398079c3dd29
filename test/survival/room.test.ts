import { expect, it } from "vitest";
import { survival } from "../../src/games/survival/game.ts";
import { createItem } from "../../src/games/survival/items/ground.ts";
import { spawnMonster } from "../../src/games/survival/monsters/monsters.ts";
import { hurt } from "../../src/games/survival/players/survivors.ts";
import { countIn } from "../../src/games/survival/slots.ts";
import { lagProxy } from "../support/lag-proxy.ts";
import { entered, refusal, signIn, until } from "../support/players.ts";
import { commandAs, stopTicking, useServer } from "../support/server.ts";
import { clear, give, meadow, runWolfPast } from "./arena.ts";

const harness = useServer({
  games: [survival],
  maps: [meadow],
  routes(app, { signedIn, gifts }) {
    app.post("/gift", signedIn, async ({ player, body }, response) => {
      await gifts.send(player.id, "survival", body);
      response.json({});
    });
  },
});

async function pair() {
  const [ann, bob] = [await harness.guest(), await harness.guest()];
  const annRoom = await entered(ann.client.create("survival", { private: true, map: "meadow" }));
  const { match } = harness.roomOf(annRoom);
  clear(match.world);
  const bobRoom = await entered(bob.client.joinById(annRoom.roomId));
  return { ann, bob, annRoom, bobRoom, match };
}

it("takes a character type as a join option, and refuses one that does not exist", async () => {
  const { client, id } = await harness.guest();
  await expect(client.joinOrCreate("survival", { characterType: "wizard" })).rejects.toThrow("characterType");
  const room = await entered(client.joinOrCreate("survival", { characterType: "forager" }));
  expect([room.state.mapId, room.state.players.get(id).characterType]).toEqual(["wilds", "forager"]);
  await room.leave();
});

it("sends inventory and chest to their owner alone, and only the things that are near", async () => {
  const { ann, annRoom, bobRoom, match } = await pair();
  const far = { x: 5500, y: 2500 };
  const monster = spawnMonster(match.world, "slime", { x: 5000, y: 2500 });
  const itemId = createItem(match.world, { kind: "iron", count: 1 }, far);
  give(match.world, match.player(ann.id), "ember", 3);
  Object.assign(match.player(ann.id), far);
  await until(() => annRoom.state.items?.has(itemId) && bobRoom.state.players.get(ann.id).x === far.x);
  expect(annRoom.state.monsters.has(monster.id)).toBe(true);
  expect(countIn(annRoom.state.players.get(ann.id).inventory, "ember")).toBe(3);
  const { inventory, chest } = bobRoom.state.players.get(ann.id);
  expect(
    [inventory?.size, chest?.size, bobRoom.state.items?.size, bobRoom.state.monsters?.has(monster.id)].filter(Boolean),
  ).toEqual([]);

  Object.assign(match.player(ann.id), match.world.land.spawn);
  await until(() => !annRoom.state.items.has(itemId) && !annRoom.state.monsters.has(monster.id));
});

it("keeps a client's inventory true when a slot is emptied and refilled within one patch", async () => {
  const { ann, annRoom, match } = await pair();
  commandAs(harness.roomOf(annRoom), ann.id, "pickUp", commandAs(harness.roomOf(annRoom), ann.id, "drop", { slot: 1 }));
  commandAs(harness.roomOf(annRoom), ann.id, "drop", { slot: 0 });
  give(match.world, match.player(ann.id), "pie");
  const { inventory } = annRoom.state.players.get(ann.id);
  await expect.poll(() => inventory.toJSON()).toEqual(match.player(ann.id).inventory.toJSON());
});

it("gives one thing to one of two players who grab it together", async () => {
  const { annRoom, bobRoom, match } = await pair();
  const id = createItem(match.world, { kind: "ember", count: 1 }, match.players[0]);
  const answers = await Promise.all([annRoom, bobRoom, annRoom].map((room) => refusal(room, "pickUp", { id })));
  expect(answers.sort()).toEqual(["accepted", "not-found", "not-found"]);
  expect(match.players.map((player: any) => countIn(player.inventory, "ember")).sort()).toEqual([0, 1]);
});

it("takes a gift in play, passes over a malformed one, and has it just once on the next visit", async () => {
  const { ann, annRoom } = await pair();
  const embersIn = (room: typeof annRoom) => countIn(room.state.players.get(ann.id).inventory, "ember");
  for (const count of [-1, 3]) await harness.call("/gift", { token: ann.token, body: { kind: "ember", count } });
  await until(() => embersIn(annRoom) === 3);
  await annRoom.leave();
  await harness.call("/gift", { token: ann.token, body: { kind: "ember", count: 1 } });
  const next = await entered(ann.client.create("survival", { private: true, map: "meadow" }));
  await expect.poll(() => embersIn(next)).toBe(4);
});

it("does not let a quit undo a death", async () => {
  const { ann, annRoom, match } = await pair();
  hurt(match.world, match.player(ann.id), 100);
  await annRoom.leave();
  const again = await entered(ann.client.joinById(annRoom.roomId));
  expect(again.state.players.get(ann.id)).toMatchObject({ alive: false, hp: 0 });
  expect(await refusal(again, "attack")).toBe("dead");
});

it("stores nights as the score, ranks players by their best, and keeps the character when the core falls", async () => {
  const { ann, annRoom, match } = await pair();
  Object.assign(match.player(ann.id), { level: 9 });
  for (const [clockTicks, isNight] of [[3599, true] as const, [4799, false] as const]) {
    match.world.clockTicks = clockTicks;
    await until(() => annRoom.state.night === isNight);
  }
  match.state.coreHp = 0;
  await until(() => annRoom.state.phase === "over");
  const { body: record } = await harness.call(`/api/matches/${annRoom.state.matchId}`);
  expect(record).toMatchObject({ reason: "core-destroyed", players: Array(2).fill({ result: "loss", score: 1 }) });
  const { body: board } = await harness.call("/api/leaderboards/survival");
  expect(board.entries).toContainEqual(expect.objectContaining({ id: ann.id, value: 1 }));
  const next = await entered(ann.client.create("survival", { private: true }));
  expect(next.state.players.get(ann.id).level).toBe(9);
});

it("rewinds a swing by the round trip that the room measured", async () => {
  const proxy = await lagProxy(harness.url, 250);
  const { client, id } = await signIn(proxy.url);
  const room = await entered(client.create("survival", { private: true, map: "meadow" }));
  const server = harness.roomOf(room);
  const { match } = server;
  const me = match.player(id);
  await until(() => me.ping >= 250);

  // The ticks are given by hand from here on, so a busy machine cannot change where the wolf is.
  stopTicking(server);
  clear(match.world);
  expect(await room.request("attack", { facing: runWolfPast(match, me, 250) })).toMatchObject({ hits: 1 });
  proxy.close();
});
