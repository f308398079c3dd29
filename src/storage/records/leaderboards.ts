import type { Database } from "../database.ts";
import { Standings } from "../entities.ts";
import { notBanned } from "../moderation/orders.ts";
import { namesOf } from "../players.ts";
import { type Page, type PageRequest, pageOf } from "./paging.ts";

export interface LeaderboardEntry {
  id: string;
  name: string;
  value: number;
}

/** A banned player is left out for as long as the ban lasts. */
export function leaderboard(database: Database, game: string, request: PageRequest): Promise<Page<LeaderboardEntry>> {
  return database.run(async (manager) => {
    const standings = manager
      .createQueryBuilder(Standings, "row")
      .where({ game })
      .andWhere(notBanned("row.playerId"), { now: Date.now() });
    const { items, next } = await pageOf(standings, "value", "playerId", request);
    const names = await namesOf(
      manager,
      items.map((standing) => standing.playerId),
    );
    return {
      items: items.map(({ playerId, value }) => ({ id: playerId, name: names.get(playerId) ?? "", value })),
      next,
    };
  });
}

/** A player's value on each leaderboard that they are on. */
export async function standingsOf(database: Database, playerId: string): Promise<Record<string, number>> {
  const rows = await database.run((manager) => manager.findBy(Standings, { playerId }));
  return Object.fromEntries(rows.map(({ game, value }) => [game, value]));
}
