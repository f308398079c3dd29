import { CloseCode } from "@colyseus/core";
import { afterEach, expect, it } from "vitest";
import { RoomLogs } from "../../src/storage/entities.ts";
import { boot } from "../../src/testing/boot.ts";
import { outcomeOf } from "../server/duels.ts";
import { duel, field, stroll } from "../support/games.ts";
import { call, entered, type Guest, nextMessage, refusal, rejoined, signIn, until } from "../support/players.ts";
import { scratchDir } from "../support/scratch.ts";

let server: Awaited<ReturnType<typeof boot>> | undefined;
afterEach(() => server?.shutdown());

/** Starts a server on a new folder. `restart` stops it as Ctrl-C does, and starts another there. */
async function start(games: any[] = [duel, stroll], timeouts = {}) {
  const env = { DATA_DIR: scratchDir(), LOG_LEVEL: process.env.LOG_LEVEL ?? "silent" };
  const open = async (served: any[]) => {
    server = await boot({ games: served }, { env, maps: [field], timeouts });
  };
  await open(games);
  return async (served = games) => {
    await server!.shutdown();
    await open(served);
  };
}

const guests = (count: number) => Promise.all(Array.from({ length: count }, () => signIn(server!.url)));

async function clientOf({ token }: Guest) {
  const { client } = await signIn(server!.url);
  client.auth.token = token;
  return client;
}

const rejoin = (guest: Guest) => rejoined(server!.url, guest);

async function ratedDuel() {
  const players = await guests(2);
  const rooms = await Promise.all(
    players.map(async ({ client }) => {
      const queue = await entered(client.joinOrCreate("ranked", { game: "duel" }));
      return entered(client.consumeSeatReservation(await nextMessage(queue, "seat")));
    }),
  );
  await until(() => rooms.every((room) => room.state.phase === "playing"));
  return { ann: players[0]!, bob: players[1]!, matchId: rooms[0]!.state.matchId as string };
}

it("brings a match back with its id, code, seats, kicks, bots and characters, paused until its players are", async () => {
  const restart = await start();
  const [ann, bob, cy] = (await guests(3)) as [Guest, Guest, Guest];
  const before = await entered(ann.client.create("stroll", { private: true }));
  await entered(cy.client.joinById(before.roomId));
  await before.request("kick", { playerId: cy.id });
  await until(() => before.state.players.size === 1);
  await entered(bob.client.joinById(before.roomId));
  await until(async () => (await refusal(before, "addBot", { level: "easy" })) === "accepted");
  await before.request("earn", {});
  await restart();
  expect(await before.closed).toBe(CloseCode.MAY_TRY_RECONNECT);

  const after = await rejoin(ann);
  expect(after.roomId).toBe(before.roomId);
  expect(after.state.toJSON()).toMatchObject({ matchId: before.state.matchId, phase: "playing", paused: true });
  expect(after.state.players.toJSON()).toMatchObject({
    [ann.id]: { coins: 1 },
    [bob.id]: { connected: false },
    "bot-1": { bot: true },
  });
  expect((server!.getRoomById(after.roomId) as any).bots.levels).toEqual({ "bot-1": "easy" });
  expect(await refusal(after, "earn")).toBe("paused");
  await expect((await clientOf(cy)).joinById(after.roomId)).rejects.toThrow("kicked");

  const counts = new Set<number>();
  after.onStateChange(({ countdown }) => counts.add(countdown));
  await entered((await clientOf(bob)).joinOrCreate("stroll"));
  await until(() => !after.state.paused);
  expect([...counts].filter(Boolean)).toEqual([3, 2, 1]);
  expect(await after.request("earn", {})).toEqual({ coins: 2 });
  await after.leave();
  const next = await entered((await clientOf(ann)).create("stroll"));
  expect(next.state.players.get(ann.id).coins).toBe(2);
});

it("brings back a private lobby and a party, but not a public lobby", async () => {
  const restart = await start();
  const [ann, bob, cy] = (await guests(3)) as [Guest, Guest, Guest];
  const lobby = await entered(ann.client.create("duel", { private: true }));
  await entered(cy.client.joinOrCreate("duel"));
  const party = await entered(bob.client.create("party"));
  await entered(cy.client.joinById(party.roomId));
  await restart();

  const back = await rejoin(ann);
  expect(back.roomId).toBe(lobby.roomId);
  expect(back.state.toJSON()).toMatchObject({ phase: "lobby", paused: false, hostId: ann.id });
  await until(async () => (await call(server!.url, "/api/me/party", { token: cy.token })).status === 200);
  const friends = await entered((await clientOf(cy)).joinById(party.roomId));
  expect(friends.state.toJSON()).toMatchObject({ hostId: bob.id, players: { [bob.id]: { connected: false } } });
  expect((await call(server!.url, "/api/me/rejoin", { method: "POST", token: cy.token })).status).toBe(404);
});

it("rates a resumed match once", async () => {
  const restart = await start();
  const { ann, bob, matchId } = await ratedDuel();
  await restart();
  const [room] = await Promise.all([rejoin(ann), rejoin(bob)]);
  await until(async () => (await refusal(room, "win")) === "accepted");
  await until(() => room.state.phase === "over");
  const { body } = await call(server!.url, `/api/matches/${matchId}`);
  await restart();
  expect(body.players.find(({ id }: any) => id === ann.id)).toMatchObject({ result: "win" });
  expect((await call(server!.url, `/api/matches/${matchId}`)).body).toEqual(body);
  expect((await call(server!.url, "/api/me/rejoin", { method: "POST", token: ann.token })).status).toBe(404);
});

it("voids a rated match that someone does not return to", async () => {
  const restart = await start(undefined, { reconnect: 2 });
  const { ann, matchId } = await ratedDuel();
  await restart();
  await rejoin(ann);
  await expect.poll(() => outcomeOf(server!.url, matchId)).toBe("server-lost: void void");
});

it("plays an unrated match on without someone who does not return, but never without everyone", async () => {
  const restart = await start(undefined, { reconnect: 0.5 });
  const [ann, bob] = (await guests(2)) as [Guest, Guest];
  const { roomId } = await entered(ann.client.create("stroll"));
  await entered(bob.client.joinById(roomId));
  await restart();
  await until(() => (server!.getRoomById(roomId) as any)?.seats.get(ann.id).absentSeconds > 2);
  const room = await rejoin(ann);
  expect(room.state.paused).toBe(true);
  await until(() => !room.state.paused && !room.state.players.has(bob.id));
  expect(room.state.phase).toBe("playing");
});

it.each([
  ["nobody resumes it in time", { resume: 0 }, duel],
  ["its rules have changed", {}, { ...duel, tick: (world: any) => world.state.notes.set("new", "rule") }],
  ["its rules now throw", {}, { ...duel, tick: () => JSON.parse("") }],
  ["its game is gone", {}, stroll],
])("voids a match when %s", async (_why, timeouts, laterGame) => {
  const restart = await start([duel], timeouts);
  const { matchId } = await ratedDuel();
  await restart([laterGame]);
  await expect.poll(() => outcomeOf(server!.url, matchId)).toBe("server-lost: void void");
});

it("packs an ended match's log without its players' addresses, and deletes it with a player", async () => {
  await start();
  const { ann, matchId } = await ratedDuel();
  const logs = () => server!.duskhold.services.database.run((manager) => manager.findBy(RoomLogs, { id: matchId }));
  await until(async () => (await logs())[0]?.note.includes("127.0.0.1"));
  await (await rejoin(ann)).request("win", {});
  await expect.poll(logs).toMatchObject([{ status: "packed", note: "{}" }]);
  await call(server!.url, "/api/me", { method: "DELETE", token: ann.token });
  expect(await logs()).toEqual([]);
});
