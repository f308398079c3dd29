import { type EntityManager, IsNull, Not } from "typeorm";
import type { Game } from "../../engine/game.ts";
import { wholeScore } from "../../engine/outcome.ts";
import { forUpdate } from "../database.ts";
import { Matches, type MatchPlayerRow, MatchPlayers, Standings } from "../entities.ts";
import { lockPlayers } from "../players.ts";
import { takeBackRating } from "../records/ratings.ts";
import { setStanding } from "../records/standings.ts";

type Games = ReadonlyMap<string, Pick<Game, "leaderboard">>;

/**
 * Gives back a match's rating changes and leaderboard scores. Returns the changes that it undid, by player id, or why
 * it did nothing.
 */
export async function annulMatch(manager: EntityManager, id: string, games: Games) {
  const match = await manager.findOne(Matches, { where: { id }, ...forUpdate(manager) });
  if (!match || match.endedAt === null) return "not-found";
  if (match.annulledAt !== null) return "already-annulled";
  await manager.update(Matches, { id }, { annulledAt: Date.now() });
  const seats = await manager.findBy(MatchPlayers, { matchId: id });
  const players = await lockPlayers(
    manager,
    seats.map(({ playerId }) => playerId),
  );
  await manager.update(MatchPlayers, { matchId: id }, { ratingChange: null, muChange: null, sigmaChange: null });

  const game = games.get(match.game);
  const board = game && (game.leaderboard ?? "best");
  const undone: Record<string, number> = {};
  for (const player of players) {
    const seat = seats.find(({ playerId }) => playerId === player.id) as MatchPlayerRow;
    if (seat.ratingChange !== null) {
      undone[player.id] = seat.ratingChange;
      const rating = await takeBackRating(manager, player, match.game, seat);
      const isRanked = await ratedSeatsOf(manager, player.id).andWhere("played.game = :game", match).getExists();
      await replaceStanding(manager, match.game, player.id, isRanked ? rating : undefined);
    } else if (board === "best" || board === "total") {
      await replaceStanding(manager, match.game, player.id, await scoreOf(manager, player.id, match.game, board));
    }
  }
  return undone;
}

/** The matches that have moved the player's rating and still count, newest first. */
export async function ratedMatchIdsOf(manager: EntityManager, playerId: string): Promise<string[]> {
  const seats = await ratedSeatsOf(manager, playerId).orderBy("own.endedAt", "DESC").getMany();
  return seats.map(({ matchId }) => matchId);
}

function seatsOf(manager: EntityManager, playerId: string) {
  return manager
    .createQueryBuilder(MatchPlayers, "own")
    .innerJoin("matches", "played", "played.id = own.matchId AND played.annulledAt IS NULL")
    .where({ playerId });
}

function ratedSeatsOf(manager: EntityManager, playerId: string) {
  return seatsOf(manager, playerId).andWhere({ ratingChange: Not(IsNull()) });
}

/** Counted afresh from the matches that stand, since a best score cannot be subtracted. */
async function scoreOf(manager: EntityManager, playerId: string, game: string, board: "best" | "total") {
  const row = await seatsOf(manager, playerId)
    .select(board === "best" ? "MAX(own.score)" : "SUM(own.score)", "value")
    .andWhere("played.game = :game AND played.status = 'ended' AND own.score > 0", { game })
    .andWhere(
      `NOT EXISTS (SELECT 1 FROM match_players other
        WHERE other."matchId" = own.matchId AND (other.bot OR other.result = 'void'))`,
    )
    .getRawOne<{ value: number | string | null }>();
  return row?.value ? wholeScore(Number(row.value)) : undefined;
}

async function replaceStanding(manager: EntityManager, game: string, playerId: string, value: number | undefined) {
  if (value === undefined) await manager.delete(Standings, { playerId, game });
  else await setStanding(manager, game, playerId, value);
}
