import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Database } from "../../src/storage/database.ts";
import { searchPlayers } from "../../src/storage/moderation/search.ts";
import { findPlayer, named } from "../../src/storage/players.ts";
import { findMatch, matchesOf } from "../../src/storage/records/history.ts";
import { leaderboard, standingsOf } from "../../src/storage/records/leaderboards.ts";
import { median, printTable, rounded } from "../statistics.ts";

interface Size {
  players: number;
  matches: number;
}

const SIZES: Size[] = [
  { players: 100, matches: 1000 },
  { players: 100_000, matches: 1_000_000 },
];
const GAME = "tower_defense";
const ROUNDS = 7;
const PAGES_PER_ROUND = 200;
const limit = 20;
/** A large prime, so that consecutive reads are far apart in every table. */
const STRIDE = 7919;

/** Each takes a row number that is different on every call, so that the caches do not hold the answer. */
const PAGES: Record<string, (database: Database, size: Size, n: number) => Promise<unknown>> = {
  "leaderboard, first page": (database) => leaderboard(database, GAME, { limit }),
  "leaderboard, deep page": (database, _size, n) =>
    leaderboard(database, GAME, { limit, after: [900 + (n % 500), "p"] }),
  "history, first page": (database, size, n) => matchesOf(database, `p${n % size.players}`, { limit }),
  "history, deep page of a regular": (database, size, n) =>
    matchesOf(database, "regular", { limit, after: [size.matches / 4 + (n % (size.matches / 2)), ""] }),
  "match detail": (database, size, n) => findMatch(database, `m${n % size.matches}`),
  profile: (database, size, n) =>
    Promise.all([findPlayer(database, `p${n % size.players}`), standingsOf(database, `p${n % size.players}`)]),
};

const SEARCHES: typeof PAGES = {
  "search by name": (database, _size, n) => searchPlayers(database, "player".slice(0, 3 + (n % 4)), { limit }),
  "search by name, deep page": (database, _size, n) =>
    searchPlayers(database, "player", { limit, after: [named(`Player ${10 + (n % 60)}`).nameKey, ""] }),
  "search by id": (database, size, n) => searchPlayers(database, `p${10 + (n % (size.players - 10))}`, { limit }),
  "search by email": (database, size, n) => searchPlayers(database, `u${n % size.players}@example.com`, { limit }),
  "search without a match": (database, _size, n) => searchPlayers(database, `nobody ${n}`, { limit }),
};

/** Everyone has 20 matches, and one regular has a tenth of them all. */
async function fill(database: Database, { players, matches }: Size): Promise<void> {
  const insert = (count: number, table: string, values: string): string =>
    `WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count - 1})
     INSERT INTO ${table} SELECT ${values} FROM numbers`;
  const seats = "match_players (matchId, playerId, seat, name, bot, result, score, endedAt)";
  const statements = [
    insert(
      players,
      "players (id, name, nameKey, email, tokenVersion, mu, sigma, rating, createdAt)",
      "'p' || n, 'Player ' || n, lower(hex('player ' || n)), 'u' || n || '@example.com', 0, 25, 8, 1000, 0",
    ),
    insert(players, "standings (playerId, game, value)", `'p' || n, '${GAME}', 500 + n * ${STRIDE} % 1000`),
    insert(
      matches,
      "matches (id, game, status, processId, seed, layout, rated, startedAt, endedAt, reason)",
      `'m' || n, '${GAME}', 'ended', 'bench', n, '{}', 1, n, n, 'base-fell'`,
    ),
    insert(matches, seats, `'m' || n, 'p' || (n % ${players}), 0, 'Winner', 0, 'win', 50, n`),
    insert(matches, seats, `'m' || n, 'p' || ((n + 1) % ${players}), 1, 'Loser', 0, 'loss', 40, n`),
    insert(matches / 10, seats, "'m' || (n * 10), 'regular', 2, 'Regular', 0, 'loss', 30, n * 10"),
  ];
  await database.transaction(async (manager) => {
    for (const statement of statements) await manager.query(statement);
  });
}

export function records(): Promise<void> {
  return compare(PAGES, SIZES);
}

/** The console's search, which reads no matches. */
export function search(): Promise<void> {
  return compare(
    SEARCHES,
    SIZES.map(({ players }) => ({ players, matches: 10 })),
  );
}

/** The cost of a page on a small and a large database, in one run. */
async function compare(pages: typeof PAGES, sizes: Size[]): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "duskhold-records-"));
  const stores: { size: Size; database: Database }[] = [];
  try {
    for (const size of sizes) {
      console.error(`Filling ${size.players} players and ${size.matches} matches`);
      const database = await Database.open({ dataDir: join(folder, String(size.players)) });
      stores.push({ size, database });
      await fill(database, size);
    }
    const rows = [];
    let n = 0;
    for (const [name, read] of Object.entries(pages)) {
      const roundsMs = stores.map((): number[] => []);
      for (let round = 0; round < ROUNDS; round++) {
        for (const [index, { size, database }] of stores.entries()) {
          const startMs = performance.now();
          for (let page = 0; page < PAGES_PER_ROUND; page++) await read(database, size, ++n * STRIDE);
          roundsMs[index]?.push((performance.now() - startMs) / PAGES_PER_ROUND);
        }
      }
      const [small = 0, large = 0] = roundsMs.map(median);
      rows.push({
        Page: name,
        "Small, ms": rounded(small, 2),
        "Large, ms": rounded(large, 2),
        Ratio: rounded(large / small, 2),
      });
    }
    printTable(rows);
  } finally {
    for (const { database } of stores) await database.close();
    rmSync(folder, { recursive: true });
  }
}
