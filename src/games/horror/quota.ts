import { secondsToTicks } from "../../engine/time.ts";
import { DIFFICULTIES, type Difficulty, PARTY_QUOTA_PERCENT, STAGES } from "./content.ts";
import type { HorrorWorld } from "./world.ts";

export function quotaFor(stage: number, difficulty: Difficulty, players: number): number {
  const share = (PARTY_QUOTA_PERCENT[players - 1] ?? 100) * DIFFICULTIES[difficulty].quotaPercent;
  return Math.round(((STAGES[stage - 1]?.quota ?? 0) * share) / 100_000) * 10;
}

export function setQuota(world: HorrorWorld): void {
  const { state, party } = world;
  world.quotaPlayers = party.length;
  state.quota = quotaFor(state.stage, state.difficulty, party.length);
}

/**
 * Whoever comes during a stage adds their share, or a party could cut its quota by stepping out while it is set.
 * It is only for the time that is left, so that a late stranger cannot lose the run.
 */
export function addLateShare(world: HorrorWorld): void {
  const { state, party, quotaPlayers } = world;
  const seconds = STAGES[state.stage - 1]?.seconds;
  if (!seconds || state.banked >= state.quota || party.length <= quotaPlayers) return;
  const { stage, difficulty } = state;
  const share = quotaFor(stage, difficulty, party.length) - quotaFor(stage, difficulty, quotaPlayers);
  const partLeft = (world.deadlineTick - world.tick) / secondsToTicks(seconds);
  state.quota += Math.round((share * partLeft) / 10) * 10;
  world.quotaPlayers = party.length;
}
