import { t } from "@colyseus/schema";
import { type Client, definePlugins, defineRoom, Room, RoomPlugin } from "colyseus";
import { afterEach, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import config from "../../src/app.config.ts";
import { defineGame } from "../../src/engine/game.ts";
import { MoveInput } from "../../src/engine/state.ts";
import { GameRoom, HorrorRoom, SurvivalRoom, TowerDefenseRoom } from "../../src/entry/server.ts";
import { PartyState } from "../../src/protocol/party-state.ts";
import { schemaOption } from "../../src/protocol/schema-hash.ts";
import { Characters } from "../../src/storage/entities.ts";
import { asAdmin } from "../server/operator.ts";
import { duel, field, stroll } from "../support/games.ts";
import { drop, entered, refusal, until } from "../support/players.ts";
import { MONITOR_PASSWORD, useServer } from "../support/server.ts";

class Guestbook extends RoomPlugin {
  names: string[] = [];
  override onJoin(client: Client) {
    this.names.push(client.auth.name);
  }
}

class HauntedHotel extends HorrorRoom {
  override plugins = definePlugins({ ...this.parts, guestbook: new Guestbook() });
  override messages = { ticks: () => this.ticks };
  ticks = 0;

  override async onCreate(setup: object) {
    await super.onCreate(setup);
    await this.setMetadata({ stars: 5 });
  }

  override tick() {
    this.ticks++;
    super.tick();
  }
}

const Aim = MoveInput.extend(
  { fire: t.boolean().default(false), aim: t.angle(), weapon: t.string().default("bow") },
  "Aim",
);
const shots: unknown[] = [];
const range = defineGame({
  ...stroll,
  name: "range",
  Input: Aim,
  characterSchema: z.object({ coins: z.int() }),
  join: (_world, player, { options }: any) => (options.hat === "crown" ? "no-royalty" : void player),
  input: (_world, player, { fire, aim, weapon }) => void (fire && shots.push({ x: player.x, aim, weapon })),
});

const harness = useServer({
  games: [duel, range],
  maps: [field],
  rooms: { ...config.rooms, hotel: defineRoom(HauntedHotel) },
});
afterEach(async () => {
  vi.restoreAllMocks();
  await harness.colyseus.cleanup();
});

it.each([
  ["tower_defense", TowerDefenseRoom],
  ["horror", HorrorRoom],
  ["survival", SurvivalRoom],
  ["duel", GameRoom],
])("serves %s in a Colyseus room that runs on its simulation interval", async (name, RoomClass) => {
  const interval = vi.spyOn(GameRoom.prototype, "setSimulationInterval");
  const room = await harness.colyseus.createRoom<GameRoom>(name, { private: true });
  expect([room instanceof RoomClass, Object.getPrototypeOf(GameRoom)]).toEqual([true, Room]);
  expect(interval).toHaveBeenCalledExactlyOnceWith(expect.any(Function), 50);

  const client = await harness.colyseus.connectTo(room);
  await harness.colyseus.connectTo(room);
  await room.waitForNextPatch();
  await until(() => client.state.players.size === 2);
  const apply = vi.spyOn(room.match, "apply");
  await room.waitForNextSimulationTick();
  expect(apply.mock.calls.filter(([event]) => event.type === "tick")).toHaveLength(1);
});

it("can be subclassed, with messages, plugins, metadata and a tick of its own", async () => {
  const room = await harness.colyseus.createRoom<HauntedHotel>("hotel");
  const { sdk } = await harness.colyseus.signIn("Ada");
  const client = await entered(sdk.joinById(room.roomId));
  await harness.colyseus.connectTo(room);
  await room.waitForNextSimulationTick();
  expect(await client.request("ticks")).toBeGreaterThan(0);
  expect(room.plugins.guestbook.names[0]).toBe("Ada");
  await client.request("start", {});
  await until(() => client.state.phase === "playing");

  const { columns, rooms } = (await harness.call("/monitor/api", { headers: asAdmin(MONITOR_PASSWORD) })).body;
  expect(columns).toContainEqual({ metadata: "names" });
  expect(rooms).toMatchObject([
    { name: "hotel", metadata: { stars: 5, names: expect.stringMatching(/^Ada, Guest \d+$/) } },
  ]);
});

it("gives the rules a game's own input fields, in order with the movement, and no faster than 20 a second", async () => {
  const room = await harness.colyseus.createRoom<GameRoom>("range");
  const client = await harness.colyseus.connectTo(room);
  for (let tick = 0; tick < 10; tick++) await room.waitForNextSimulationTick();
  const input = client.input<any>();
  for (const change of [{ moveX: 100 }, { fire: true, aim: 1.25 }, { weapon: "창" }, { fire: false }]) {
    Object.assign(input.data, change);
    input.send();
  }
  await until(() => shots.length === 2);
  expect(shots.splice(0)).toEqual([
    { x: 580, aim: input.data.aim, weapon: "bow" },
    { x: 595, aim: input.data.aim, weapon: "창" },
  ]);

  const startTick = room.match.world.tick;
  Object.assign(input.data, { moveX: 0, fire: true });
  for (let count = 0; count < 30; count++) input.send();
  await client.request("earn", {});
  await room.waitForNextSimulationTick();
  expect(shots.length).toBeGreaterThan(0);
  expect(shots.length).toBeLessThanOrEqual(10 + room.match.world.tick - startTick);
});

it("refuses a payload that JSON cannot carry", async () => {
  const client = await harness.colyseus.connectTo(await harness.colyseus.createRoom("range"));
  const answers = [
    { n: Number.NaN },
    { when: new Date(0) },
    { deep: [Uint8Array.of(1)] },
    { gone: undefined, list: [1] },
  ];
  expect(await Promise.all(answers.map((payload) => refusal(client, "earn", payload)))).toEqual([
    ...Array(3).fill("bad-payload"),
    "accepted",
  ]);
});

describe("turns away, and plays on without", () => {
  async function running() {
    const room = await harness.colyseus.createRoom<GameRoom>("range");
    const client = await harness.colyseus.connectTo(room);
    const isUndisturbed = async () => {
      expect(await refusal(client, "earn")).toBe("accepted");
      expect([room.state.players.size, room.match.participants.length]).toEqual([1, 1]);
      await until(() => room.seats.size === 1);
    };
    return { room, isUndisturbed, ...(await harness.colyseus.signIn()) };
  }

  it("a player whom the rules refuse", async () => {
    const { room, sdk, isUndisturbed } = await running();
    await expect(sdk.joinById(room.roomId, { hat: "crown" })).rejects.toThrow(/^no-royalty/);
    await isUndisturbed();
    await sdk.joinById(room.roomId);
  });

  it("a player whose character does not fit its schema, which is kept", async () => {
    const { room, sdk, id, isUndisturbed } = await running();
    const { database } = harness.server.services;
    const row = { game: "range", playerId: id, claimId: "", version: 1, claimedVersion: 0, data: '{"coins":"many"}' };
    await database.run((manager) => manager.insert(Characters, row));
    await expect(sdk.joinById(room.roomId)).rejects.toThrow(/^damaged-character/);
    await isUndisturbed();
    expect(await database.run((manager) => manager.countBy(Characters, { data: row.data }))).toBe(1);
  });
});

it("refuses a client that was built for another schema, wherever it comes in", async () => {
  const known = [duel, { name: "party", State: PartyState }];
  const [current, outdated] = [schemaOption(known), schemaOption([{ name: "duel", State: stroll.State }, known[1]!])];
  const { sdk, token } = await harness.colyseus.signIn();
  await expect(sdk.joinOrCreate("duel", { schema: outdated })).rejects.toThrow("client-outdated");
  await expect(sdk.joinOrCreate("ranked", { game: "duel", schema: outdated })).rejects.toThrow("client-outdated");
  const party = await entered(sdk.create("party", { schema: outdated }));
  expect(await refusal(party, "queue", { game: "duel" })).toBe("client-outdated");
  await drop(await entered(sdk.joinOrCreate("duel", { schema: current })));
  const rejoin = async (schema: string) => (await harness.call("/api/me/rejoin", { token, body: { schema } })).status;
  expect([await rejoin(outdated), await rejoin(current)]).toEqual([409, 200]);
});
