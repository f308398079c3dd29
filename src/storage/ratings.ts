import { type EntityManager, In } from "typeorm";
import type { Database } from "./database.ts";
import { FirstRatedGame, MatchPlayers, type PlayerRow, Players, type RatingRow, Ratings } from "./entities.ts";
import type { MatchResult } from "./match-records.ts";
import { type Entrant, NEWCOMER, type Skill, skillsAfter } from "./rating-rules.ts";

const DAY_MS = 86_400_000;

/** A newcomer's is 1000. */
export function ratingOf(database: Database, playerId: string, game: string): Promise<number> {
  return database.run(async (manager) => {
    const skills = await skillsOf(manager, await manager.findBy(Players, { id: playerId }), game);
    return (skills.get(playerId) ?? NEWCOMER).rating;
  });
}

/** Rates a match whose players' rows are locked, and returns their new ratings. */
export async function moveRatings(manager: EntityManager, match: MatchResult, rows: PlayerRow[]): Promise<RatingRow[]> {
  const { id: matchId, game } = match;
  const firstGame = await claimFirstGame(manager, game);
  const skills = await skillsOf(manager, rows, game);
  const entrants: Entrant[] = [];
  for (const player of match.players) {
    const meetings = await meetingsOf(manager, player.id, match);
    entrants.push({ ...player, skill: skills.get(player.id) ?? NEWCOMER, meetings });
  }

  const moved: RatingRow[] = [];
  for (const [playerId, skill] of skillsAfter(entrants, match)) {
    const before = skills.get(playerId);
    if (!before) continue;
    const { mu, sigma, rating } = skill;
    await manager.upsert(Ratings, { playerId, game, ...skill }, ["playerId", "game"]);
    if (game === firstGame) await manager.update(Players, { id: playerId }, { mu, sigma, rating });
    await manager.update(MatchPlayers, { matchId, playerId }, { ratingChange: rating - before.rating });
    moved.push({ playerId, game, ...skill });
  }
  return moved;
}

async function skillsOf(manager: EntityManager, players: PlayerRow[], game: string): Promise<Map<string, Skill>> {
  const isFirstGame = ((await firstGameOf(manager)) ?? game) === game;
  const rows = await manager.findBy(Ratings, { game, playerId: In(players.map(({ id }) => id)) });
  return new Map(
    players.map((player) => {
      const row = rows.find(({ playerId }) => playerId === player.id) ?? NEWCOMER;
      const { mu, sigma, rating } = isFirstGame ? player : row;
      return [player.id, { mu, sigma, rating, matchCount: row.matchCount }];
    }),
  );
}

async function firstGameOf(manager: EntityManager): Promise<string | undefined> {
  return (await manager.findOneBy(FirstRatedGame, { id: 1 }))?.game;
}

async function claimFirstGame(manager: EntityManager, game: string): Promise<string | undefined> {
  const claim = manager.createQueryBuilder().insert().into(FirstRatedGame).values({ id: 1, game });
  await claim.orIgnore().updateEntity(false).execute();
  return firstGameOf(manager);
}

/** How many rated matches of this game the player had against each opponent in the day before this one ended. */
async function meetingsOf(manager: EntityManager, playerId: string, match: MatchResult): Promise<Map<string, number>> {
  const rows = await manager
    .createQueryBuilder(MatchPlayers, "own")
    .innerJoin("matches", "played", "played.id = own.matchId AND played.game = :game", { game: match.game })
    .innerJoin("match_players", "other", "other.matchId = own.matchId")
    .select("other.playerId", "id")
    .addSelect("COUNT(*)", "count")
    .where("own.playerId = :playerId AND own.endedAt > :since", { playerId, since: match.endedAt - DAY_MS })
    .andWhere("own.ratingChange IS NOT NULL AND (own.team IS NULL OR own.team <> other.team)")
    .groupBy("other.playerId")
    .getRawMany<{ id: string; count: number | string }>();
  return new Map(rows.map(({ id, count }) => [id, Number(count)]));
}
