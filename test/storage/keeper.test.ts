import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { pino } from "pino";
import { expect, it, vi } from "vitest";
import { CharacterKeeper } from "../../src/rooms/parts/character-keeper.ts";
import { claimCharacter } from "../../src/storage/characters.ts";
import { Characters } from "../../src/storage/entities.ts";
import { Journal } from "../../src/storage/journal.ts";
import { Spool } from "../../src/storage/spool.ts";
import { scratchDir } from "../support/scratch.ts";
import { open, ratedDuel, sql } from "./records.ts";
import { UNLOGGED_ROOM } from "./unlogged-room.ts";

/** A process with a spool of its own, and a link to the database that can fail. */
async function machine(dataDir = scratchDir()) {
  const [database, folder, logged] = [await open({ dataDir }), scratchDir(), [] as any[]];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  const journal = new Journal(database, new Spool(folder), log);
  return {
    dataDir,
    database,
    journal,
    folder,
    droppedIds: () => logged.filter(({ msg }) => msg.includes("dropped")).map(({ playerId }) => playerId),
    setAway: (isAway: boolean) => sql(database, `PRAGMA query_only = ${isAway}`),
    async stored(playerId: string) {
      const row = await database.run((manager) => manager.findOneByOrFail(Characters, { playerId }));
      return JSON.parse(row.data ?? "[]");
    },
    /** A room in which everyone starts by finding one thing, named after them. */
    async room(ids: string[], namesGivers = true) {
      const outdated: string[] = [];
      const keeper = new CharacterKeeper(
        "game",
        { journal },
        { ...UNLOGGED_ROOM, onOutdated: (playerIds) => outdated.push(...playerIds) },
      );
      const players = new Map(ids.map((id) => [id, { bag: [`${id}'s`], givers: [] as string[] }]));
      const save = (leaver?: string) => {
        for (const [id, { bag, givers }] of players) keeper.note(id, bag, namesGivers ? givers : undefined);
        if (leaver && players.delete(leaver)) keeper.forget(leaver);
        return keeper.save();
      };
      for (const id of ids) await keeper.load(id);
      await save();
      const find = (id: string, thing: string) => players.get(id)?.bag.push(thing);
      const give = (from: string, to: string) => {
        if (!players.has(to)) return;
        players.get(to)!.bag.push(...(players.get(from)?.bag.splice(-1) ?? []));
        players.get(to)!.givers.push(from);
      };
      return { save, find, give, outdated };
    },
  };
}

it("keeps a bystander's progress and room when a leaver's save is lost", async () => {
  const a = await machine();
  const room = await a.room(["ann", "bob"]);
  await a.setAway(true);
  room.find("ann", "cap");
  room.find("bob", "fish");
  await room.save("ann");
  await (await machine(a.dataDir)).journal.loadCharacter("game", "ann");
  await a.setAway(false);
  await a.journal.flush();
  expect([await a.stored("ann"), await a.stored("bob")]).toEqual([["ann's"], ["bob's", "fish"]]);
  expect(a.droppedIds()).toEqual(["ann"]);

  room.find("bob", "axe");
  await room.save();
  expect([await a.stored("bob"), room.outdated]).toEqual([["bob's", "fish", "axe"], []]);
});

it("takes back only what came after a lost gift, also one that passed through other hands", async () => {
  const a = await machine();
  const room = await a.room(["ann", "bob", "cat", "dan"]);
  await a.setAway(true);
  room.find("cat", "fish");
  await room.save();
  room.give("ann", "bob");
  room.give("bob", "cat");
  room.find("dan", "axe");
  await room.save("ann");
  await (await machine(a.dataDir)).journal.loadCharacter("game", "ann");
  await a.setAway(false);
  room.find("dan", "cap");
  await room.save();
  const bags = await Promise.all(["ann", "bob", "cat", "dan"].map(a.stored));
  expect(bags).toEqual([["ann's"], ["bob's"], ["cat's", "fish"], ["dan's", "axe", "cap"]]);
  expect([room.outdated, a.droppedIds(), readdirSync(a.folder)]).toEqual([["cat"], ["ann", "cat"], []]);
});

it("never stores a thing twice, whatever is traded, lost and loaded elsewhere", async () => {
  const a = await machine();
  const b = await machine(a.dataDir);
  for (const { database } of [a, b]) await sql(database, "PRAGMA synchronous = OFF");
  const who = fc.nat(2);
  const action = fc.constantFrom("give", "give", "give", "find", "save", "leave", "move", "away", "back");
  let runs = 0;
  const property = fc.asyncProperty(
    fc.boolean(),
    fc.array(fc.tuple(action, who, who), { minLength: 12, maxLength: 20 }),
    async (namesGivers, steps) => {
      const ids = ["ann", "bob", "cat"].map((name) => name + runs++);
      const room = await a.room(ids, namesGivers);
      for (const [step, [action, first, second]] of [...steps, ["back", 0, 0] as const].entries()) {
        const id = ids[first]!;
        if (action === "give") room.give(id, ids[second]!);
        else if (action === "find") room.find(id, `thing ${step}`);
        else if (action === "move") await b.journal.loadCharacter("game", id);
        else if (action === "away" || action === "back") await a.setAway(action === "away");
        else await room.save(action === "leave" ? id : undefined);
        if (action === "back") await room.save().then(() => a.journal.flush());
        const things = (await Promise.all(ids.map(b.stored))).flat();
        expect(things).toEqual([...new Set(things)]);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

it("keeps one file for each room and match, however long the database is away", async () => {
  const a = await machine();
  const rooms = [await a.room(["ann"]), await a.room(["bob"])];
  const match = ratedDuel("ann", "bob");
  await a.setAway(true);
  for (let round = 0; round < 5; round++) {
    rooms[0]!.find("ann", "fish");
    rooms[1]!.find("bob", "fish");
    await Promise.all([...rooms.map((room) => room.save()), a.journal.write({ kind: "start", match })]);
  }
  expect([readdirSync(a.folder).length, a.journal.pendingCount]).toEqual([3, 3]);
  await a.setAway(false);
  await a.journal.flush();
  expect([(await a.stored("ann")).length, readdirSync(a.folder)]).toEqual([6, []]);
});

it("saves the rooms that wait together in one transaction", async () => {
  const a = await machine();
  const ids = Array.from({ length: 20 }, (_, index) => `player${index}`);
  const rooms = await Promise.all(ids.map((id) => a.room([id])));
  const transaction = vi.spyOn(a.database, "transaction");
  await Promise.all(rooms.map((room, index) => room.find(ids[index]!, "fish") && room.save()));
  expect(transaction).toHaveBeenCalledTimes(1);
  expect(await Promise.all(ids.map(a.stored))).toEqual(ids.map((id) => [`${id}'s`, "fish"]));
});

it("answers a read ahead of the writes that wait", async () => {
  const a = await machine();
  const writes = Array.from({ length: 20 }, () => a.journal.write({ kind: "start", match: ratedDuel("ann", "bob") }));
  expect(await sql(a.database, "SELECT count(*) AS count FROM matches")).toEqual([{ count: 1 }]);
  await Promise.all(writes);
});

it("does not leave a write queued once it has gone to the spool", async () => {
  const a = await machine();
  const writing = Promise.resolve().then(() => a.journal.write({ kind: "start", match: ratedDuel("ann", "bob") }));
  expect(await a.database.run(() => writing)).toBe("spooled");
  for (let turn = 0; turn < 2; turn++) expect(await sql(a.database, "SELECT id FROM matches")).toEqual([]);
});

it("loads a character from the first release's spool files, and applies the others only later", async () => {
  const a = await machine();
  for (const playerId of ["ann", "bob"]) {
    const claimId = crypto.randomUUID();
    const row = { game: "game", playerId, claimId, version: 0, claimedVersion: 0, data: null };
    await a.database.run((manager) => manager.insert(Characters, row));
    for (const version of [1, 2]) {
      const batch = { game: "game", saves: [{ playerId, claimId, version, data: `[${version}]` }] };
      writeFileSync(join(a.folder, `${version}-${playerId}.json`), JSON.stringify({ kind: "characters", batch }));
    }
  }
  expect([(await a.journal.loadCharacter("game", "ann")).data, await a.stored("bob")]).toEqual(["[2]", []]);
  await a.journal.flush();
  expect((await claimCharacter(a.database, "game", "bob")).data).toBe("[2]");
  expect([a.droppedIds(), readdirSync(a.folder)]).toEqual([[], []]);
});
