import type { Point } from "../../../engine/space/geometry.ts";
import type { Rules } from "../../../games/tower-defense/content/tables.ts";

/** Room for the portal and the castle, which stand on the lane's two ends. */
const END_MARGIN_PX = 44;
const SIDE_MARGIN_PX = 6;

/** The whole lane, as large as it goes in the middle of a box. */
export class Fit {
  /** The lane runs from top to bottom, with its x and y exchanged. */
  readonly isUpright: boolean;
  /** The box's pixels to a lane pixel. */
  readonly zoom: number;
  /** Where the lane's corner is in the box. */
  readonly origin: Point;

  constructor({ laneWidthPx, laneHeightPx }: Rules, { width, height }: { width: number; height: number }) {
    this.isUpright = height > width;
    this.zoom = Math.min(
      Math.max(width, height) / (laneWidthPx + 2 * END_MARGIN_PX),
      Math.min(width, height) / (laneHeightPx + 2 * SIDE_MARGIN_PX),
    );
    const size = this.#turned(laneWidthPx * this.zoom, laneHeightPx * this.zoom);
    this.origin = { x: (width - size.x) / 2, y: (height - size.y) / 2 };
  }

  toBox(point: Point): Point {
    const { x, y } = this.#turned(point.x * this.zoom, point.y * this.zoom);
    return { x: x + this.origin.x, y: y + this.origin.y };
  }

  toLane({ x, y }: Point): Point {
    return this.#turned((x - this.origin.x) / this.zoom, (y - this.origin.y) / this.zoom);
  }

  /** The place in the lane that is drawn this far above another, whichever way the lane lies. */
  above({ x, y }: Point, liftPx: number): Point {
    return this.isUpright ? { x: x - liftPx, y } : { x, y: y - liftPx };
  }

  /** In the box, between two points of the lane. */
  angle(from: Point, to: Point): number {
    const { x, y } = this.#turned(to.x - from.x, to.y - from.y);
    return Math.atan2(y, x);
  }

  #turned(x: number, y: number): Point {
    return this.isUpright ? { x: y, y: x } : { x, y };
  }
}
