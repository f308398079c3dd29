import { secondsToTicks, TICK_MS } from "../time.ts";
import { clamp, distance, type Point } from "./geometry.ts";
import type { Grid } from "./grid.ts";
import { slide } from "./movement.ts";
import { hasLineOfSight } from "./sight.ts";

const MAX_AHEAD_TICKS = secondsToTicks(0.3);
const SLOWEST_REPORT_TICKS = secondsToTicks(0.2);
/** A client this quiet has stopped, so its player goes back to where it last said. */
const SILENCE_TICKS = secondsToTicks(0.5);
/** The shown body closes a gap this much faster than it walks, instead of jumping. */
const CATCH_UP = 1.5;
const INTERVAL_SMOOTHING = 0.25;

/** Carries a player on between position reports, so that others see movement on every tick. */
export class Reckoning {
  /** The last accepted report as it was sent. Rounding each one would add up to a tax on frequent reporters. */
  reported: Point;
  /** Where that report stands the body. */
  anchor: Point;
  #velocity: Point = { x: 0, y: 0 };
  #cmPerTick = 0;
  #ageTicks = Infinity;
  #intervalTicks: number | undefined;

  constructor(start: Point) {
    this.reported = this.anchor = { x: start.x, y: start.y };
  }

  accept(reported: Point, anchor: Point, cmPerTick: number): void {
    this.#velocity = { x: 0, y: 0 };
    if (this.#ageTicks <= SILENCE_TICKS) {
      // Jitter bunches reports up, so the time between two of them is a poor measure on its own.
      const interval = this.#intervalTicks ?? SLOWEST_REPORT_TICKS;
      this.#intervalTicks = interval + (this.#ageTicks - interval) * INTERVAL_SMOOTHING;
      const ticks = Math.max(this.#intervalTicks, distance(this.reported, reported) / cmPerTick, 1);
      this.#velocity = { x: (reported.x - this.reported.x) / ticks, y: (reported.y - this.reported.y) / ticks };
    }
    this.reported = { x: reported.x, y: reported.y };
    this.anchor = anchor;
    this.#cmPerTick = cmPerTick;
    this.#ageTicks = 0;
  }

  carry(grid: Grid, body: Point, pingMs: number): void {
    this.#ageTicks++;
    const goal = { ...this.anchor };
    if (this.#ageTicks <= SILENCE_TICKS) {
      // The lead leaves room for a whole interval, or a distant player would freeze before each report.
      const leadTicks = clamp(pingMs / 2 / TICK_MS, 0, MAX_AHEAD_TICKS - SLOWEST_REPORT_TICKS);
      const ticks = Math.min(MAX_AHEAD_TICKS, leadTicks + this.#ageTicks - 1);
      slide(grid, goal, Math.trunc(this.#velocity.x * ticks), Math.trunc(this.#velocity.y * ticks));
    }
    const share = (this.#cmPerTick * CATCH_UP) / distance(body, goal);
    if (share < 1 && hasLineOfSight(grid, body, goal)) {
      slide(grid, body, Math.round((goal.x - body.x) * share), Math.round((goal.y - body.y) * share));
    } else {
      body.x = goal.x;
      body.y = goal.y;
    }
  }
}
