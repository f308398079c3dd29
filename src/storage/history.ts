import type { Database } from "./database.ts";
import { Matches, MatchPlayers } from "./entities.ts";

export interface MatchSummary {
  id: string;
  game: string;
  rated: boolean;
  startedAt: string;
  endedAt: string;
  reason: string;
  players: { id: string; name: string; bot: boolean; result: string; score: number; ratingChange: number | null }[];
}

/** Nothing until the match has ended. */
export function findMatch(database: Database, id: string): Promise<MatchSummary | undefined> {
  return database.run(async (manager) => {
    const match = await manager.findOneBy(Matches, { id });
    if (!match || match.endedAt === null) return undefined;
    const players = await manager.find(MatchPlayers, { where: { matchId: id }, order: { seat: "ASC" } });
    return {
      id,
      game: match.game,
      rated: match.rated,
      startedAt: new Date(match.startedAt).toISOString(),
      endedAt: new Date(match.endedAt).toISOString(),
      reason: match.reason ?? "",
      players: players.map(({ playerId, name, bot, result, score, ratingChange }) => ({
        id: playerId,
        name,
        bot,
        result: result ?? "void",
        score,
        ratingChange,
      })),
    };
  });
}
