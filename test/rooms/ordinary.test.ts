import { schema, t } from "@colyseus/schema";
import { type Client, definePlugins, defineRoom, LobbyRoom, Protocol, Room, RoomPlugin, ServerError } from "colyseus";
import { expect, it, vi } from "vitest";
import { asAdmin } from "../server/operator.ts";
import { field, stroll } from "../support/games.ts";
import { entered, messages, nextMessage, refusal, until } from "../support/players.ts";
import { MONITOR_PASSWORD, useServer } from "../support/server.ts";

const LoungeState = schema(
  { topic: t.string().default(""), guests: t.map("string"), x: t.number().default(0) },
  "LoungeState",
);
const Step = schema({ dx: t.float32().default(0) }, "Step");

class Greeter extends RoomPlugin {
  override onJoin(client: Client) {
    client.send("welcome", {});
  }
}

class Lounge extends Room {
  override state = new LoungeState();
  override maxClients = 3;
  override plugins = definePlugins({ greeter: new Greeter() });
  override inputs = this.defineInput(Step);
  breaksIn = "";
  override messages = {
    whoAmI: (client: Client) => client.auth,
    explode() {
      throw new Error("a secret in /srv");
    },
    async explodeLater() {
      throw new Error("a secret in /srv");
    },
  };

  static override async onAuth(_token: string, options: any) {
    if (options.password === "wrong") throw new ServerError(400, "That is not the password.");
    return options.password === "none" ? false : { vip: options.password === "gold", id: "someone-else" };
  }

  override async onCreate(options: any) {
    this.state.topic = `${options.topic} with ${options.music}`;
    await this.setMetadata({ ...this.metadata, seats: 7, phase: 1 });
    this.clock.setInterval(() => this.breakIf("timer"), 10);
    this.setSimulationInterval(() => {
      for (const { sessionId } of this.clients) for (const { dx } of this.inputs.get(sessionId)) this.state.x += dx;
      this.breakIf("tick");
    }, 20);
  }

  override onJoin(client: Client, options: any) {
    if (options.trips) throw new Error("a secret in /srv");
    this.state.guests.set(client.auth.id, client.auth.name);
  }

  override onBeforePatch() {
    this.breakIf("patch");
  }

  breakIf(place: string) {
    if (this.breaksIn === place) throw new Error("a bug");
  }
}

class Door extends Room {
  override onAuth(_client: Client, options: any) {
    return options.knocks && { knocked: true };
  }
}

/** Rewinding in both modes puts two time stamps before each input. */
class Range extends Lounge {
  override async onCreate(options: any) {
    await super.onCreate(options);
    const rewind = this.allowRewindState();
    for (const mode of ["snapshot", "reckon"] as const) rewind.attach(new LoungeState(), { fields: ["x"], mode });
  }
}

const harness = useServer({
  games: [stroll],
  maps: [field],
  timeouts: { acknowledge: 2 },
  rooms: {
    lounge: defineRoom(Lounge, { music: "jazz" }).filterBy(["topic"]).sortBy({ clients: -1 }).enableRealtimeListing(),
    lobby: defineRoom(LobbyRoom),
    door: defineRoom(Door),
    range: defineRoom(Range),
  },
});

async function lounge(options: object, method: "joinOrCreate" | "create" | "join" = "joinOrCreate") {
  const guest = await harness.guest();
  const room = await entered(guest.client[method]("lounge", options));
  return { ...guest, room, server: harness.colyseus.getRoomById<Lounge>(room.roomId) };
}

it("runs its plugins from the first room on, with the client's options under the server's", async () => {
  const { id, name, room } = await lounge({ topic: "cats", music: "noise", password: "gold" });
  await nextMessage(room, "welcome");
  expect(room.state.topic).toBe("cats with jazz");
  expect(await room.request("whoAmI")).toEqual({ id, name, vip: true });
});

it("matches by its filter and its order, up to its size", async () => {
  const [quiet, lively] = [await lounge({ topic: "tea" }, "create"), await lounge({ topic: "tea" }, "create")];
  await entered((await harness.guest()).client.joinById(lively.room.roomId));
  expect((await lounge({ topic: "tea" })).room.roomId).toBe(lively.room.roomId);
  expect((await lounge({ topic: "tea" })).room.roomId).toBe(quiet.room.roomId);
  await expect((await harness.guest()).client.joinById(lively.room.roomId)).rejects.toThrow("room-full");
  await expect(lounge({ topic: "coffee" }, "join")).rejects.toThrow("room-not-found");
});

it("is no seat, and its metadata does not disturb the games", async () => {
  const { client, token } = await lounge({ topic: "both" });
  const game = await entered(client.joinOrCreate("stroll"));
  await entered(client.create("lounge", {}));
  expect((await harness.call("/api/me/seat", { token })).body.seat.roomId).toBe(game.roomId);
  expect((await harness.call("/api/rooms")).body.rooms.map((room: any) => room.game)).toEqual(["stroll"]);
  expect((await harness.call("/api/rooms?game=lounge")).body.rooms).toEqual([]);
  const { rooms } = (await harness.call("/monitor/api", { headers: asAdmin(MONITOR_PASSWORD) })).body;
  expect(rooms).toContainEqual(
    expect.objectContaining({ name: "lounge", metadata: expect.objectContaining({ topic: "both" }) }),
  );
});

it("needs a signed-in player, and then its own onAuth, static or not", async () => {
  expect((await harness.call("/matchmake/joinOrCreate/lounge", { body: {} })).body.error).toBe("not-signed-in");
  await expect(lounge({ password: "none" })).rejects.toThrow("not-admitted");
  await expect(lounge({ password: "wrong" })).rejects.toThrow("That is not the password.");
  const { client, id, name } = await harness.guest();
  await expect(client.create("door")).rejects.toThrow("not-admitted");
  const { roomId } = await client.create("door", { knocks: true });
  expect(harness.colyseus.getRoomById(roomId).clients[0]!.auth).toEqual({ id, name, knocked: true });
});

it("is listed live in a LobbyRoom, which shows no game's players and survives a bad filter", async () => {
  await entered((await harness.guest()).client.joinOrCreate("stroll"));
  const lobby = (await (await harness.guest()).client.joinOrCreate("lobby")) as any;
  lobby.inbox = [];
  lobby.onMessage("*", (type: string, payload: unknown) => lobby.inbox.push({ type, payload }));
  lobby.send("filter", null);
  expect((await nextMessage(lobby, "rooms")).map((room: any) => room.name)).not.toContain("stroll");
  const { room } = await lounge({ topic: "news" });
  await until(() => messages(lobby, "+").some(([roomId]) => roomId === room.roomId));
  await room.leave();
  await until(() => messages(lobby, "-").includes(room.roomId));

  const bare = await (await harness.guest()).client.create("door", { knocks: true });
  const second = await (await harness.guest()).client.create("lobby");
  second.onMessage("*", () => {});
  expect(await refusal(second, "filter", { name: "door", metadata: { topic: "x" } })).toBe("internal-error");
  await bare.leave();
});

it("refuses a request that throws, and a join that does, without the error's text, and goes on", async () => {
  const { room } = await lounge({ topic: "bugs" });
  expect([await refusal(room, "explode"), await refusal(room, "explodeLater")]).toEqual([
    "internal-error",
    "internal-error",
  ]);
  room.send("explode");
  const error = await lounge({ topic: "bugs", trips: true }).catch((thrown) => thrown);
  expect(error.message).toMatch(/^internal-error/);
  expect(await refusal(room, "whoAmI")).toBe("accepted");
});

it.each(["tick", "timer", "patch"])("closes alone when its %s throws", async (place) => {
  const [broken, bystander] = [await lounge({}, "create"), await lounge({}, "create")];
  broken.server.breaksIn = place;
  expect(await broken.room.closed).toBe(4002);
  expect(await refusal(bystander.room, "whoAmI")).toBe("accepted");
});

it("gets its inputs, and none that is damaged or not a number", async () => {
  const { room, server } = await lounge({}, "create");
  const logs = [vi.spyOn(console, "warn"), vi.spyOn(console, "error")];
  for (const frame of [[0x40], [0xff, 9], [0x80, 0, 0, 0xc0, 0x7f]])
    room.connection.send(Uint8Array.of(Protocol.ROOM_INPUT_RELIABLE, ...frame));
  const input = room.input<any>();
  input.data.dx = 1.5;
  input.send();
  await expect.poll(() => server.state.x).toBe(1.5);
  for (const log of logs) expect(log).not.toHaveBeenCalled();
  room.connection.send(Uint8Array.of(Protocol.ROOM_INPUT_UNRELIABLE, 1, 0));
  expect(await room.closed).toBe(1006);
});

it("gets its inputs behind both of Colyseus's time stamps", async () => {
  const room = await entered((await harness.guest()).client.create("range"));
  const input = room.input<any>();
  input.data.dx = 2.5;
  input.send();
  await expect.poll(() => harness.colyseus.getRoomById<Range>(room.roomId).state.x).toBe(2.5);
  await room.leave();
});

it("closes with the server", async () => {
  const { room } = await lounge({}, "create");
  await harness.server.drain(30);
  expect(await room.closed).toBe(4001);
});
