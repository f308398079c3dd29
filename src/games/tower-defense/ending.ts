import { takeSamples } from "./history.ts";
import type { DuelWorld } from "./lane.ts";
import type { DuelPlayer } from "./state.ts";

export function concede(world: DuelWorld, loser: DuelPlayer, reason: "surrender" | "left"): void {
  takeSamples(world);
  world.end(reason, (id) => (id === loser.id ? "loss" : "win"));
}

/** Runs after both lanes have fought, so that neither seat is ahead within a tick. */
export function judgeBases(world: DuelWorld): void {
  const hasFallen = world.lanes.some(({ player }) => player.baseHp === 0);
  if (!hasFallen && world.tick < world.tables.rules.lastTick) return;
  const most = Math.max(...world.lanes.map(({ player }) => player.baseHp));
  const leaders = world.lanes.filter(({ player }) => player.baseHp === most).map(({ player }) => player.id);
  takeSamples(world);
  world.end(
    hasFallen ? "base-fell" : "time",
    leaders.length > 1 ? "draw" : (id) => (leaders.includes(id) ? "win" : "loss"),
  );
}
