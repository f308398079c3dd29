import { randomUUID } from "node:crypto";
import { afterEach } from "vitest";
import type { StorageSettings } from "../../src/storage/data-source.ts";
import { Database, type OpenOptions } from "../../src/storage/database.ts";
import { findOrCreateGuest } from "../../src/storage/players.ts";
import type { MatchResult } from "../../src/storage/records/match-records.ts";
import { recordResult } from "../../src/storage/records/matches.ts";
import { ratingOf as storedRating } from "../../src/storage/records/ratings.ts";

/** Settings for a database that has never been opened. */
export type FreshStorage = () => Promise<StorageSettings>;

const opened: Database[] = [];
afterEach(() => Promise.all(opened.splice(0).map((database) => database.close())));

/** Opens a database that is closed after the test. */
export async function open(settings: StorageSettings, options?: OpenOptions): Promise<Database> {
  const database = await Database.open(settings, options);
  opened.push(database);
  return database;
}

export async function twoPlayers(database: Database): Promise<[string, string]> {
  return [(await findOrCreateGuest(database, "Ann")).id, (await findOrCreateGuest(database, "Bob")).id];
}

export function ratedDuel(winnerId: string, loserId: string, changes: Partial<MatchResult> = {}): MatchResult {
  return {
    id: randomUUID(),
    game: "duel",
    processId: "first",
    seed: 7,
    layout: { arena: "round" },
    rated: true,
    startedAt: 1_800_000_000_000,
    endedAt: 1_800_000_060_000,
    reason: "claimed",
    leaderboard: "rating",
    players: [
      { id: winnerId, name: "Winner", bot: false, result: "win", score: 9 },
      { id: loserId, name: "Loser", bot: false, result: "loss", score: 4 },
    ],
    ...changes,
  };
}

export function ratingOf(database: Database, id: string, game = "duel"): Promise<number> {
  return storedRating(database, id, game);
}

export function finish(database: Database, match: MatchResult): Promise<void> {
  return database.transaction((manager) => recordResult(manager, match));
}

export function sql(database: Database, query: string): Promise<any[]> {
  return database.run((manager) => manager.query(query));
}

/** Makes every write of a match fail, on either database, and returns the way back. */
export async function breakWrites(database: Database): Promise<() => Promise<unknown>> {
  await sql(database, "ALTER TABLE matches RENAME TO matches_away");
  return () => sql(database, "ALTER TABLE matches_away RENAME TO matches");
}
