import { isWithin, type Point } from "../../engine/space/geometry.ts";
import type { Grid } from "../../engine/space/grid.ts";
import { hasLineOfSight, isInCone } from "../../engine/space/sight.ts";
import type { Senses } from "./content.ts";
import type { HorrorPlayer } from "./state.ts";

export type Eyes = Pick<HorrorPlayer, "x" | "y" | "facing" | "lit" | "hearts">;

/** A plain copy, which is quicker to read many times than schema fields. */
export function eyesOf({ x, y, facing, lit, hearts }: Eyes): Eyes {
  return { x, y, facing, lit, hearts };
}

/** Whether it is in the cone in front of a living player, which a lantern makes twice as long. */
export function looksAt(grid: Grid, senses: Senses, eyes: Eyes, point: Point): boolean {
  return (
    isWithin(eyes, point, eyes.lit ? senses.lanternCm : senses.darkCm) &&
    eyes.hearts > 0 &&
    isInCone(eyes, eyes.facing, senses.halfAngle, point) &&
    hasLineOfSight(grid, eyes, point)
  );
}

/** Nothing solid is in the way, and it is close, in front, or in a friend's lantern beam. */
export function canSee(
  grid: Grid,
  senses: Senses,
  eyes: Eyes,
  members: readonly { player: Eyes }[],
  point: Point,
): boolean {
  if (!isWithin(eyes, point, senses.farthestCm) || !hasLineOfSight(grid, eyes, point)) return false;
  if (isWithin(eyes, point, senses.glowCm) || looksAt(grid, senses, eyes, point)) return true;
  for (const { player } of members) if (player.lit && looksAt(grid, senses, player, point)) return true;
  return false;
}
