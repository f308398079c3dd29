import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { expect, it } from "vitest";
import { copyDatabase } from "../../src/storage/backup.ts";
import { sqliteFile } from "../../src/storage/data-source.ts";
import { Matches, MatchPlayers } from "../../src/storage/entities.ts";
import { lockFolder } from "../../src/storage/folder-lock.ts";
import { Journal } from "../../src/storage/journal.ts";
import { recordResult } from "../../src/storage/records/matches.ts";
import { Spool } from "../../src/storage/spool.ts";
import { scratchDir } from "../support/scratch.ts";
import { open, ratedDuel, ratingOf, sql, twoPlayers } from "./records.ts";
import { storageSuite } from "./suite.ts";

storageSuite(async () => ({ dataDir: scratchDir() }));

const modeOf = (path: string) => statSync(path).mode & 0o777;

it("keeps the database's files from other users", async () => {
  const dataDir = scratchDir();
  await twoPlayers(await open({ dataDir }));
  expect(readdirSync(dataDir).map((name) => modeOf(join(dataDir, name)))).toEqual([0o600, 0o600, 0o600]);
});

it("changes no byte of a newer release's file", async () => {
  const dataDir = scratchDir();
  const database = await open({ dataDir });
  await sql(database, `INSERT INTO migrations ("timestamp", name) VALUES (1900000000000, 'Later1900000000000')`);
  await database.close();
  const before = readFileSync(sqliteFile(dataDir));
  await expect(open({ dataDir })).rejects.toThrow("newer release");
  expect(readFileSync(sqliteFile(dataDir)).equals(before)).toBe(true);
});

it("stores no part of a result when the disk is full, and all of it once there is room", async () => {
  const dataDir = scratchDir();
  const database = await open({ dataDir });
  const journal = new Journal(database, new Spool(join(dataDir, "spool")), pino({ level: "silent" }));
  const [ann, bob] = await twoPlayers(database);
  const match = ratedDuel(ann, bob);
  // The match's own row still fits; this player's does not.
  match.players[1]!.name = "x".repeat(100_000);
  const counts = () =>
    database.run(async (manager) => [await manager.count(Matches), await manager.count(MatchPlayers)]);

  await sql(database, "PRAGMA max_page_count = 1");
  expect(await journal.write({ kind: "result", match })).toBe("spooled");
  expect(await counts()).toEqual([0, 0]);

  await sql(database, "PRAGMA max_page_count = 100000");
  await journal.flush();
  expect(await counts()).toEqual([1, 2]);
  expect(await ratingOf(database, ann)).toBeGreaterThan(1000);
  expect(await sql(database, "PRAGMA integrity_check")).toEqual([{ integrity_check: "ok" }]);
});

it("copies one instant of a database that is being written", async () => {
  const [dataDir, restored] = [scratchDir(), scratchDir()];
  const database = await open({ dataDir });
  const [ann, bob] = await twoPlayers(database);
  const play = () => database.transaction((manager) => recordResult(manager, ratedDuel(ann, bob)));
  await play();
  let isCopying = true;
  const copying = copyDatabase(dataDir, sqliteFile(restored)).finally(() => {
    isCopying = false;
  });
  while (isCopying) await play();
  await copying;

  expect(modeOf(sqliteFile(restored))).toBe(0o600);
  const copy = await open({ dataDir: restored });
  const seats = await copy.run((manager) => manager.findBy(MatchPlayers, { playerId: ann }));
  expect(seats.length).toBeGreaterThan(0);
  expect(await ratingOf(copy, ann)).toBe(seats.reduce((sum, seat) => sum + seat.ratingChange!, 1000));
});

it("shares a data folder only among processes that all have Redis", async () => {
  const dataDir = scratchDir();
  const sharers = [await lockFolder(dataDir, "shared"), await lockFolder(dataDir, "shared")];
  await expect(lockFolder(dataDir, "alone")).rejects.toThrow("REDIS_URL");
  for (const unlock of sharers) await unlock();
  const unlock = await lockFolder(dataDir, "alone");
  await expect(lockFolder(dataDir, "shared")).rejects.toThrow("REDIS_URL");
  await unlock();
});
