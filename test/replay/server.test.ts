import { gunzipSync } from "node:zlib";
import { matchMaker } from "@colyseus/core";
import { expect, it } from "vitest";
import { BUILT_IN_GAMES } from "../../src/games/index.ts";
import { openReplay } from "../../src/replay/open.ts";
import { pruneReplays } from "../../src/storage/replays/keeping.ts";
import { duel, field, stroll } from "../support/games.ts";
import { entered, type Guest, nextMessage, refusal, type TestRoom, until } from "../support/players.ts";
import { stopTicking, useServer } from "../support/server.ts";
import { openFile, plain } from "./recording.ts";

const harness = useServer({
  games: [
    ...BUILT_IN_GAMES,
    { ...duel, watchDelaySeconds: 10 },
    { ...stroll, watchDelaySeconds: 10 },
    { ...stroll, name: "hidden" },
    { ...stroll, name: "odd-tables", content: { gold: 1n } },
    { ...stroll, name: "odd-moments", moments: ({ tick }: any) => (tick < 10 ? [] : (undefined as any).waves) },
  ],
  maps: [field],
});
const bearer = ({ token }: Guest) => ({ authorization: `Bearer ${token}` });
const statusOf = async (path: string, guest?: Guest) => (await harness.call(path, { token: guest?.token })).status;
const watch = (id: string, code?: string) => openReplay<any>({ url: `${harness.url}/api/watch/${id}`, code });
const listed = async (id: string) =>
  (await harness.call("/api/watch")).body.matches.find((match: any) => match.id === id);

/** A started match whose ticks are given by hand. */
async function started(rooms: TestRoom[]) {
  const room = harness.roomOf(rooms[0]!);
  const { match } = room;
  stopTicking(room);
  if (match.game.starts === "on-command") await rooms[0]!.request("start", {});
  do room.tick();
  while (!match.world.started);
  await until(() => match.stage === "playing");
  return {
    room,
    match,
    id: match.state.matchId as string,
    async playTo(tick: number, each?: () => void) {
      while (match.world.tick < tick) {
        each?.();
        room.tick();
      }
      await room.eventLog.flush();
      await harness.server.services.replays.pack(matchMaker.processId);
    },
    async end() {
      room.tick();
      match.world.end("done", "win");
      room.tick();
      await until(() => match.stage === "over");
      room.tick();
    },
  };
}

async function gather(game: string, names: string[], options = {}) {
  const guests = await Promise.all(names.map((name) => harness.guest({ name })));
  const rooms = [await entered(guests[0]!.client.create(game, options))];
  for (const { client } of guests.slice(1)) rooms.push(await entered(client.joinById(rooms[0]!.roomId)));
  return { guests: guests as [Guest, Guest], rooms: rooms as [TestRoom, TestRoom], ...(await started(rooms)) };
}

/** A client has an empty collection where it is sent none. */
const withoutEmpty = (state: object) =>
  JSON.parse(JSON.stringify(state), (_key, value) =>
    value instanceof Object && Object.keys(value).length === 0 ? undefined : value,
  );

it.each(BUILT_IN_GAMES)("replays what each client of $name held, and all that the server did", async ({ name }) => {
  const { guests, rooms, room, match, id, playTo, end } = await gather(name, ["Ann", "Bob"]);
  // A ping that arrived after the last frame would reach the clients and not the replay.
  const apply = match.apply.bind(match);
  match.apply = (event: any) => (event.type === "ping" ? undefined : apply(event));
  for (const guest of guests) room.bots.automate(guest.id, "normal");
  const samples: { tick: number; whole: unknown; held: unknown[] }[] = [];
  const sample = async () => {
    room.tick();
    const whole = match.state.toJSON();
    // An answer comes after every patch before it.
    await Promise.all(rooms.map((client) => refusal(client, "allowWatchers")));
    samples.push({ tick: match.world.tick, whole, held: rooms.map(({ state }) => withoutEmpty(state.toJSON())) });
  };
  while (samples.length < 30) await playTo(match.world.tick + 28).then(sample);
  expect(await statusOf(`/api/matches/${id}/replay`)).toBe(404);
  await end().then(sample);

  const response = await fetch(`${harness.url}/api/matches/${id}/replay`);
  expect(response.headers.get("content-disposition")).toContain(`${name}-${id}.replay`);
  const url = `${harness.url}/api/matches/${id}/replay`;
  for (const replay of [await openFile(Buffer.from(await response.arrayBuffer())), await openReplay<any>({ url })]) {
    expect(replay.content).toEqual((await harness.call(`/api/content/${name}`)).body);
    for (const { tick, whole, held } of samples) {
      replay.viewAs(undefined);
      await replay.seek(tick);
      expect(plain(replay.state)).toEqual(whole);
      for (const [seat, guest] of guests.entries()) {
        replay.viewAs(guest.id);
        expect(withoutEmpty(plain(replay.state)), `tick ${tick}`).toEqual(held[seat]);
      }
    }
  }
});

it("gives a private match's replay to its players alone, with messages, without chat or a deleted name", async () => {
  const { guests, rooms, match, id, playTo, end } = await gather("duel", ["Annabel", "Roberta"], { private: true });
  const [ann, bob] = guests;
  await playTo(10);
  await rooms[0].request("chat", { text: "a line of chat" });
  match.state.notes.set("first", "Roberta scores");
  match.world.emit("cheer", { for: "Roberta" });
  await playTo(20).then(end);
  const path = `/api/matches/${id}/replay`;
  const stranger = await harness.guest();
  for (const part of ["", "/index", "/segments/1"]) {
    const statuses = [undefined, stranger, ann].map((guest) => statusOf(path + part, guest));
    expect(await Promise.all(statuses)).toEqual([404, 404, 200]);
  }
  expect(await statusOf(`/api/watch/${id}/index`)).toBe(404);
  expect((await harness.call(`${path}/status`)).body).toEqual({ status: "private" });
  expect((await harness.call(`${path}/status`, ann)).body).toEqual({ status: "ready" });

  expect((await harness.call("/api/me", { method: "DELETE", token: bob.token })).status).toBe(200);
  const response = await fetch(harness.url + path, { headers: bearer(ann) });
  expect(response.headers.get("cache-control")).toBe("private, no-store");
  const file = Buffer.from(await response.arrayBuffer());
  const everything = String(gunzipSync(file.subarray(16)));
  expect(everything).toContain("Annabel");
  expect(everything).not.toMatch(/Roberta|a line of chat/);
  const replay = await openFile(file);
  expect(await replay.seek(20)).toEqual([{ tick: 11, type: "cheer", payload: { for: "" } }]);
  expect(replay.state.players.get(bob.id).name).toBe("");
});

it("records the last change of a match that ends between two ticks", async () => {
  const { guests, rooms, match, id, playTo } = await gather("duel", ["Ann", "Bob"]);
  await playTo(5);
  match.player(guests[0].id).score = 42;
  await rooms[1].leave();
  await until(() => match.stage === "over");
  const replay = await openReplay<any>({ url: `${harness.url}/api/matches/${id}/replay` });
  await replay.seek(Infinity);
  expect(replay.state).toMatchObject({ phase: "over", reason: "left" });
  expect(replay.state.players.get(guests[0].id)).toMatchObject({ score: 42, result: "win" });
});

it("shows watchers nothing newer than the delay and nothing that is an owner's, and lets them catch up", async () => {
  const { guests, rooms, match, id, playTo, end } = await gather("stroll", ["Ann"]);
  const count = () => match.state.notes.set("tick", String(match.world.tick + 1));
  match.player(guests[0].id).coins = 777;
  await playTo(350, count);
  await entered((await harness.guest({ name: "Latecomer" })).client.joinById(rooms[0].roomId));
  await playTo(360, count);

  const replay = await watch(id);
  await replay.seek(Infinity);
  expect(replay).toMatchObject({ isLive: true, delaySeconds: 10, players: [{ name: "Ann" }], moments: [] });
  expect(replay.tick).toBeLessThanOrEqual(160);
  expect(replay.state.notes.get("tick")).toBe(String(replay.tick));
  expect(replay.state.players.get(guests[0].id)).toMatchObject({ name: "Ann", coins: undefined });
  await until(() => listed(id));
  expect(await listed(id)).toMatchObject({ game: "stroll", rated: false, mapId: "field", players: [{ name: "Ann" }] });
  const next = `segments/${replay.lastTick + 1}`;
  const early = [
    `watch/${id}/${next}`,
    ...["", "/index", "/status", `/${next}`].map((part) => `matches/${id}/replay${part}`),
  ];
  expect(await Promise.all(early.map((path) => statusOf(`/api/${path}`, guests[0])))).toEqual(Array(5).fill(404));
  const cacheOf = async (part: string) => (await harness.call(`/api/watch/${id}/${part}`)).headers.get("cache-control");
  expect(await cacheOf("index")).toBe("public, max-age=1");
  expect(await cacheOf(`segments/${replay.firstTick}`)).toContain("immutable");

  await playTo(700, count);
  await until(() => replay.refresh().then(() => replay.lastTick > 350));
  expect(replay.lastTick).toBeLessThanOrEqual(500);
  expect(replay.moments).toMatchObject([{ kind: "joined", tick: 350 }]);
  await end();
  await until(() => replay.refresh().then(() => !replay.isLive));
  await replay.seek(Infinity);
  expect([replay.tick, replay.state.phase]).toEqual([701, "over"]);
  await until(async () => !(await listed(id)));
});

it("keeps a rated match a minute behind, and a game without a delay unwatched", async () => {
  const guests = await Promise.all([harness.guest(), harness.guest()]);
  const seated = guests.map(async ({ client }) => {
    const queue = await entered(client.joinOrCreate("ranked", { game: "duel" }));
    return entered(client.consumeSeatReservation(await nextMessage(queue, "seat")));
  });
  const rated = await started(await Promise.all(seated));
  const hidden = await gather("hidden", ["Ann"]);
  await Promise.all([rated.playTo(1450), hidden.playTo(1450)]);
  const replay = await watch(rated.id);
  expect(replay.delaySeconds).toBe(60);
  expect(replay.lastTick).toBeLessThanOrEqual(250);
  await until(() => listed(rated.id));
  expect(await listed(hidden.id)).toBeUndefined();
  await expect(watch(hidden.id)).rejects.toMatchObject({ code: "not-found" });
});

it("lets those with the code watch a private room while its host allows it", async () => {
  const { rooms, room, id, playTo } = await gather("stroll", ["Ann", "Bob"], { private: true });
  const [host, guest] = rooms;
  const invite = `/api/invites/${host.roomId.toLowerCase()}/watch`;
  const opens = (code?: string) => watch(id, code).then(Boolean, () => false);
  await playTo(400);
  expect([await statusOf(invite), await opens(host.roomId)]).toEqual([404, false]);
  expect(await refusal(guest, "allowWatchers", { allowed: true })).toBe("not-host");
  await host.request("allowWatchers", { allowed: true });
  expect(await guest.request("allowWatchers", {})).toEqual({ allowed: true });
  await until(() => opens(host.roomId));
  expect((await harness.call(invite)).body).toEqual({ id, game: "stroll" });
  expect([await opens(), await opens("WRONG9"), await listed(id)]).toEqual([false, false, undefined]);
  await host.request("allowWatchers", { allowed: false });
  await room.eventLog.flush();
  expect(await statusOf(invite)).toBe(404);
  await until(async () => !(await opens(host.roomId)));
});

it("says when a replay has gone", async () => {
  const { id, playTo, end } = await gather("duel", ["Ann", "Bob"]);
  await playTo(5).then(end);
  const { database } = harness.server.services;
  await until(async () => {
    await harness.server.services.replays.prune();
    await pruneReplays(database, 0);
    return (await harness.call(`/api/matches/${id}/replay/status`)).body.status === "gone";
  });
  expect((await harness.call(`/api/matches/${id}/replay`)).body.error).toBe("replay-gone");
  expect(await statusOf(`/api/matches/${id}`)).toBe(200);
});

it.each([
  ["odd-tables", "none"],
  ["odd-moments", "ready"],
])("plays %s to its result, though the recording fails", async (game, status) => {
  const { id, playTo, end } = await gather(game, ["Ann"]);
  await playTo(30).then(end);
  expect((await harness.call(`/api/matches/${id}`)).body.reason).toBe("done");
  expect((await harness.call(`/api/matches/${id}/replay/status`)).body).toEqual({ status });
});
