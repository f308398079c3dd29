import { matchMaker } from "@colyseus/core";
import { mapFromRows } from "../../../src/entry/engine.ts";
import { BUILT_IN_GAMES } from "../../../src/games/index.ts";
import { loadMaps } from "../../../src/maps/catalogue.ts";
import { Database } from "../../../src/storage/database.ts";
import { claimLog } from "../../../src/storage/logs/ownership.ts";
import { findOrCreateGuest } from "../../../src/storage/players.ts";
import { settle } from "./process.ts";
import { Scenario, type Stage } from "./scenario.ts";

/** In place of survival's own map, which takes longer to fill than a scenario takes to play. */
const CLEARING = mapFromRows("wilds", [
  "#".repeat(17),
  ...Array.from({ length: 15 }, (_, row) => `#.......${row === 7 ? "S" : "."}.......#`),
  "#".repeat(17),
]);
const TABLES = ["matches", "match_players", "characters", "counted"].concat(
  ["gifts", "endings", "room_logs", "room_log_chunks"].map((name) => `duskhold_${name}`),
);
const PREPARATIONS = [
  // Only processes die here, never the disk.
  "PRAGMA synchronous = OFF",
  "PRAGMA journal_mode = MEMORY",
  "PRAGMA locking_mode = EXCLUSIVE",
  "CREATE TABLE counted (what text)",
  `CREATE TRIGGER results AFTER UPDATE OF status ON matches WHEN new.status = 'ended'
    BEGIN INSERT INTO counted VALUES ('result'); END`,
  `CREATE TRIGGER ratings AFTER UPDATE OF "ratingChange" ON match_players
    BEGIN INSERT INTO counted VALUES ('rating'); END`,
  `CREATE VIEW reset AS SELECT 1 AS now`,
  `CREATE TRIGGER resets INSTEAD OF INSERT ON reset BEGIN ${TABLES.map((table) => `DELETE FROM ${table};`).join(" ")} END`,
];

interface Plan {
  /** An empty folder, for the SQLite file. */
  dataDir: string;
  firstSeed: number;
  count: number;
  /** The place to plant a fault. */
  claim?: Stage["claim"];
  onProgress?(done: number, faults: string[]): void;
}

/** Plays one scenario for each seed. Returns what went wrong, and how often each kind of thing happened. */
export async function simulateCrashes({ dataDir, firstSeed, count, claim = claimLog, onProgress }: Plan) {
  // A match's record names its process.
  await matchMaker.setup();
  const database = await Database.open({ dataDir });
  const sql = (query: string) => database.run((manager) => manager.query(query));
  for (const query of PREPARATIONS) await sql(query);
  const counts: Record<string, number> = {};
  const faults: string[] = [];
  const stage: Stage = {
    database,
    sql,
    claim,
    games: new Map(BUILT_IN_GAMES.map((game) => [game.name, game])),
    maps: loadMaps().set(CLEARING.id, CLEARING),
    playerIds: [],
    clock: { ms: 0 },
    count: (what, amount = 1) => void Object.assign(counts, { [what]: (counts[what] ?? 0) + amount }),
  };
  for (const name of ["Ann", "Bob", "Cy"]) stage.playerIds.push((await findOrCreateGuest(database, name)).id);

  // No timer fires and only scenarios move the clock, so a seed plays the same on a busy machine.
  const [realTimeout, realNow] = [setTimeout, performance.now];
  globalThis.setTimeout = (() => undefined) as any;
  performance.now = () => stage.clock.ms;
  try {
    for (let seed = firstSeed; seed < firstSeed + count; seed++) {
      await new Scenario(stage, seed).run().catch((error) => faults.push(`seed ${seed}: ${error.message}`));
      await settle();
      await sql("INSERT INTO reset VALUES (1)");
      onProgress?.(seed - firstSeed + 1, faults);
    }
  } finally {
    globalThis.setTimeout = realTimeout;
    performance.now = realNow;
    await database.close();
  }
  return { faults, counts };
}
