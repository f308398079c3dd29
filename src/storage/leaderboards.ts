import { In } from "typeorm";
import type { Database } from "./database.ts";
import { Players, Standings } from "./entities.ts";
import { type Page, type PageRequest, pageOf } from "./paging.ts";

export interface LeaderboardEntry {
  id: string;
  name: string;
  value: number;
}

export function leaderboard(database: Database, game: string, request: PageRequest): Promise<Page<LeaderboardEntry>> {
  return database.run(async (manager) => {
    const standings = manager.createQueryBuilder(Standings, "row").where({ game });
    const { items, next } = await pageOf(standings, "value", "playerId", request);
    const players = await manager.find(Players, {
      select: { id: true, name: true },
      where: { id: In(items.map((standing) => standing.playerId)) },
    });
    const names = new Map(players.map(({ id, name }) => [id, name]));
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
