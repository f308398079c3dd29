import type { Point } from "../../../engine/space/geometry.ts";
import type { Rules } from "../../../games/tower-defense/content/tables.ts";
import { Fit } from "./fit.ts";

/** How far from the pointer, in the page's pixels, a tower or a free spot is still taken as meant. */
export const REACH_PX = { mouse: 8, touch: 22 };
/** A tower is drawn upwards from its place, so people point this far above that. */
export const TOWER_MIDDLE_PX = 16;

export interface LanePointer extends Point {
  /** In lane pixels. */
  reachPx: number;
  /** The place of a tower whose middle is under the pointer. */
  foot: Point;
}

/** Where an event is in the lane that this element shows, or nothing if it is outside the element. */
export function pointerOn(lane: Element, rules: Rules, event: PointerEvent): LanePointer | undefined {
  const box = lane.getBoundingClientRect();
  const [x, y] = [event.clientX - box.x, event.clientY - box.y];
  if (x < 0 || y < 0 || x > box.width || y > box.height) return undefined;
  const fit = new Fit(rules, box);
  const point = fit.toLane({ x, y });
  const reachPx = (event.pointerType === "mouse" ? REACH_PX.mouse : REACH_PX.touch) / fit.zoom;
  return { ...point, reachPx, foot: fit.above(point, -TOWER_MIDDLE_PX) };
}
