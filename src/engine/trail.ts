import type { Point } from "./geometry.ts";

/** How far back a hit may be judged. */
export const TRAIL_TICKS = 6;

/** Where a body has lately been. One that stands still need not be recorded, so a sleeper costs nothing. */
export class Trail {
  readonly #steps = Array.from({ length: TRAIL_TICKS }, () => ({ tick: -1, x: 0, y: 0 }));

  /** Notes where the body stood at the end of `tick`. Call it before the body moves on. */
  record(tick: number, { x, y }: Point): void {
    const step = this.#steps[tick % TRAIL_TICKS];
    if (!step || step.tick === tick) return;
    step.tick = tick;
    step.x = x;
    step.y = y;
  }

  /** Where a body that is at `now` on `tick` stood `ticksAgo` earlier. */
  rewind(now: Point, tick: number, ticksAgo: number): Point {
    for (let past = Math.max(0, tick - Math.min(ticksAgo, TRAIL_TICKS)); past < tick; past++) {
      const step = this.#steps[past % TRAIL_TICKS];
      if (step?.tick === past) return step;
    }
    return now;
  }
}
