import { type EntityManager, In } from "typeorm";
import type { Database } from "../database.ts";
import {
  FirstRatedGame,
  type MatchPlayerRow,
  MatchPlayers,
  type PlayerRow,
  Players,
  type RatingRow,
  Ratings,
} from "../entities.ts";
import type { MatchResult } from "./match-records.ts";
import { type Entrant, NEWCOMER, POINTS_PER_MU, type Skill, skillsAfter } from "./rating-rules.ts";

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
    await storeRating(manager, { playerId, game, ...skill }, firstGame);
    const changes = {
      ratingChange: rating - before.rating,
      muChange: mu - before.mu,
      sigmaChange: sigma - before.sigma,
    };
    await manager.update(MatchPlayers, { matchId, playerId }, changes);
    moved.push({ playerId, game, ...skill });
  }
  return moved;
}

/** Undoes what one match did to a player whose row is locked, and returns their new rating. */
export async function takeBackRating(
  manager: EntityManager,
  player: PlayerRow,
  game: string,
  seat: MatchPlayerRow,
): Promise<number> {
  const now = (await skillsOf(manager, [player], game)).get(player.id) ?? NEWCOMER;
  const points = seat.ratingChange ?? 0;
  const skill = {
    ...now,
    rating: now.rating - points,
    // An older release stored only the points.
    mu: now.mu - (seat.muChange ?? points / POINTS_PER_MU),
    sigma: now.sigma - (seat.sigmaChange ?? 0),
  };
  await storeRating(manager, { playerId: player.id, game, ...skill }, await claimFirstGame(manager, game));
  return skill.rating;
}

async function storeRating(manager: EntityManager, row: RatingRow, firstGame: string | undefined): Promise<void> {
  const { playerId, game, mu, sigma, rating } = row;
  await manager.upsert(Ratings, row, ["playerId", "game"]);
  if (game === firstGame) await manager.update(Players, { id: playerId }, { mu, sigma, rating });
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
