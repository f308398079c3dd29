import { expect, it, vi } from "vitest";
import { Refused } from "../../src/protocol/refusals.ts";
import { Players } from "../../src/storage/entities.ts";
import { duel } from "../support/games.ts";
import { drop, entered, type Guest, messages, nextMessage, refusal, type TestRoom, until } from "../support/players.ts";
import { useServer } from "../support/server.ts";

const harness = useServer({ games: [duel], timeouts: { reservation: 3, reconnect: 2 } });

async function queued(rating = 1000, options = {}) {
  const guest = await harness.guest();
  await harness.server.services.database.run((manager) => manager.update(Players, { id: guest.id }, { rating }));
  return { ...guest, queue: await entered(guest.client.joinOrCreate("ranked", options)) };
}
type Queued = Awaited<ReturnType<typeof queued>>;

const seated = async ({ client, queue }: Queued) =>
  entered(client.consumeSeatReservation(await nextMessage(queue, "seat")));
const ratingOf = async ({ id }: Guest) => (await harness.call(`/api/players/${id}`)).body.rating;

async function playing() {
  const [ann, bob] = [await queued(), await queued()];
  const [annRoom, bobRoom] = await Promise.all([seated(ann), seated(bob)]);
  await until(() => annRoom.state.phase === "playing");
  return { ann, bob, annRoom, bobRoom };
}

it("moves both ratings once, and shows the match on the leaderboard and in both histories", async () => {
  const { ann, bob, annRoom } = await playing();
  expect(annRoom.state.rated).toBe(true);
  await annRoom.request("win", {});
  await until(() => annRoom.state.phase === "over");
  const [won, lost] = [await ratingOf(ann), await ratingOf(bob)];
  expect(won).toBeGreaterThan(1000);
  expect(lost).toBe(2000 - won);
  expect((await harness.call("/api/leaderboards/duel")).body).toEqual({
    entries: [
      { id: ann.id, name: ann.name, value: won },
      { id: bob.id, name: bob.name, value: lost },
    ],
    next: null,
  });
  const { matches } = (await harness.call(`/api/players/${bob.id}/matches`)).body;
  expect(matches).toMatchObject([{ id: annRoom.state.matchId, rated: true }]);
  expect(matches[0].players).toContainEqual(expect.objectContaining({ id: bob.id, ratingChange: lost - 1000 }));
});

it("pairs by the stored rating, whatever the client claims, and lets a player cancel", async () => {
  const strong = await queued(3000, { rank: 1000, rating: 1000, maxPlayers: 1 });
  expect(strong.queue.state.waiting).toBe(1);
  await expect(strong.client.joinOrCreate("duel")).rejects.toThrow("already-playing");
  const { annRoom } = await playing();
  expect(annRoom.state.players.has(strong.id)).toBe(false);
  expect(messages(strong.queue, "seat")).toEqual([]);
  expect([...strong.queue.state.players.keys()]).toEqual([strong.id]);
  await strong.queue.leave();
  expect((await harness.call("/api/me/seat", { token: strong.token })).body).toEqual({ seat: null });
});

it("seats as many pairs as the server takes, longest wait first, and the rest keep their places", async () => {
  const { capacity } = harness.server.services;
  const players = [await queued()];
  const take = capacity.take.bind(capacity);
  let freeRooms = 0;
  const full = vi.spyOn(capacity, "take").mockImplementation((...cost) => {
    if (freeRooms === 0) throw new Refused("server-busy");
    freeRooms--;
    return take(...cost);
  });
  while (players.length < 8) players.push(await queued());
  const seatedNow = () => players.map(({ queue }) => messages(queue, "seat").length).join("");
  freeRooms = 2;
  await expect.poll(seatedNow).toBe("11110000");
  await until(() => freeRooms === 0 && full.mock.results.at(-1)?.type === "throw");
  full.mockRestore();
  await expect.poll(seatedNow).toBe("11111111");
  await Promise.all(players.map(({ token }) => harness.call("/api/me/seat", { method: "DELETE", token })));
});

it("keeps one queue even for a client that asks to create its own", async () => {
  const first = await queued(3000);
  const second = await entered((await harness.guest()).client.create("ranked"));
  expect(second.roomId).toBe(first.queue.roomId);
  await Promise.all([first.queue.leave(), second.leave()]);
});

it("gives the next opponent, at no cost, to a player whose opponent never came, and no seat to a stranger", async () => {
  const [ann, absent] = [await queued(), await queued()];
  const room = await seated(ann);
  await until(async () => (await harness.call("/api/me/seat", { token: absent.token })).body.seat === null);
  const stranger = await harness.guest();
  await expect(stranger.client.joinById(room.roomId, { invited: true })).rejects.toThrow("room-not-found");
  await expect(stranger.client.join("duel")).rejects.toThrow("room-not-found");
  expect(await refusal(room, "addBot")).toBe("not-allowed");

  expect((await seated(await queued())).roomId).toBe(room.roomId);
  await until(() => room.state.phase === "playing");
  expect([await ratingOf(ann), await ratingOf(absent)]).toEqual([1000, 1000]);
});

it("pairs two players who were both left waiting", async () => {
  const [ann] = [await queued(1000), await queued(1000)];
  const annRoom = await seated(ann);
  const [bob] = [await queued(1200), await queued(1200)];
  const bobRoom = await seated(bob);
  await entered(bob.client.consumeSeatReservation(await nextMessage(bobRoom, "seat")));
  await until(() => annRoom.state.phase === "playing");
  expect(annRoom.state.players.has(bob.id)).toBe(true);
});

it.each([
  ["both players stay away", "all-dropped", (rooms: TestRoom[]) => Promise.all(rooms.map(drop))],
  ["the operator closes the room", "server-stopped", (rooms: TestRoom[]) => harness.roomOf(rooms[0]!).disconnect()],
])("is void when %s", async (_when, reason, happen) => {
  const { ann, annRoom, bobRoom } = await playing();
  await happen([annRoom, bobRoom]);
  const match = async () => (await harness.call(`/api/matches/${annRoom.state.matchId}`)).body;
  await expect.poll(match).toMatchObject({ reason, players: [{ result: "void" }, { result: "void" }] });
  expect(await ratingOf(ann)).toBe(1000);
});

it("counts not returning as a loss", async () => {
  const { ann, annRoom, bobRoom } = await playing();
  await drop(annRoom);
  await until(() => bobRoom.state.phase === "over");
  expect(await ratingOf(ann)).toBeLessThan(1000);
});

it("moves nothing when the server breaks the match off", async () => {
  const { ann, bob, annRoom } = await playing();
  await refusal(annRoom, "explode");
  await annRoom.closed;
  const { body } = await harness.call(`/api/matches/${annRoom.state.matchId}`);
  expect(body).toMatchObject({ reason: "server-error", players: [{ result: "void" }, { result: "void" }] });
  expect([await ratingOf(ann), await ratingOf(bob)]).toEqual([1000, 1000]);
});

it("does not rate a match that a client set up", async () => {
  const [ann, bob] = [await harness.guest(), await harness.guest()];
  const room = await entered(ann.client.create("duel", { private: true, rated: true, setup: { rated: true } }));
  await entered(bob.client.joinById(room.roomId));
  await until(() => room.state.phase === "playing");
  await room.request("win", {});
  await until(() => room.state.phase === "over");
  expect(await ratingOf(ann)).toBe(1000);
});
