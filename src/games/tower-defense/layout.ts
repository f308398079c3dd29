import type { Random } from "../../engine/random.ts";
import type { Point } from "../../engine/space/geometry.ts";
import { spotRefusal } from "./checks.ts";
import type { DuelTables } from "./content/tables.ts";
import { Road } from "./road.ts";

const MIN_STEP_PX = 50;
const MAX_STEP_PX = 150;
const MAX_SWERVE_PX = 100;
/** Keeps the whole road, and the base at its end, inside the lane. */
const EDGE_PX = 60;
const MAX_LENGTH_RATIO = 1.01;
/** Well inside an arrow tower's range, so that no starting tower only grazes the road. */
const STARTING_REACH_PX = 120;

export interface Layout {
  road: Road;
  towers: Point[];
}

/** Two lanes of nearly the same length; in a rated match, the same lane twice. */
export function drawLayouts(tables: DuelTables, random: Random, rated: boolean): [Layout, Layout] {
  let roads: [Road, Road];
  do roads = [drawRoad(tables, random), drawRoad(tables, random)];
  while (!areEven(...roads));
  const first = furnish(tables, random, roads[0]);
  return [first, rated ? first : furnish(tables, random, roads[1])];
}

function areEven(a: Road, b: Road): boolean {
  return Math.max(a.lengthPx, b.lengthPx) <= MAX_LENGTH_RATIO * Math.min(a.lengthPx, b.lengthPx);
}

function drawRoad({ rules }: DuelTables, random: Random): Road {
  let x = 0;
  let y = random.int(500, 520);
  const path = [{ x, y }];
  while (x < rules.laneWidthPx) {
    const leftPx = rules.laneWidthPx - x;
    // No step leaves less than a whole step to go.
    x += leftPx <= MAX_STEP_PX ? leftPx : random.int(MIN_STEP_PX, Math.min(MAX_STEP_PX, leftPx - MIN_STEP_PX));
    y = random.int(Math.max(EDGE_PX, y - MAX_SWERVE_PX), Math.min(rules.laneHeightPx - EDGE_PX, y + MAX_SWERVE_PX));
    path.push({ x, y });
  }
  return new Road(path);
}

function furnish(tables: DuelTables, random: Random, road: Road): Layout {
  const { rules } = tables;
  const towers: Point[] = [];
  while (towers.length < rules.startingTowers) {
    const spot = { x: random.int(0, rules.laneWidthPx), y: random.int(0, rules.laneHeightPx) };
    if (road.distanceTo(spot) <= STARTING_REACH_PX && !spotRefusal(tables, road, towers, spot)) towers.push(spot);
  }
  return { road, towers };
}
