import { type EntityManager, In, IsNull, Not } from "typeorm";
import type { Database } from "./database.ts";
import { Matches, MatchPlayers } from "./entities.ts";
import { type Page, type PageRequest, pageOf } from "./paging.ts";

export interface MatchSummary {
  id: string;
  game: string;
  rated: boolean;
  startedAt: string;
  endedAt: string;
  reason: string;
  players: {
    id: string;
    name: string;
    bot: boolean;
    result: string;
    score: number;
    ratingChange: number | null;
    team?: number;
  }[];
}

/** Nothing until the match has ended. */
export async function findMatch(database: Database, id: string): Promise<MatchSummary | undefined> {
  const [match] = await database.run((manager) => summaries(manager, [id]));
  return match;
}

/** A player's ended matches, newest first. */
export function matchesOf(database: Database, playerId: string, request: PageRequest): Promise<Page<MatchSummary>> {
  return database.run(async (manager) => {
    const seats = manager.createQueryBuilder(MatchPlayers, "row").where({ playerId, endedAt: Not(IsNull()) });
    const { items, next } = await pageOf(seats, "endedAt", "matchId", request);
    return {
      items: await summaries(
        manager,
        items.map((seat) => seat.matchId),
      ),
      next,
    };
  });
}

async function summaries(manager: EntityManager, ids: string[]): Promise<MatchSummary[]> {
  const matches = await manager.find(Matches, {
    select: { id: true, game: true, rated: true, startedAt: true, endedAt: true, reason: true },
    where: { id: In(ids) },
  });
  const seats = await manager.find(MatchPlayers, { where: { matchId: In(ids) }, order: { seat: "ASC" } });
  return ids.flatMap((id) => {
    const match = matches.find((candidate) => candidate.id === id);
    if (!match || match.endedAt === null) return [];
    return {
      id,
      game: match.game,
      rated: match.rated,
      startedAt: new Date(match.startedAt).toISOString(),
      endedAt: new Date(match.endedAt).toISOString(),
      reason: match.reason ?? "",
      players: seats
        .filter((seat) => seat.matchId === id)
        .map(({ playerId, name, bot, result, score, ratingChange, team }) => ({
          id: playerId,
          name,
          bot,
          result: result ?? "void",
          score,
          ratingChange,
          ...(team !== null && { team }),
        })),
    };
  });
}
