import { join } from "node:path";
import { expect, it } from "vitest";
import { outcomeOf, runningDuel } from "../server/duels.ts";
import { run } from "../support/launch.ts";
import {
  call,
  entered,
  type Guest,
  nextMessage,
  refusal,
  rejoined,
  signIn,
  type TestRoom,
  until,
} from "../support/players.ts";
import { scratchDir } from "../support/scratch.ts";
import { followed } from "./support/following.ts";
import { useTwoProcesses } from "./support/pair.ts";
import { query } from "./support/postgres.ts";
import type { TestServer } from "./support/release.ts";

const { pair, start, hostOf } = useTwoProcesses("postgres");
const listed = async () => (await pair.redis.listings()).map(({ roomId }) => roomId);
const healthOf = async (url: string) => (await call(url, "/health")).body.error ?? "ok";

async function rankedDuel() {
  const players = await Promise.all(pair.urls.map((url) => signIn(url)));
  const rooms = await Promise.all(
    players.map(async ({ client }) => {
      const queue = await entered(client.joinOrCreate("ranked"));
      const seat = await nextMessage(queue, "seat");
      await queue.leave();
      return entered(client.consumeSeatReservation(seat));
    }),
  );
  await until(() => rooms.every(({ state }) => state.phase === "playing"));
  return { players: players as [Guest, Guest], rooms: rooms as [TestRoom, TestRoom] };
}

it("plays on while Redis is away, and mends its listings when Redis returns from an old snapshot", async () => {
  const { redis, urls } = pair;
  const closed = await entered((await signIn(urls[0])).client.create("horror", { private: true }));
  await redis.ask((client) => client.save());
  await closed.leave();
  await until(async () => (await listed()).length === 0);
  const [kept, ending] = await Promise.all([runningDuel(...urls), runningDuel(...urls)]);
  const newcomer = await signIn(urls[0]);

  await redis.stop();
  for (const url of urls) await expect.poll(() => healthOf(url)).toBe("redis-unavailable");
  await expect(newcomer.client.joinOrCreate("horror")).rejects.toThrow("server-busy");
  await ending.annRoom.request("surrender", {});
  await expect.poll(() => outcomeOf(urls[0], ending.matchId)).toBe("surrender: loss win");
  await Promise.all([ending.annRoom.leave(), ending.bobRoom.leave()]);

  await redis.start();
  for (const url of urls) await expect.poll(() => healthOf(url)).toBe("ok");
  await expect.poll(listed).toEqual([kept.annRoom.roomId]);
  await expect(kept.ann.client.joinOrCreate("horror")).rejects.toThrow("already-playing");
  await (await entered(newcomer.client.joinOrCreate("horror"))).leave();
  expect(await outcomeOf(urls[0], kept.matchId)).toBeUndefined();
  await Promise.all([kept.annRoom.leave(), kept.bobRoom.leave()]);
});

it("moves a stalled process's match, and that process wakes, sends its players on and writes nothing", async () => {
  const { players, rooms } = await rankedDuel();
  const [[ann, bob], [annRoom, bobRoom]] = [players, rooms];
  const { matchId } = annRoom.state;
  const [stalled, other] = await hostOf(annRoom);
  stalled.child.kill("SIGSTOP");
  // Ann finds her own way. Bob waits on his silent socket.
  const annAgain = await rejoined(other.url, ann);
  expect([annAgain.roomId, annAgain.state.matchId, annAgain.state.paused]).toEqual([annRoom.roomId, matchId, true]);
  // The woken process reads this before it knows that the match is lost.
  void refusal(annRoom, "surrender");
  stalled.child.kill("SIGCONT");

  const bobAgain = await followed(bob, bobRoom);
  await annRoom.closed;
  await until(() => !bobAgain.state.paused);
  expect([await outcomeOf(other.url, matchId), annAgain.connection.isOpen]).toEqual([undefined, true]);
  await bobAgain.request("surrender", {});
  await until(() => annAgain.state.phase === "over");
  const { matches } = (await call(other.url, `/api/players/${ann.id}/matches`)).body;
  const { ratingChange, result } = matches[0].players.find(({ id }: Guest) => id === ann.id);
  expect([matches.length, result, ratingChange > 0]).toEqual([1, "win", true]);
  expect((await call(other.url, `/api/players/${ann.id}`)).body.rating).toBe(1000 + ratingChange);

  // Two owners have written this log, and it still replays to the same end.
  const statusOfLog = () => query(pair.databaseUrl, `SELECT status FROM duskhold_room_logs WHERE id = '${matchId}'`);
  await expect.poll(statusOfLog, { interval: 250 }).toEqual([{ status: "packed" }]);
  const rerun = [join(pair.release, "dist/cli/main.js"), "rerun", matchId];
  const options = { cwd: scratchDir(), env: { DATABASE_URL: pair.databaseUrl } };
  expect(await run(process.execPath, rerun, options)).toContain("surrender");
  await Promise.all([annAgain.leave(), bobAgain.leave()]);
});

it("starts one match, and leaves no second seat, when a process stalls during pairing", async () => {
  const first = await entered((await signIn(pair.urls[0])).client.joinOrCreate("tower_defense"));
  const [stalled, other] = await hostOf(first);
  const [ann, bob] = await Promise.all([signIn(other.url), signIn(other.url)]);
  stalled.child.kill("SIGSTOP");
  const rooms = await Promise.all([ann, bob].map(({ client }) => entered(client.joinOrCreate("tower_defense"))));
  stalled.child.kill("SIGCONT");

  await until(() => rooms[0]!.state.phase === "playing");
  expect(rooms[1]!.roomId).toBe(rooms[0]!.roomId);
  for (const { id } of [ann, bob]) await expect.poll(() => pair.redis.seatsOf(id)).toEqual([rooms[0]!.roomId]);
  await rooms[0]!.request("surrender", {});
  await until(() => rooms[0]!.state.phase === "over");
  expect((await call(other.url, `/api/players/${ann.id}/matches`)).body.matches).toHaveLength(1);
  await first.leave();
});

it("asks to try again while an invite's process stalls, and does not count that as a wrong code", async () => {
  const room = await entered((await signIn(pair.urls[0])).client.create("horror", { private: true }));
  const [stalled, other] = await hostOf(room);
  const { token } = await signIn(other.url);
  const follow = () => call(other.url, `/matchmake/joinById/${room.roomId}`, { token, body: {} });
  const [, reconnectionToken] = room.reconnectionToken.split(":");
  stalled.child.kill("SIGSTOP");
  const answers = await Promise.all([
    follow(),
    call(other.url, `/matchmake/reconnect/${room.roomId}`, { body: { reconnectionToken: `x${reconnectionToken}` } }),
  ]);
  stalled.child.kill("SIGCONT");
  expect(answers.map(({ body }) => body.error)).toEqual(["server-busy", "server-busy"]);
  await until(async () => (await follow()).status === 200);
  await Promise.all([room.leave(), call(other.url, "/api/me/seat", { method: "DELETE", token })]);
});

it("goes back to one ranked queue when the first one's process wakes", async () => {
  const first = await entered((await signIn(pair.urls[0])).client.joinOrCreate("ranked"));
  const [stalled, other] = await hostOf(first);
  const { client } = await signIn(other.url);
  stalled.child.kill("SIGSTOP");
  const second = await entered(client.joinOrCreate("ranked"));
  stalled.child.kill("SIGCONT");
  expect(await nextMessage(second, "closing")).toEqual({ seconds: 0 });
  await second.closed;
  const again = await entered(client.joinOrCreate("ranked"));
  expect(again.roomId).toBe(first.roomId);
  await Promise.all([first.leave(), again.leave()]);
});

it("spreads a killed process's matches over the others, and brings back its lobby and its party", async () => {
  const [killed, other] = pair.servers as [TestServer, TestServer];
  // With the other process gone, every room opens on the one.
  await other.end("SIGTERM");
  const duels = await Promise.all(Array.from({ length: 4 }, () => runningDuel(killed.url)));
  const [host, friend] = await Promise.all([signIn(killed.url), signIn(killed.url)]);
  const lobby = await entered(host.client.create("horror", { private: true }));
  const party = await entered(host.client.create("party"));
  await entered(friend.client.joinById(party.roomId));
  const survivors = await Promise.all([start(), start()]);
  pair.servers = survivors;
  const notesOfParty = `SELECT 1 FROM duskhold_room_logs WHERE note LIKE '%${friend.id}%'`;
  await until(async () => (await query(pair.databaseUrl, notesOfParty)).length > 0);
  await killed.end("SIGKILL");
  const killedAtMs = performance.now();

  const [{ url }, { url: secondUrl }] = survivors;
  const [lobbyAgain, ...duelsAgain] = await Promise.all([
    rejoined(url, host),
    ...duels.flatMap(({ ann, bob }) => [rejoined(url, ann), rejoined(secondUrl, bob)]),
  ]);
  console.info(`A killed process's players were back after ${Math.round(performance.now() - killedAtMs)} ms.`);
  expect(duelsAgain.map(({ roomId, state }) => [roomId, state.matchId])).toEqual(
    duels.flatMap(({ annRoom, matchId }) => Array(2).fill([annRoom.roomId, matchId])),
  );
  const hosts = await Promise.all(duelsAgain.map(async (room) => (await hostOf(room))[0].url));
  expect(new Set(hosts)).toEqual(new Set([url, secondUrl]));
  expect([lobbyAgain.roomId, lobbyAgain.state.phase, lobbyAgain.state.hostId]).toEqual([
    lobby.roomId,
    "lobby",
    host.id,
  ]);
  const partyOf = () => call(url, "/api/me/party", { token: friend.token });
  await until(async () => (await partyOf()).status !== 503);
  expect((await partyOf()).body.party).toMatchObject({ roomId: party.roomId });
  expect((await pair.redis.listings()).filter(({ publicAddress }) => killed.url.endsWith(publicAddress))).toEqual([]);

  await until(() => duelsAgain.every(({ state }) => !state.paused));
  await duelsAgain[0]!.request("surrender", {});
  await expect.poll(() => outcomeOf(url, duels[0]!.matchId)).toBe("surrender: loss win");
  await Promise.all([lobbyAgain, ...duelsAgain].map((room) => room.leave()));
});

it("never says that a seat is gone while the logs cannot be read", async () => {
  const { token } = await signIn(pair.urls[0]);
  const rejoin = async () => (await call(pair.urls[0], "/api/me/rejoin", { method: "POST", token })).status;
  await expect.poll(rejoin).toBe(404);
  await query(pair.databaseUrl, "ALTER TABLE duskhold_room_logs RENAME TO away");
  await expect.poll(rejoin, { interval: 250 }).toBe(503);
  await query(pair.databaseUrl, "ALTER TABLE away RENAME TO duskhold_room_logs");
  await expect.poll(rejoin).toBe(404);
});

it("answers at once, and can still save and stop, while Redis hangs", async () => {
  const { bob, annRoom, matchId } = await runningDuel(...pair.urls);
  const [host, other] = await hostOf(annRoom);
  pair.redis.signal("SIGSTOP");
  await expect.poll(() => healthOf(host.url)).toBe("redis-unavailable");
  expect((await call(host.url, "/api/me/rejoin", { method: "POST", token: bob.token })).status).toBe(503);
  host.child.kill("SIGTERM");
  await annRoom.request("surrender", {});
  const signalling = setInterval(() => host.child.kill("SIGTERM"), 300);
  expect(await host.exited.finally(() => clearInterval(signalling))).toBe(0);
  expect(await outcomeOf(other.url, matchId)).toBe("surrender: loss win");
});
