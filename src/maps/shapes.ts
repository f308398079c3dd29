import { distance, type Point } from "../engine/geometry.ts";

// Everything here is measured in tiles.

export type Polygon = Point[];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const ELLIPSE_CORNERS = 24;
/** Settles an edge that runs exactly through tile centres the same way, whatever rounding a rotation left behind. */
const NUDGE = 1e-6;

export function emptyBox(): Box {
  return { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
}

export function stretch(box: Box, x: number, y: number): void {
  box.left = Math.min(box.left, x);
  box.top = Math.min(box.top, y);
  box.right = Math.max(box.right, x);
  box.bottom = Math.max(box.bottom, y);
}

export function boxOf(points: Point[]): Box {
  const box = emptyBox();
  for (const { x, y } of points) stretch(box, x, y);
  return box;
}

export function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** A rectangle given by its middle and by the vectors along its two sides. */
export interface Frame {
  middle: Point;
  across: Point;
  down: Point;
}

function pointIn({ middle, across, down }: Frame, u: number, v: number): Point {
  return { x: middle.x + across.x * u + down.x * v, y: middle.y + across.y * u + down.y * v };
}

export function rectangle(frame: Frame): Polygon {
  return [pointIn(frame, -0.5, -0.5), pointIn(frame, 0.5, -0.5), pointIn(frame, 0.5, 0.5), pointIn(frame, -0.5, 0.5)];
}

export function ellipse(frame: Frame): Polygon {
  return Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
    const radians = (corner / ELLIPSE_CORNERS) * 2 * Math.PI;
    return pointIn(frame, Math.cos(radians) / 2, Math.sin(radians) / 2);
  });
}

/** A line, one tile thick. */
export function stroke(from: Point, to: Point): Polygon {
  const length = distance(from, to);
  const unit = length === 0 ? { x: 1, y: 0 } : { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  return rectangle({
    middle: middleOf(boxOf([from, to])),
    across: { x: unit.x * (length + 1), y: unit.y * (length + 1) },
    down: { x: -unit.y, y: unit.x },
  });
}

/** The first column or row whose centre lies past an edge. */
export function firstTilePast(edge: number): number {
  return Math.ceil(edge - 0.5 + NUDGE) + 0;
}

/** Visits the runs of tiles inside `area` whose centres the polygon covers. `end` is one past a run's last column. */
export function eachRun(polygon: Polygon, area: Box, visit: (row: number, start: number, end: number) => void): void {
  const { top, bottom } = boxOf(polygon);
  const endRow = Math.min(area.bottom, firstTilePast(bottom));
  for (let row = Math.max(area.top, firstTilePast(top)); row < endRow; row++) {
    const crossings = crossingsAt(polygon, row + 0.5 - NUDGE);
    for (let index = 0; index + 1 < crossings.length; index += 2) {
      const start = Math.max(area.left, firstTilePast(crossings[index] as number));
      const end = Math.min(area.right, firstTilePast(crossings[index + 1] as number));
      if (start < end) visit(row, start, end);
    }
  }
}

function crossingsAt(polygon: Polygon, y: number): number[] {
  const crossings: number[] = [];
  let from = polygon.at(-1) as Point;
  for (const to of polygon) {
    if (from.y < y !== to.y < y) crossings.push(from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x));
    from = to;
  }
  return crossings.sort((a, b) => a - b);
}
