import { describe, expect, it } from "vitest";
import { CLOSE_CODES } from "../../src/protocol/refusals.ts";
import { duel, field, stroll } from "../support/games.ts";
import { entered, messages, nextMessage, refusal, until } from "../support/players.ts";
import { useServer } from "../support/server.ts";

const harness = useServer({ games: [duel, stroll], maps: [field, { ...field, id: "meadow" }] });

async function together(game: string, options: object = { private: true }) {
  const [host, friend] = [await harness.guest(), await harness.guest()];
  const hostRoom = await entered(host.client.create(game, options));
  const friendRoom = await entered(friend.client.joinById(hostRoom.roomId));
  return { host, friend, hostRoom, friendRoom };
}

describe("chat", () => {
  it("relays clean text to everyone, with the sender named by the server", async () => {
    const { host, hostRoom, friendRoom } = await together("stroll");
    await hostRoom.request("chat", { text: ` <b>${"안녕".normalize("NFD")}</b> `, playerId: "someone-else" });
    for (const room of [hostRoom, friendRoom]) {
      expect(await nextMessage(room, "chat")).toEqual({ playerId: host.id, text: "<b>안녕</b>" });
    }
  });

  it("refuses bad text with the reason, and a flood", async () => {
    const { hostRoom } = await together("stroll");
    const say = (text: unknown) => refusal(hostRoom, "chat", { text });
    expect(await Promise.all(["a".repeat(201), "a\u202eb", "\u200b", 7, "👩‍👩‍👧‍👦".repeat(200)].map(say))).toEqual([
      "text-length",
      "text-characters",
      "text-invisible",
      "bad-payload",
      "accepted",
    ]);
    expect(await Promise.all(Array(20).fill("hi").map(say))).toContain("rate-limited");
  });

  it("does not deliver a muted player's lines until they are unmuted", async () => {
    const { host, hostRoom, friendRoom } = await together("stroll");
    expect(await refusal(friendRoom, "mute", { playerId: "nobody" })).toBe("unknown-player");
    await friendRoom.request("mute", { playerId: host.id });
    await hostRoom.request("chat", { text: "one" });
    await friendRoom.request("mute", { playerId: host.id, muted: false });
    await hostRoom.request("chat", { text: "two" });
    expect((await nextMessage(friendRoom, "chat")).text).toBe("two");
  });
});

describe("invites", () => {
  it("plays the chosen map, and refuses an unknown one", async () => {
    const { friendRoom } = await together("stroll", { private: true, map: "meadow" });
    expect(friendRoom.state.mapId).toBe("meadow");
    await expect((await harness.guest()).client.create("stroll", { map: "../x" })).rejects.toThrow("unknown-map");
  });

  it("lets only the host remove a player, who cannot come back", async () => {
    const { host, friend, hostRoom, friendRoom } = await together("stroll");
    expect(await refusal(friendRoom, "kick", { playerId: host.id })).toBe("not-host");
    expect(await refusal(hostRoom, "kick", { playerId: host.id })).toBe("unknown-player");
    await hostRoom.request("kick", { playerId: friend.id });
    expect(await friendRoom.closed).toBe(CLOSE_CODES.kicked);
    await expect(friend.client.joinById(hostRoom.roomId)).rejects.toThrow("kicked");
    await expect(friend.client.reconnect(friendRoom.reconnectionToken)).rejects.toThrow("no-seat");
  });

  it("allows no removal from a public room or a running duel", async () => {
    const open = await together("stroll", {});
    expect(await refusal(open.hostRoom, "kick", { playerId: open.friend.id })).toBe("not-allowed");
    await Promise.all([open.hostRoom.leave(), open.friendRoom.leave()]);
    const { friend, hostRoom } = await together("duel");
    await until(() => hostRoom.state.phase === "playing");
    expect(await refusal(hostRoom, "kick", { playerId: friend.id })).toBe("not-allowed");
  });

  it("passes the host's role on, and fills seats with bots up to the limit", async () => {
    const { friend, hostRoom, friendRoom } = await together("stroll");
    expect(await refusal(friendRoom, "addBot")).toBe("not-host");
    await hostRoom.leave();
    await until(() => friendRoom.state.hostId === friend.id);
    const add = () => refusal(friendRoom, "addBot");
    expect([await add(), await add(), await add()]).toEqual(["accepted", "accepted", "room-full"]);
  });

  it("keeps bots and strangers apart, since a bot takes a match off the leaderboards", async () => {
    const { hostRoom, friendRoom } = await together("stroll", {});
    expect(await refusal(hostRoom, "addBot")).toBe("not-allowed");
    await Promise.all([hostRoom.leave(), friendRoom.leave()]);
    const alone = await entered((await harness.guest()).client.joinOrCreate("stroll"));
    await alone.request("kick", await alone.request("addBot", { level: null }));
    await expect((await harness.guest()).client.join("stroll")).rejects.toThrow("room-not-found");
  });

  it("takes no more than 100 participants into one result", async () => {
    const { hostRoom } = await together("stroll");
    const { match, bots } = harness.roomOf(hostRoom);
    while (match.participants.length < 100) bots.remove(bots.add("easy")!);
    expect(await refusal(hostRoom, "addBot")).toBe("room-full");
    await expect((await harness.guest()).client.joinById(hostRoom.roomId)).rejects.toThrow("room-full");
  });

  it("stops a player who guesses codes, even when a later guess is right", async () => {
    const room = await entered((await harness.guest()).client.create("stroll", { private: true }));
    const { client } = await harness.guest();
    for (let guess = 0; guess < 10; guess++) await expect(client.joinById("AAAAAA")).rejects.toThrow("room-not-found");
    await expect(client.joinById(room.roomId)).rejects.toThrow("rate-limited");
  });

  it("lists open public rooms only", async () => {
    await together("stroll");
    const { hostRoom } = await together("stroll", {});
    const listed = { roomId: hostRoom.roomId, game: "stroll", phase: "playing", mapId: "field", players: 2, seats: 3 };
    await expect.poll(async () => (await harness.call("/api/rooms?game=stroll")).body.rooms).toEqual([listed]);
  });
});

describe("a rematch", () => {
  async function finished() {
    const party = await together("duel");
    await until(() => party.hostRoom.state.phase === "playing");
    expect(await refusal(party.hostRoom, "rematch")).toBe("not-over");
    await party.hostRoom.request("win", {});
    await until(() => party.hostRoom.state.phase === "over");
    return party;
  }

  it("starts as a new match once both have asked", async () => {
    const { host, friend, hostRoom, friendRoom } = await finished();
    await hostRoom.request("mute", { playerId: friend.id });
    await hostRoom.request("rematch", {});
    await until(() => friendRoom.state.players.get(host.id).wantsRematch);
    expect(messages(hostRoom, "seat")).toEqual([]);
    await friendRoom.request("rematch", {});
    const again = await entered(host.client.consumeSeatReservation(await nextMessage(hostRoom, "seat")));
    const theirs = await entered(friend.client.consumeSeatReservation(await nextMessage(friendRoom, "seat")));
    await theirs.request("chat", { text: "still muted" });
    await until(() => again.state.phase === "playing");
    expect(again.state.matchId).not.toBe(hostRoom.state.matchId);
    expect([...again.state.players.keys()]).toEqual([host.id, friend.id]);
    expect(messages(again, "chat")).toEqual([]);
  });

  it("is refused when the opponent has left", async () => {
    const { hostRoom, friendRoom } = await finished();
    await friendRoom.leave();
    expect(await refusal(hostRoom, "rematch")).toBe("opponent-left");
  });
});
