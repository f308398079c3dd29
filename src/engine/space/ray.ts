import { distance, type Point } from "./geometry.ts";
import type { Grid } from "./grid.ts";
import { BODY_RADIUS_CM } from "./movement.ts";
import { clearFraction } from "./sight.ts";

export interface RayTargets<T> {
  bodies?: Iterable<T>;
  /** Where a body counts as standing. For lag compensation: `(body) => world.rewind(body, rewindTicks)`. */
  at?(body: T): Point;
  radiusCm?: number;
}

/** Where a ray stopped, in whole centimetres. */
export interface RayHit<T> extends Point {
  distanceCm: number;
  /** Missing if it stopped at a wall, or went all the way. */
  body?: T;
}

/** Follows a line to the first wall or body. Of two bodies that are equally near, the earlier in the list is hit. */
export function castRay<T extends Point>(
  grid: Grid,
  from: Point,
  to: Point,
  { bodies = [], at = (body) => body, radiusCm = BODY_RADIUS_CM }: RayTargets<T> = {},
): RayHit<T> {
  const lengthCm = distance(from, to);
  if (!Number.isFinite(lengthCm)) throw new RangeError("A ray needs a finite start and end.");
  const unit = { x: (to.x - from.x) / (lengthCm || 1), y: (to.y - from.y) / (lengthCm || 1) };
  let reachCm = grid.isSolidUnder(from) ? 0 : clearFraction(grid, from, to) * lengthCm;
  let body: T | undefined;
  for (const candidate of bodies) {
    const entryCm = entryInto(at(candidate), radiusCm, from, unit);
    if (entryCm >= reachCm) continue;
    reachCm = entryCm;
    body = candidate;
  }
  const end = { x: Math.round(from.x + unit.x * reachCm), y: Math.round(from.y + unit.y * reachCm) };
  return { ...end, distanceCm: Math.round(reachCm), body };
}

/** How far a ray goes before it enters a circle: 0 if it starts inside, and Infinity if it never does. */
function entryInto(centre: Point, radiusCm: number, from: Point, unit: Point): number {
  const dx = centre.x - from.x;
  const dy = centre.y - from.y;
  const along = dx * unit.x + dy * unit.y;
  const aside = dx * unit.y - dy * unit.x;
  if (Math.abs(aside) > radiusCm) return Infinity;
  const halfChord = Math.sqrt(radiusCm * radiusCm - aside * aside);
  return along + halfChord >= 0 ? Math.max(0, along - halfChord) : Infinity;
}
