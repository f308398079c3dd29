import type { Point } from "../../../engine/space/geometry.ts";
import { marksOf } from "../../../engine/space/map.ts";
import type { Ring } from "../content/rings.ts";
import { canReach, dropLoot } from "../items/ground.ts";
import { spawnMonster } from "../monsters/monsters.ts";
import type { Answer } from "../refusals.ts";
import { type SurvivalPlayer, SurvivalRuin } from "../state.ts";
import type { SurvivalWorld } from "../world.ts";
import { nearestFloor, tierAt, tilesAround } from "./land.ts";

const MOST_RUINS = 16;
const GUARD_STEPS = 2;

export function isInRuin(ruin: SurvivalRuin, { x, y }: Point): boolean {
  return Math.abs(x - ruin.x) <= ruin.width / 2 && Math.abs(y - ruin.y) <= ruin.height / 2;
}

/** Each `ruin` mark gets an altar, and guards from its ring. Neither comes back. */
export function raiseRuins(world: SurvivalWorld): void {
  const { content, random, land } = world;
  for (const { width, height, ...middle } of marksOf(world.map, "ruin").slice(0, MOST_RUINS)) {
    const at = nearestFloor(world, middle);
    const tier = tierAt(world.ringEdges, land.toCore.stepsFrom(at));
    const ruin = new SurvivalRuin({ ...at, width, height, tier, guards: content.rules.ruinGuards });
    world.state.ruins.set(world.nextId(), ruin);
    const posts = random.shuffled(tilesAround(world.grid, at, GUARD_STEPS, GUARD_STEPS));
    for (let guard = 0; guard < ruin.guards; guard++) {
      spawnMonster(world, random.pick((content.rings[tier] as Ring).monsters), posts[guard] ?? at).ruin = ruin;
    }
  }
}

export function lootRuin(world: SurvivalWorld, player: SurvivalPlayer, ruin: SurvivalRuin): Answer {
  if (ruin.looted) return "not-found";
  if (!canReach(world, player, ruin)) return "too-far";
  if (ruin.guards > 0) return "guarded";
  ruin.looted = true;
  for (const { kind, count } of (world.content.rings[ruin.tier] as Ring).treasure) dropLoot(world, kind, ruin, count);
  return {};
}
