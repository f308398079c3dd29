import { expect, test } from "vitest";
import { refusalOf } from "../../src/entry/client.ts";
import { clientOf, memoryStorage } from "../support/clients.ts";
import { duel, field, stroll } from "../support/games.ts";
import { until } from "../support/players.ts";
import { useServer } from "../support/server.ts";

const harness = useServer({ games: [duel, stroll], maps: [field] });

async function started(storage = memoryStorage()) {
  const player = clientOf(harness.url, { storage });
  await player.client.start();
  return player;
}

async function friends() {
  const [host, friend] = [await started(), await started()];
  await host.client.createParty();
  await friend.client.joinParty(host.client.party!.roomId);
  await until(() => host.client.party!.state.players.get(friend.client.playerId)?.connected);
  return { host, friend };
}

test("a reload is the same player in the same seat and party, and the older page is told", async () => {
  const storage = memoryStorage();
  const first = await started(storage);
  expect(first.client.room).toBeUndefined();
  await first.client.createParty();
  await first.client.joinOrCreate("stroll");
  expect(first.client.room!.state.players.has(first.client.playerId)).toBe(true);

  const { client } = await started(storage);
  expect(client.playerId).toBe(first.client.playerId);
  expect([client.room!.roomId, client.party!.roomId]).toEqual([first.rooms[0]!.roomId, first.parties[0]!.roomId]);
  await until(() => !first.client.room && !first.client.party);
  expect(first.events).toEqual(["party", "room", "no party: replaced", "lost: replaced"]);
});

test("storage that throws or holds rubbish makes a new guest", async () => {
  const refuse = () => {
    throw new Error("blocked");
  };
  for (const getItem of [refuse, () => "null", () => "{"]) {
    const { client } = await started({ getItem, setItem: refuse });
    expect(await client.api("get", "/api/me")).toMatchObject({ id: client.playerId });
  }
});

test("a refused join rejects with its code, and a wrong schema is one", async () => {
  const { client } = await started();
  expect(await client.joinById("NO/ROOM").catch(refusalOf)).toBe("room-not-found");
  const outdated = clientOf(harness.url, { schema: "stroll:0" });
  expect(await outdated.client.joinOrCreate("stroll").catch(refusalOf)).toBe("client-outdated");
});

test("it follows the queue into a match, and comes back after a drop", async () => {
  const [one, other] = [await started(), await started()];
  for (const { client } of [one, other]) await client.joinOrCreate("ranked", { game: "duel" });
  await until(() => one.client.room?.name === "duel");
  one.client.room!.connection.close(3999);
  await until(() => one.events.at(-2) === "dropped");
  expect(one.rooms.at(-1)!.roomId).toBe(one.rooms.at(-2)!.roomId);
  expect(one.events.at(-1)).toBe("room");
});

test("a party takes its members into one room, and from its result into the next", async () => {
  const { host, friend } = await friends();
  await host.client.party!.request("queue", { game: "stroll" });
  await until(() => friend.client.room?.state.players.size === 2 && host.client.room);
  await harness.roomOf(friend.client.room!).match.world.end("done", () => "win");
  await until(() => friend.client.room!.state.phase === "over");

  await host.client.party!.request("queue", { game: "stroll" });
  await until(() => friend.rooms.length === 2 && host.rooms.length === 2);
  expect(friend.client.room!.roomId).toBe(host.client.room!.roomId);
  expect(friend.events).toEqual(["party", "room", "room"]);
});

test("a member comes back to the party after a drop, and one who leaves while dropped is gone", async () => {
  const { host, friend } = await friends();
  friend.client.party!.connection.close(3999);
  await until(() => friend.parties.length === 2);
  friend.client.party!.connection.close(4010);
  await friend.client.leaveParty();
  await until(() => host.client.party!.state.players.size === 1);
  expect(await friend.client.api("get", "/api/me/party")).toEqual({ party: null });
});

test("a bad code leaves a member in their party, and a good one moves them", async () => {
  const { host, friend } = await friends();
  expect(await friend.client.joinParty("NOSUCH").catch(refusalOf)).toBe("room-not-found");
  await until(() => friend.parties.length === 2);
  expect(friend.client.party!.roomId).toBe(host.client.party!.roomId);
  await friend.client.createParty();
  await until(() => host.client.party!.state.players.size === 1);
  expect(friend.events).toEqual(["party", "party", "party"]);
});

test("a game's code is not taken for a party's", async () => {
  const [host, { client }] = [await started(), await started()];
  await host.client.create("stroll", { private: true });
  expect(await client.joinParty(host.client.room!.roomId).catch(refusalOf)).toBe("room-not-found");
  expect(await client.api("get", "/api/me/seat")).toEqual({ seat: null });
});
