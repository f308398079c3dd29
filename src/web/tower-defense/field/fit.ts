import type { Point } from "../../../engine/geometry.ts";
import { RULES } from "../../../games/tower-defense/content/rules.ts";

/** Room for the portal and the castle, which stand on the lane's two ends. */
const END_MARGIN_PX = 44;
const SIDE_MARGIN_PX = 6;

export interface Fit {
  /** The lane runs from top to bottom, with its x and y exchanged. */
  isUpright: boolean;
  /** The box's pixels to a lane pixel. */
  zoom: number;
  /** Where the lane's corner is in the box. */
  origin: Point;
}

/** The whole lane, as large as it goes in the middle of a box. */
export function fitLane(width: number, height: number): Fit {
  const { laneWidthPx, laneHeightPx } = RULES;
  const isUpright = height > width;
  const zoom = Math.min(
    Math.max(width, height) / (laneWidthPx + 2 * END_MARGIN_PX),
    Math.min(width, height) / (laneHeightPx + 2 * SIDE_MARGIN_PX),
  );
  const [across, down] = isUpright ? [laneHeightPx, laneWidthPx] : [laneWidthPx, laneHeightPx];
  return { isUpright, zoom, origin: { x: (width - across * zoom) / 2, y: (height - down * zoom) / 2 } };
}
