import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, it } from "vitest";
import { Characters, Matches, MatchPlayers } from "../../src/storage/entities.ts";
import { duel, field, stroll } from "../support/games.ts";
import { entered, until } from "../support/players.ts";
import { useServer } from "../support/server.ts";

const harness = useServer({ games: [duel, stroll], maps: [field] });
const spoolDir = () => join(harness.dataDir, "spool");
const database = () => harness.server.services.database;
const refuseWrites = (isOn: boolean) => database().run((manager) => manager.query(`PRAGMA query_only = ${isOn}`));

async function playing() {
  const room = await entered((await harness.guest()).client.create("duel", { bot: "easy" }));
  await until(() => room.state.phase === "playing");
  return room;
}

afterEach(() => refuseWrites(false));

it("records a match when it starts, and serves it only once it has ended", async () => {
  const room = await playing();
  const id = room.state.matchId;
  const row = await database().run((manager) => manager.findOneByOrFail(Matches, { id }));
  expect(row).toMatchObject({ game: "duel", status: "running", seed: expect.any(Number) });
  expect(JSON.parse(row.layout)).toMatchObject({ arena: "round" });
  expect(await database().run((manager) => manager.countBy(MatchPlayers, { matchId: id }))).toBe(2);
  expect((await harness.call(`/api/matches/${id}`)).status).toBe(404);

  await room.request("win", { score: 7 });
  await until(() => room.state.phase === "over");
  const { body } = await harness.call(`/api/matches/${id}`);
  expect(body).toMatchObject({ id, reason: "claimed", players: [{ result: "loss" }, { result: "win", score: 7 }] });
});

it("spools a result that the database refuses before showing it, and applies it later", async () => {
  const room = await playing();
  await refuseWrites(true);
  await room.request("win", {});
  await until(() => room.state.phase === "over");
  expect(readdirSync(spoolDir())).toHaveLength(1);
  await refuseWrites(false);
  await until(async () => (await harness.call(`/api/matches/${room.state.matchId}`)).status === 200);
  await until(() => readdirSync(spoolDir()).length === 0);
});

it("shows that it is saving, and starts nothing new, while nothing can be written", async () => {
  const [host, friend, newcomer] = [await harness.guest(), await harness.guest(), await harness.guest()];
  const lobby = await entered(host.client.create("duel", { private: true }));
  const room = await playing();
  rmSync(spoolDir(), { recursive: true, force: true });
  writeFileSync(spoolDir(), "a file in the spool's place");
  await refuseWrites(true);

  await room.request("win", {});
  await until(() => room.state.saving);
  await expect(newcomer.client.create("duel")).rejects.toThrow("storage-unavailable");
  await entered(friend.client.joinById(lobby.roomId));
  await until(() => lobby.state.saving);
  expect([room.state.phase, lobby.state.phase]).toEqual(["playing", "lobby"]);

  rmSync(spoolDir());
  await until(() => room.state.phase === "over" && lobby.state.phase === "playing");
  expect(room.state.saving).toBe(false);
});

it("turns away the owner of a damaged character, and keeps both the row and the room", async () => {
  const [host, owner] = [await harness.guest(), await harness.guest()];
  const room = await entered(host.client.create("stroll", { private: true }));
  const row = { game: "stroll", playerId: owner.id, claimId: "", version: 1, claimedVersion: 0, data: '{"coins":' };
  await database().run((manager) => manager.insert(Characters, row));
  await expect(owner.client.joinById(room.roomId)).rejects.toThrow("storage-unavailable");
  expect(await room.request("earn", {})).toEqual({ coins: 1 });
  expect(await database().run((manager) => manager.countBy(Characters, { data: row.data }))).toBe(1);
});

it("brings back a character whose last save is still in the spool", async () => {
  const { client, id } = await harness.guest();
  const room = await entered(client.create("stroll", { private: true }));
  await room.request("earn", {});
  await refuseWrites(true);
  await room.request("earn", {});
  await room.leave();
  await expect(client.create("stroll", { private: true })).rejects.toThrow("storage-unavailable");
  await refuseWrites(false);
  expect((await entered(client.create("stroll", { private: true }))).state.players.get(id).coins).toBe(2);
});
