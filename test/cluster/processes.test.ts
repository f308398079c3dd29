import { expect, it } from "vitest";
import { CLOSE_CODES } from "../../src/protocol/refusals.ts";
import { outcomeOf, runningDuel } from "../server/duels.ts";
import { asAdmin } from "../server/operator.ts";
import { call, drop, entered, nextMessage, signIn, until } from "../support/players.ts";
import { useTwoProcesses } from "./support/pair.ts";
import { MONITOR_PASSWORD } from "./support/release.ts";

const { pair, hostOf } = useTwoProcesses();
const guests = (count: number) =>
  Promise.all(Array.from({ length: count }, (_, index) => signIn(pair.urls[index % 2]!)));

it("leaves nobody alone in a burst of joins, spreads the rooms, and shows them all in either monitor", async () => {
  const rooms = await Promise.all(
    (await guests(40)).map(({ client }) => entered(client.joinOrCreate("tower_defense"))),
  );
  expect(new Set(rooms.map((room) => room.roomId)).size).toBe(20);
  for (const url of pair.urls) {
    const panel = (await call(url, "/monitor/api", { headers: asAdmin(MONITOR_PASSWORD) })).body;
    expect(panel.rooms.map((room: any) => room.metadata.players)).toEqual(Array(20).fill(2));
    const here = panel.rooms.filter((room: any) => url.endsWith(room.publicAddress));
    expect(Math.abs(here.length - 10)).toBeLessThanOrEqual(3);
  }
  await Promise.all(rooms.map((room) => room.leave()));
});

it("gives a player one seat, when both processes are asked at once", async () => {
  for (const { token } of await guests(6)) {
    const asks = [...pair.urls, ...pair.urls].map((url) =>
      call(url, "/matchmake/create/tower_defense", { token, body: { private: true } }),
    );
    const answers = (await Promise.all(asks)).map(({ body }) => body.error ?? "seated");
    expect(answers.sort()).toEqual(["already-playing", "already-playing", "already-playing", "seated"]);
    await call(pair.urls[0], "/api/me/seat", { method: "DELETE", token });
  }
});

it("keeps one ranked queue", async () => {
  const players = await guests(8);
  const queues = await Promise.all(players.map(({ client }) => entered(client.joinOrCreate("ranked"))));
  expect(new Set(queues.map((queue) => queue.roomId)).size).toBe(1);
  const rooms = await Promise.all(
    players.map(async ({ client }, index) =>
      entered(client.consumeSeatReservation(await nextMessage(queues[index]!, "seat"))),
    ),
  );
  await until(() => rooms.every(({ state }) => state.rated && state.players.size === 2));
  await Promise.all([...queues, ...rooms].map((room) => room.leave()));
});

it("takes an invite, a reconnection and a rejoin at the process that does not have the room", async () => {
  const room = await entered((await signIn(pair.urls[0])).client.create("tower_defense", { private: true }));
  const [, other] = await hostOf(room);
  const { client, token, id } = await signIn(other.url);
  const invited = await entered(client.joinById(room.roomId.toLowerCase()));
  await drop(invited);
  await until(() => room.state.players.get(id)?.connected === false);
  const reconnected = await entered(client.reconnect(invited.reconnectionToken));
  const { body: seat } = await call(other.url, "/api/me/rejoin", { method: "POST", token });
  const rejoined = await entered(client.consumeSeatReservation(seat));
  expect([rejoined.roomId, rejoined.state.players.size]).toEqual([room.roomId, 2]);
  expect(await reconnected.closed).toBe(CLOSE_CODES.replaced);
  await Promise.all([room.leave(), rejoined.leave()]);
});

it("passes new players on while a process drains, and lets that process's duel finish", async () => {
  const duel = await runningDuel(...pair.urls);
  const [draining, other] = await hostOf(duel.annRoom);
  draining.child.kill("SIGTERM");
  await nextMessage(duel.annRoom, "closing");
  expect([(await call(draining.url, "/health")).status, (await call(other.url, "/health")).status]).toEqual([503, 200]);
  for (const url of [...pair.urls, ...pair.urls]) {
    const room = await entered((await signIn(url)).client.create("horror", { private: true }));
    expect((await hostOf(room))[0].url).toBe(other.url);
  }
  await duel.annRoom.request("surrender", {});
  expect(await draining.exited).toBe(0);
  expect(await outcomeOf(other.url, duel.matchId)).toBe("surrender: loss win");
});

it("seats a party from both processes together, or not at all", async () => {
  const [ann, bob] = await guests(2);
  const party = await entered(ann!.client.create("party"));
  const bobParty = await entered(bob!.client.joinById(party.roomId));
  const busy = await entered(bob!.client.create("survival", { private: true }));
  await expect(party.request("queue", { game: "horror" })).rejects.toMatchObject({ reason: "already-playing" });
  expect(await pair.redis.seatsOf(ann!.id)).toEqual([]);
  await busy.leave();

  await party.request("queue", { game: "horror" });
  const seats = [await nextMessage(party, "seat"), await nextMessage(bobParty, "seat")];
  const rooms = await Promise.all(
    [ann, bob].map((guest, index) => entered(guest!.client.consumeSeatReservation(seats[index]))),
  );
  expect(rooms[0]!.roomId).toBe(rooms[1]!.roomId);
  await Promise.all([...rooms, party, bobParty].map((room) => room.leave()));
});
