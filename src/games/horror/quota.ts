import { secondsToTicks } from "../../engine/time.ts";
import type { Difficulty, HorrorContent } from "./content.ts";
import type { HorrorWorld } from "./world.ts";

export function quotaFor(content: HorrorContent, stage: number, difficulty: Difficulty, players: number): number {
  const share = (content.teamQuotaPercent[players - 1] ?? 100) * content.difficulties[difficulty].quotaPercent;
  return Math.round(((content.stages[stage - 1]?.quota ?? 0) * share) / 100_000) * 10;
}

export function setQuota(world: HorrorWorld): void {
  const { content, state, members } = world;
  world.quotaPlayers = members.length;
  state.quota = quotaFor(content, state.stage, state.difficulty, members.length);
}

/**
 * Whoever comes during a stage adds their share, or a team could cut its quota by stepping out while it is set.
 * It is only for the time that is left, so that a late stranger cannot lose the run.
 */
export function addLateShare(world: HorrorWorld): void {
  const { content, state, members, quotaPlayers } = world;
  const seconds = content.stages[state.stage - 1]?.seconds;
  if (!seconds || state.banked >= state.quota || members.length <= quotaPlayers) return;
  const { stage, difficulty } = state;
  const share =
    quotaFor(content, stage, difficulty, members.length) - quotaFor(content, stage, difficulty, quotaPlayers);
  const partLeft = (world.deadlineTick - world.tick) / secondsToTicks(seconds);
  state.quota += Math.round((share * partLeft) / 10) * 10;
  world.quotaPlayers = members.length;
}
