import { isWithin, type Point } from "./geometry.ts";
import type { Grid } from "./grid.ts";
import type { GameMap } from "./map.ts";
import { BODY_RADIUS_CM, fits } from "./movement.ts";
import { FlowField } from "./paths.ts";

const SPREAD_STEPS = 2;

/** A free spot on or beside a spawn, so that a party does not start in one heap. */
export function spawnPoint(map: GameMap, grid: Grid, others: readonly Point[]): Point {
  const [first] = map.marks.spawn;
  if (!first) throw new Error(`The map "${map.id}" has no spawn.`);
  const field = new FlowField(grid, first, SPREAD_STEPS);
  const beside = field.reachableTiles().sort((a, b) => field.stepsFrom(a) - field.stepsFrom(b));
  const spots = [...map.marks.spawn, ...beside].filter((spot) => fits(grid, spot.x, spot.y));
  const free = spots.find((spot) => !others.some((other) => isWithin(spot, other, 2 * BODY_RADIUS_CM)));
  const { x, y } = free ?? spots[0] ?? first;
  return { x, y };
}
