import { type EntityManager, In } from "typeorm";
import { forUpdate } from "./database.ts";
import { MatchPlayers, type PlayerRow, Players, Standings } from "./entities.ts";
import type { MatchResult } from "./match-records.ts";
import { skillsAfter } from "./ratings.ts";

/** Moves ratings and leaderboards. It runs in the result's transaction, so exactly once. */
export async function updateStandings(manager: EntityManager, result: MatchResult): Promise<void> {
  if (result.players.some((player) => player.bot || player.result === "void")) return;
  // Locked in one order, so that two results with the same players cannot deadlock.
  const rows = await manager.find(Players, {
    where: { id: In(result.players.map((player) => player.id)) },
    order: { id: "ASC" },
    ...forUpdate(manager),
  });
  if (result.leaderboard !== "rating") await addScores(manager, result, rows);
  else if (result.rated) await moveRatings(manager, result, rows);
}

async function addScores(manager: EntityManager, result: MatchResult, rows: PlayerRow[]): Promise<void> {
  for (const { id, score } of result.players) {
    if (score <= 0 || !rows.some((row) => row.id === id)) continue;
    const before = (await manager.findOneBy(Standings, { playerId: id, game: result.game }))?.value ?? 0;
    await setStanding(
      manager,
      result.game,
      id,
      result.leaderboard === "total" ? before + score : Math.max(before, score),
    );
  }
}

async function moveRatings(manager: EntityManager, result: MatchResult, rows: PlayerRow[]): Promise<void> {
  const players = result.players.flatMap(({ id, result }) => {
    const row = rows.find((candidate) => candidate.id === id);
    return row ? [{ ...row, result }] : [];
  });
  if (players.length < 2) return;
  const skills = skillsAfter(players);
  for (const [index, { id, rating }] of players.entries()) {
    const skill = skills[index] as (typeof skills)[number];
    await manager.update(Players, { id }, skill);
    await manager.update(MatchPlayers, { matchId: result.id, playerId: id }, { ratingChange: skill.rating - rating });
    await setStanding(manager, result.game, id, skill.rating);
  }
}

async function setStanding(manager: EntityManager, game: string, playerId: string, value: number): Promise<void> {
  await manager.upsert(Standings, { playerId, game, value }, ["playerId", "game"]);
}
