import { distance, type Point } from "../../engine/space/geometry.ts";

// Everything here is measured in tiles, unless it says otherwise.

export type Polygon = Point[];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const ELLIPSE_CORNERS = 24;
const QUARTERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;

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

/** Where a drawing's own pixels lie on the map. It keeps straight lines straight and parallel ones parallel. */
export type Placement = (pixel: Point) => Point;

/** A rectangle whose shorter sides are half circles, with its top left corner at the origin. */
export function capsule(width: number, height: number): Polygon {
  const radius = Math.min(Math.abs(width), Math.abs(height)) / 2;
  const [reachX, reachY] = [Math.abs(width) / 2 - radius, Math.abs(height) / 2 - radius];
  const steps = ELLIPSE_CORNERS / 4;
  return QUARTERS.flatMap(([signX, signY], quarter) =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const radians = ((quarter + step / steps) * Math.PI) / 2;
      return {
        x: width / 2 + signX * reachX + radius * Math.cos(radians),
        y: height / 2 + signY * reachY + radius * Math.sin(radians),
      };
    }),
  );
}
