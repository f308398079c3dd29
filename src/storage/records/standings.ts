import type { EntityManager } from "typeorm";
import { wholeScore } from "../../engine/outcome.ts";
import { type PlayerRow, Standings } from "../entities.ts";
import { lockPlayers } from "../players.ts";
import type { MatchResult } from "./match-records.ts";
import { moveRatings } from "./ratings.ts";

/** Moves ratings and leaderboards. It runs in the result's transaction, so exactly once. */
export async function updateStandings(manager: EntityManager, result: MatchResult): Promise<void> {
  if (result.players.some((player) => player.bot || player.result === "void")) return;
  const rows = await lockPlayers(
    manager,
    result.players.map((player) => player.id),
  );
  if (result.leaderboard !== "rating") return addScores(manager, result, rows);
  if (!result.rated) return;
  for (const { playerId, rating } of await moveRatings(manager, result, rows)) {
    await setStanding(manager, result.game, playerId, rating);
  }
}

async function addScores(manager: EntityManager, result: MatchResult, rows: PlayerRow[]): Promise<void> {
  for (const { id, score } of result.players) {
    if (score <= 0 || !rows.some((row) => row.id === id)) continue;
    const before = (await manager.findOneBy(Standings, { playerId: id, game: result.game }))?.value ?? 0;
    const value = wholeScore(result.leaderboard === "total" ? before + score : score);
    if (value > before) await setStanding(manager, result.game, id, value);
  }
}

export async function setStanding(
  manager: EntityManager,
  game: string,
  playerId: string,
  value: number,
): Promise<void> {
  await manager.upsert(Standings, { playerId, game, value }, ["playerId", "game"]);
}
