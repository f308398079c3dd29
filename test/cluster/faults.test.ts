import { expect, it } from "vitest";
import { outcomeOf, runningDuel } from "../server/duels.ts";
import { call, entered, type Guest, nextMessage, signIn, type TestRoom, until } from "../support/players.ts";
import { useTwoProcesses } from "./support/pair.ts";

const { pair, hostOf } = useTwoProcesses();
const listed = async () => (await pair.redis.listings()).map(({ roomId }) => roomId);
const healthOf = async (url: string) => (await call(url, "/health")).body.error ?? "ok";
const seatOf = async (url: string, { token }: Guest) => (await call(url, "/api/me/seat", { token })).body.seat;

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
  return { winner: players[1]!, room: rooms[0] as TestRoom };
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

it("replaces the void of a process that only looked dead, and moves the ratings once", async () => {
  const { winner, room } = await rankedDuel();
  const [stalled, other] = await hostOf(room);
  const outcome = () => outcomeOf(other.url, room.state.matchId);
  stalled.child.kill("SIGSTOP");
  await expect.poll(outcome).toBe("server-lost: void void");
  expect(await listed()).not.toContain(room.roomId);

  stalled.child.kill("SIGCONT");
  await expect.poll(() => seatOf(other.url, winner)).toMatchObject({ roomId: room.roomId });
  await room.request("surrender", {});
  await expect.poll(outcome).toMatch(/^surrender: (loss win|win loss)$/);
  const { matches } = (await call(other.url, `/api/players/${winner.id}/matches`)).body;
  const { ratingChange } = matches[0].players.find(({ id }: Guest) => id === winner.id);
  expect([matches.length, ratingChange > 0]).toEqual([1, true]);
  expect((await call(other.url, `/api/players/${winner.id}`)).body.rating).toBe(1000 + ratingChange);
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
  const join = () => call(other.url, `/matchmake/joinById/${room.roomId}`, { token, body: {} });
  const [, reconnectionToken] = room.reconnectionToken.split(":");
  stalled.child.kill("SIGSTOP");
  const answers = await Promise.all([
    join(),
    call(other.url, `/matchmake/reconnect/${room.roomId}`, { body: { reconnectionToken: `x${reconnectionToken}` } }),
  ]);
  stalled.child.kill("SIGCONT");
  expect(answers.map(({ body }) => body.error)).toEqual(["server-busy", "server-busy"]);
  await until(async () => (await join()).status === 200);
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

it("frees a killed process's players, removes its listings, and records its match as void", async () => {
  const { ann, bob, annRoom, matchId } = await runningDuel(...pair.urls);
  const [killed, other] = await hostOf(annRoom);
  await killed.end("SIGKILL");
  const killedAtMs = performance.now();
  const join = () => call(other.url, "/matchmake/joinOrCreate/horror", { token: ann.token, body: {} });
  await until(async () => (await join()).status === 200);
  console.info(`A killed process's player was seated again after ${Math.round(performance.now() - killedAtMs)} ms.`);
  await expect.poll(() => outcomeOf(other.url, matchId)).toBe("server-lost: void void");
  expect((await pair.redis.listings()).filter(({ publicAddress }) => killed.url.endsWith(publicAddress))).toEqual([]);
  expect(await pair.redis.seatsOf(bob.id)).toEqual([]);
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
