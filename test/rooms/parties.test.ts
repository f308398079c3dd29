import { describe, expect, it } from "vitest";
import { CLOSE_CODES } from "../../src/protocol/refusals.ts";
import { duel, field, squads, stroll } from "../support/games.ts";
import { drop, entered, type Guest, messages, nextMessage, refusal, type TestRoom, until } from "../support/players.ts";
import { useServer } from "../support/server.ts";

const brawl = { ...duel, name: "brawl", seats: 3 };
const harness = useServer({
  games: [duel, squads, brawl, stroll],
  maps: [field],
  timeouts: { reservation: 4 },
  admit: ({ name }, game) => (name === "Minor" && game === "stroll" ? "too-young" : undefined),
});

type Member = Guest & { room: TestRoom };

async function party(...names: string[]): Promise<Member[]> {
  const members: Member[] = [];
  for (const name of names) {
    const guest = await harness.guest({ name });
    members.push({
      ...guest,
      room: await entered(members[0] ? guest.client.joinById(members[0].room.roomId) : guest.client.create("party")),
    });
  }
  return members;
}

async function queued(game: string): Promise<Member> {
  const guest = await harness.guest();
  return { ...guest, room: await entered(guest.client.joinOrCreate("ranked", { game })) };
}

const seated = async ({ client, room }: Member) =>
  entered(client.consumeSeatReservation(await nextMessage(room, "seat")));
const seatOf = async ({ token }: Guest) => (await harness.call("/api/me/seat", { token })).body.seat;
const teamIn = (room: TestRoom, { id }: Guest) => room.state.players.get(id).team;

describe("a party", () => {
  it("has a host and chat, takes everyone to one public room, and outlasts that match and a reload", async () => {
    const [ann, bob] = (await party("Ann", "Bob")) as [Member, Member];
    expect(bob.room.state.toJSON()).toMatchObject({ hostId: ann.id, players: { [bob.id]: { name: "Bob" } } });
    expect(await seatOf(ann)).toBeNull();
    expect(await refusal(bob.room, "queue", { game: "stroll" })).toBe("not-host");
    const strangers = [await harness.guest(), await harness.guest()];
    const crowded = await Promise.all(strangers.map(({ client }) => entered(client.joinOrCreate("stroll"))));

    await ann.room.request("queue", { game: "stroll" });
    const rooms = await Promise.all([ann, bob].map(seated));
    expect(rooms[0]!.roomId).toBe(rooms[1]!.roomId);
    expect(rooms[0]!.roomId).not.toBe(crowded[0]!.roomId);
    await Promise.all([...rooms, ...crowded].map((room) => room.leave()));

    const { body } = await harness.call("/api/me/party", { token: bob.token });
    const reloaded = await entered(bob.client.joinById(body.party.roomId));
    expect(await bob.room.closed).toBe(CLOSE_CODES.replaced);
    await ann.room.request("chat", { text: "again?" });
    expect(await nextMessage(reloaded, "chat")).toEqual({ playerId: ann.id, text: "again?" });
    await ann.room.leave();
    await until(() => reloaded.state.hostId === bob.id && reloaded.state.players.size === 1);
  });

  it("is seated whole or not at all", async () => {
    const [ann, bob, cy] = (await party("Ann", "Bob", "Minor")) as [Member, Member, Member];
    const ask = (game: string, ranked = false) => refusal(ann.room, "queue", { game, ranked });
    expect([
      await ask("duel"),
      await ask("squads"),
      await ask("chess"),
      await ask("stroll", true),
      await ask("stroll"),
    ]).toEqual(["party-too-large", "party-too-large", "unknown-game", "unknown-game", "too-young"]);
    await ann.room.request("kick", { playerId: cy.id });
    await expect(cy.client.joinById(ann.room.roomId)).rejects.toThrow("kicked");
    const elsewhere = await entered(bob.client.create("stroll", { private: true }));
    expect([await ask("stroll"), await ask("squads", true)]).toEqual(["already-playing", "already-playing"]);
    await elsewhere.leave();
    await drop(bob.room);
    await until(() => !ann.room.state.players.get(bob.id).connected);
    expect(await ask("stroll")).toBe("member-away");
    expect([await seatOf(ann), messages(ann.room, "seat")]).toEqual([null, []]);
  });

  it("is the only one that a player is in", async () => {
    const [[ann, bob], [cy]] = [await party("Ann", "Bob"), await party("Cy")];
    await entered(bob!.client.joinById(cy!.room.roomId));
    await until(() => ann!.room.state.players.size === 1 && cy!.room.state.players.size === 2);
  });

  it("leaves the queue when a member cancels, or starts to play elsewhere", async () => {
    const [ann, bob] = (await party("Ann", "Bob")) as [Member, Member];
    await ann.room.request("queue", { game: "squads", ranked: true });
    expect(await refusal(ann.room, "queue", { game: "stroll" })).toBe("already-queued");
    await until(() => bob.room.state.queuedFor === "squads");
    await bob.room.request("cancel", {});
    await until(() => ann.room.state.queuedFor === "");

    await ann.room.request("queue", { game: "squads", ranked: true });
    const elsewhere = await entered(bob.client.create("stroll", { private: true }));
    const others = [await queued("squads"), await queued("squads")];
    expect(await nextMessage(ann.room, "unqueued")).toEqual({ playerId: bob.id, reason: "already-playing" });
    expect(others.flatMap(({ room }) => messages(room, "seat"))).toEqual([]);
    await Promise.all([elsewhere, ...others.map(({ room }) => room)].map((room) => room.leave()));
  });
});

describe("teams", () => {
  it("keep a party together in a rated match, have their own chat, and are rated for that game alone", async () => {
    const [ann, bob] = (await party("Ann", "Bob")) as [Member, Member];
    await ann.room.request("queue", { game: "squads", ranked: true });
    const waitsForDuel = await queued("duel");
    const [cy, di] = [await queued("squads"), await queued("squads")];
    const [annRoom, bobRoom, cyRoom] = (await Promise.all([ann, bob, cy, di].map(seated))) as [
      TestRoom,
      TestRoom,
      TestRoom,
    ];
    await until(() => annRoom.state.phase === "playing" && ann.room.state.queuedFor === "");
    expect([bob, cy, di].map((other) => teamIn(annRoom, other) === teamIn(annRoom, ann))).toEqual([true, false, false]);
    expect(messages(waitsForDuel.room, "seat")).toEqual([]);
    await waitsForDuel.room.leave();

    await annRoom.request("chat", { text: "left flank", channel: "team" });
    await annRoom.request("chat", { text: "good luck" });
    expect(await refusal(annRoom, "chat", { text: "hi", channel: "constructor" })).toBe("unknown-channel");
    expect(await nextMessage(bobRoom, "chat")).toEqual({ playerId: ann.id, text: "left flank", channel: "team" });
    expect((await nextMessage(cyRoom, "chat")).text).toBe("good luck");

    await bobRoom.request("win", {});
    await until(() => annRoom.state.phase === "over");
    const standings = await Promise.all(
      [ann, cy].map(async ({ id }) => (await harness.call(`/api/players/${id}`)).body.standings),
    );
    expect(standings.map((standing) => Math.sign(standing.squads - 1000))).toEqual([1, -1]);
    expect(standings.map(Object.keys)).toEqual([["squads"], ["squads"]]);
  });

  it("are filled evenly in an unrated room, by parties, single players and bots", async () => {
    const lone = await harness.guest();
    const room = await entered(lone.client.joinOrCreate("squads"));
    const friends = await party("Ann", "Bob");
    await friends[0]!.room.request("queue", { game: "squads" });
    const rooms = await Promise.all(friends.map(seated));
    await until(() => room.state.players.size === 3);
    expect([lone, ...friends].map((guest) => teamIn(room, guest))).toEqual([0, 1, 1]);
    await Promise.all([room, ...rooms].map((other) => other.leave()));

    const practice = await entered(lone.client.create("squads", { bot: "easy" }));
    expect([...practice.state.players.values()].map((player: any) => player.team).sort()).toEqual([0, 0, 1, 1]);
  });

  it("are formed again, with those who came at the front, when someone never takes their seat", async () => {
    const players = [await queued("squads"), await queued("squads"), await queued("squads"), await queued("squads")];
    const came = await Promise.all(players.slice(1).map(async (player) => ({ ...player, room: await seated(player) })));
    const rooms = await Promise.all([...came, await queued("squads")].map(seated));
    await until(() => rooms.every(({ state }) => state.phase === "playing" && state.rated));
  });

  it("are not needed for a rated game of more than two", async () => {
    const players = [await queued("brawl"), await queued("brawl"), await queued("brawl")];
    const rooms = await Promise.all(players.map(seated));
    await until(() => rooms[0]!.state.phase === "playing");
    await rooms[0]!.request("win", {});
    await until(() => rooms[0]!.state.phase === "over");
    expect((await harness.call("/api/leaderboards/brawl")).body.entries.map(({ id }: Guest) => id)[0]).toBe(
      players[0]!.id,
    );
  });
});
