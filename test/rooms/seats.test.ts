import { describe, expect, it } from "vitest";
import { CLOSE_CODES } from "../../src/protocol/refusals.ts";
import { duel, field, stroll } from "../support/games.ts";
import { drop, entered, until } from "../support/players.ts";
import { useServer } from "../support/server.ts";

const harness = useServer({ games: [duel, stroll], maps: [field], timeouts: { reconnect: 6, reservation: 4 } });

async function pair() {
  const [ann, bob] = [await harness.guest(), await harness.guest()];
  const annRoom = await entered(ann.client.create("duel", { private: true }));
  const bobRoom = await entered(bob.client.joinById(annRoom.roomId));
  await until(() => annRoom.state.phase === "playing");
  return { ann, bob, annRoom, bobRoom };
}

describe("pairing", () => {
  it("pairs a burst of players two by two", async () => {
    const guests = await Promise.all(Array.from({ length: 12 }, () => harness.guest()));
    const rooms = await Promise.all(guests.map((guest) => entered(guest.client.joinOrCreate("duel"))));
    expect(new Set(rooms.map((room) => room.roomId)).size).toBe(6);
    await until(() => rooms.every((room) => room.state.phase === "playing"));
    await Promise.all(rooms.map((room) => room.leave()));
  });

  it("never pairs anyone with a player who has dropped", async () => {
    const [gone, next] = [await harness.guest(), await harness.guest()];
    const goneRoom = await entered(gone.client.joinOrCreate("duel"));
    await drop(goneRoom);
    await until(() => !harness.roomOf(goneRoom).state.players.get(gone.id)?.connected);
    const nextRoom = await entered(next.client.joinOrCreate("duel"));
    expect(nextRoom.roomId).not.toBe(goneRoom.roomId);
    await nextRoom.leave();
  });

  it.each(["before", "between"])("pairs two players although a reservation %s them is never taken", async (when) => {
    const [absent, ann, bob] = [await harness.guest(), await harness.guest(), await harness.guest()];
    const reserve = () => harness.call("/matchmake/joinOrCreate/duel", { token: absent.token, body: {} });
    if (when === "before") await reserve();
    const annRoom = await entered(ann.client.joinOrCreate("duel"));
    if (when === "between") await reserve();
    const bobRoom = await entered(bob.client.joinOrCreate("duel"));
    expect(bobRoom.roomId).toBe(annRoom.roomId);
    await Promise.all([annRoom.leave(), bobRoom.leave()]);
  });

  it("keeps private rooms out of matchmaking, and takes their code in any case", async () => {
    const [host, stranger, friend] = [await harness.guest(), await harness.guest(), await harness.guest()];
    const room = await entered(host.client.create("duel", { private: true }));
    expect(room.roomId).toMatch(/^[A-Z0-9]{6}$/);
    const elsewhere = await entered(stranger.client.joinOrCreate("duel"));
    expect(elsewhere.roomId).not.toBe(room.roomId);
    await elsewhere.leave();
    expect((await entered(friend.client.joinById(room.roomId.toLowerCase()))).roomId).toBe(room.roomId);
    await expect(stranger.client.joinById(room.roomId)).rejects.toThrow("room-full");
  });

  it("puts a practice bot in the first state", async () => {
    const room = await entered((await harness.guest()).client.create("duel", { bot: "easy" }));
    expect([...room.state.players.values()].map((player) => player.bot).sort()).toEqual([false, true]);
  });
});

describe("one seat for each player", () => {
  it("refuses a second join while connected, also when both arrive at once", async () => {
    const { client } = await harness.guest();
    const results = await Promise.allSettled([
      entered(client.joinOrCreate("duel")),
      entered(client.joinOrCreate("duel")),
    ]);
    const joined = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
    expect(joined).toHaveLength(1);
    await expect(client.joinOrCreate("stroll")).rejects.toThrow("already-playing");
    await joined[0]!.leave();
    await (await entered(client.joinOrCreate("stroll"))).leave();
  });

  it("frees a seat in a finished room for any new join", async () => {
    const { ann, annRoom } = await pair();
    await annRoom.request("win", {});
    await until(() => annRoom.state.phase === "over");
    await (await entered(ann.client.joinOrCreate("stroll"))).leave();
    expect(await annRoom.closed).toBe(CLOSE_CODES.replaced);
  });

  it("gives up a reservation that is never used, and its room", async () => {
    const { token } = await harness.guest();
    const { body } = await harness.call("/matchmake/create/duel", { token, body: { private: true } });
    expect(harness.roomOf(body)).toBeDefined();
    await until(() => !harness.roomOf(body));
    expect((await harness.call("/api/me/rejoin", { token, body: {} })).status).toBe(404);
  });
});

describe("a dropped player", () => {
  it("returns to the same seat by token, by rejoin, and by joining the same game", async () => {
    const { ann, annRoom, bobRoom } = await pair();
    const ways = [
      (token: string) => ann.client.reconnect(token),
      async () =>
        ann.client.consumeSeatReservation((await harness.call("/api/me/rejoin", { token: ann.token, body: {} })).body),
      () => ann.client.joinOrCreate("duel"),
    ];
    let room = annRoom;
    for (const comeBack of ways) {
      await drop(room);
      await until(() => !bobRoom.state.players.get(ann.id).connected);
      await expect(ann.client.joinOrCreate("stroll")).rejects.toThrow("already-playing");
      room = await entered(comeBack(room.reconnectionToken));
      expect(room.state.matchId).toBe(bobRoom.state.matchId);
      await until(() => bobRoom.state.players.get(ann.id).connected);
    }
    expect(room.state.phase).toBe("playing");
  });

  it("is taken over by a rejoin, which closes the older connection", async () => {
    const { ann, annRoom } = await pair();
    const { body } = await harness.call("/api/me/rejoin", { token: ann.token, body: {} });
    const room = await entered(ann.client.consumeSeatReservation(body));
    expect(await annRoom.closed).toBe(CLOSE_CODES.replaced);
    expect(room.state.players.get(ann.id).connected).toBe(true);
    await expect(ann.client.reconnect(annRoom.reconnectionToken)).rejects.toThrow("no-seat");
  });

  it("has left, and lost, when the time is up", async () => {
    const { ann, bob, annRoom, bobRoom } = await pair();
    await drop(annRoom);
    await until(() => bobRoom.state.phase === "over");
    const { body } = await harness.call(`/api/matches/${bobRoom.state.matchId}`);
    expect(body.players).toMatchObject([
      { id: ann.id, result: "loss" },
      { id: bob.id, result: "win" },
    ]);
    await expect(ann.client.reconnect(annRoom.reconnectionToken)).rejects.toThrow("no-seat");
  });
});

it("lets in a player who is on their way while the last one leaves", async () => {
  const [leaver, newcomer] = [await harness.guest(), await harness.guest()];
  const room = await entered(leaver.client.create("stroll", { private: true }));
  const { body } = await harness.call(`/matchmake/joinById/${room.roomId}`, { token: newcomer.token, body: {} });
  const leaving = room.leave();
  await until(() => harness.roomOf(room).clients.length === 0);
  const arrived = await entered(newcomer.client.consumeSeatReservation(body));
  await leaving;
  await expect.poll(() => [...arrived.state.players.keys()]).toEqual([newcomer.id]);
  expect(arrived.state.phase).toBe("playing");
});

it("keeps a character for a player who leaves and returns at once", async () => {
  const { client, id } = await harness.guest();
  for (let visit = 0; visit < 4; visit++) {
    const room = await entered(client.create("stroll", { private: true }));
    expect(room.state.players.get(id).coins).toBe(visit);
    await room.request("earn", {});
    await room.leave();
  }
});
