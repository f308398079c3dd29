import type { Point } from "../../engine/space/geometry.ts";
import { Allowance, MAX_DRAWING_STEPS } from "../limits.ts";
import type { Cover } from "./outlines.ts";
import { type Box, boxOf, type Polygon } from "./shapes.ts";

/** Settles an edge that runs exactly through tile centres the same way, whatever rounding a rotation left behind. */
const NUDGE = 1e-6;
const STEPS_A_CROSSING = 16;
const TILES_A_STEP = 32;

/** Hears of tiles side by side in a row. `end` is one past the last column. */
export type VisitRun = (row: number, start: number, end: number) => void;

/** Where a line meets the edge that ends at a polygon's corner. */
interface Crossing {
  x: number;
  corner: number;
}

/** The first column or row whose centre lies past an edge. */
export function firstTilePast(edge: number): number {
  return Math.ceil(edge - 0.5 + NUDGE) + 0;
}

/** Finds the tiles under the shapes of one map, in a bounded amount of work. */
export class Raster {
  readonly steps = new Allowance(MAX_DRAWING_STEPS, "the map has too many large or detailed walls and doors to draw");

  /** Visits the tiles inside `area` whose centres are covered, and those that a thin part passes through. */
  eachRun({ polygon, isFreehand }: Cover, area: Box, visit: VisitRun): void {
    let isSeen = false;
    const visitInside: VisitRun = (row, from, to) => {
      isSeen = true;
      const [start, end] = [Math.max(area.left, from), Math.min(area.right, to)];
      if (start >= end || row < area.top || row >= area.bottom) return;
      this.spendOnRun(end - start);
      visit(row, start, end);
    };
    const visitTile = (column: number, row: number): void => visitInside(row, column, column + 1);

    this.#eachSpan(polygon, area.top, area.bottom, (row, from, to) => {
      const [start, end] = [firstTilePast(from.x), firstTilePast(to.x)];
      if (start < end) visitInside(row, start, end);
      else if (isFreehand && !isTip(polygon, row, from, to)) visitTile(tileBetween(from, to), row);
    });
    if (!isFreehand) return;

    const turned = polygon.map(({ x, y }) => ({ x: y, y: x }));
    this.#eachSpan(turned, area.left, area.right, (column, from, to) => {
      const isThin = firstTilePast(from.x) === firstTilePast(to.x);
      if (isThin && !isTip(turned, column, from, to)) visitTile(column, tileBetween(from, to));
    });
    if (isSeen) return;
    const mean = (axis: "x" | "y"): number => polygon.reduce((sum, point) => sum + point[axis], 0) / polygon.length;
    visitTile(Math.floor(mean("x")), Math.floor(mean("y")));
  }

  spendOnRun(tiles: number): void {
    this.steps.spend(2 + tiles / TILES_A_STEP);
  }

  /** Visits the stretches inside a polygon of the lines through the centres of these rows. */
  #eachSpan(
    polygon: Polygon,
    firstRow: number,
    endRow: number,
    visit: (row: number, from: Crossing, to: Crossing) => void,
  ): void {
    const { top, bottom } = boxOf(polygon);
    const end = Math.min(endRow, firstTilePast(bottom));
    for (let row = Math.max(firstRow, firstTilePast(top)); row < end; row++) {
      const crossings = crossingsAt(polygon, row + 0.5 - NUDGE);
      this.steps.spend(polygon.length + crossings.length * STEPS_A_CROSSING);
      crossings.sort((a, b) => a.x - b.x);
      for (let index = 0; index + 1 < crossings.length; index += 2) {
        visit(row, crossings[index] as Crossing, crossings[index + 1] as Crossing);
      }
    }
  }
}

function crossingsAt(polygon: Polygon, y: number): Crossing[] {
  const crossings: Crossing[] = [];
  let from = polygon.at(-1) as Point;
  polygon.forEach((to, corner) => {
    if (from.y < y !== to.y < y) {
      crossings.push({ x: from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x), corner });
    }
    from = to;
  });
  return crossings;
}

function tileBetween(from: Crossing, to: Crossing): number {
  return Math.floor((from.x + to.x) / 2 + NUDGE);
}

/** Every polygon is thin just inside a corner, which does not make it a thin wall. */
function isTip(polygon: Polygon, row: number, from: Crossing, to: Crossing): boolean {
  const follows = (a: Crossing, b: Crossing): boolean => (a.corner + 1) % polygon.length === b.corner;
  const shared = follows(from, to) ? polygon[from.corner] : follows(to, from) ? polygon[to.corner] : undefined;
  return shared !== undefined && Math.abs(shared.y - (row + 0.5)) < 1;
}
