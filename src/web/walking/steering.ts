import { signal } from "@preact/signals";
import type { Point } from "../../engine/space/geometry.ts";
import { FULL_TILT } from "../../engine/space/movement.ts";
import type { Intent } from "../../engine/space/walker.ts";
import { isHeld } from "../kit/keys.ts";

/** Shares of the stick's reach: nothing below the first, a full walk from the second, and a run from the third. */
const DEAD_ZONE = 0.15;
const FULL_WALK = 0.55;
const RUN = 0.95;

/** Where the touch stick is pushed, within a circle of radius 1. */
export const stick = signal<Point>({ x: 0, y: 0 });

/** Where the keys or the stick ask to go. */
export function steering(): Omit<Intent, "facing"> {
  const { x, y } = stick.peek();
  const push = Math.hypot(x, y);
  if (push > DEAD_ZONE) {
    const scale = FULL_TILT / Math.max(push, FULL_WALK);
    return { moveX: Math.round(x * scale), moveY: Math.round(y * scale), run: push >= RUN };
  }
  return {
    moveX: FULL_TILT * (Number(isHeld("KeyD", "ArrowRight")) - Number(isHeld("KeyA", "ArrowLeft"))),
    moveY: FULL_TILT * (Number(isHeld("KeyS", "ArrowDown")) - Number(isHeld("KeyW", "ArrowUp"))),
    run: isHeld("ShiftLeft", "ShiftRight"),
  };
}
