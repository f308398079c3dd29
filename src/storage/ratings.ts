import { rate, rating } from "openskill";
import type { PlayerRow } from "./entities.ts";

export type Skill = Pick<PlayerRow, "mu" | "sigma" | "rating">;

const POINTS_PER_MU = 40;

export function newSkill(): Skill {
  const { mu, sigma } = rating();
  return { mu, sigma, rating: Math.round(mu * POINTS_PER_MU) };
}

/** The skills after a match, in the same order. A win always shows as a gain and a loss as a fall, however expected. */
export function skillsAfter(players: readonly (Skill & { result: string })[]): Skill[] {
  const teams = rate(
    players.map(({ mu, sigma }) => [{ mu, sigma }]),
    { rank: players.map(({ result }) => (result === "loss" ? 2 : 1)) },
  );
  return players.map((before, index) => {
    const { mu, sigma } = teams[index]?.[0] ?? before;
    const change = Math.round((mu - before.mu) * POINTS_PER_MU);
    const shown =
      before.result === "win" ? Math.max(1, change) : before.result === "loss" ? Math.min(-1, change) : change;
    return { mu, sigma, rating: before.rating + shown };
  });
}
