import { secondsToTicks } from "../../engine/time.ts";
import { DIFFICULTIES, type Difficulty, STAGES, TEAM_QUOTA_PERCENT } from "./content.ts";
import type { HorrorWorld } from "./world.ts";

export function quotaFor(stage: number, difficulty: Difficulty, players: number): number {
  const share = (TEAM_QUOTA_PERCENT[players - 1] ?? 100) * DIFFICULTIES[difficulty].quotaPercent;
  return Math.round(((STAGES[stage - 1]?.quota ?? 0) * share) / 100_000) * 10;
}

export function setQuota(world: HorrorWorld): void {
  const { state, members } = world;
  world.quotaPlayers = members.length;
  state.quota = quotaFor(state.stage, state.difficulty, members.length);
}

/**
 * Whoever comes during a stage adds their share, or a team could cut its quota by stepping out while it is set.
 * It is only for the time that is left, so that a late stranger cannot lose the run.
 */
export function addLateShare(world: HorrorWorld): void {
  const { state, members, quotaPlayers } = world;
  const seconds = STAGES[state.stage - 1]?.seconds;
  if (!seconds || state.banked >= state.quota || members.length <= quotaPlayers) return;
  const { stage, difficulty } = state;
  const share = quotaFor(stage, difficulty, members.length) - quotaFor(stage, difficulty, quotaPlayers);
  const partLeft = (world.deadlineTick - world.tick) / secondsToTicks(seconds);
  state.quota += Math.round((share * partLeft) / 10) * 10;
  world.quotaPlayers = members.length;
}
