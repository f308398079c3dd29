import { clamp, distance, distanceSquared, type Point } from "../../engine/geometry.ts";
import { TICKS_PER_SECOND } from "../../engine/time.ts";

export interface Motion {
  progress: number;
  sinceTick: number;
  speed: number;
}

/** How far along the road a monster is. Clients pass a fractional tick to draw between two. */
export function progressAt({ progress, sinceTick, speed }: Motion, tick: number): number {
  return progress + (speed * (tick - sinceTick)) / TICKS_PER_SECOND;
}

interface Stretch {
  from: Point;
  startPx: number;
  lengthPx: number;
  /** The direction, as a unit vector. */
  alongX: number;
  alongY: number;
}

/** A path measured once, for the rules, the bots and the browser. */
export class Road {
  readonly points: readonly Point[];
  readonly lengthPx: number = 0;
  readonly #stretches: Stretch[] = [];

  constructor(path: Iterable<Point>) {
    this.points = Array.from(path, ({ x, y }) => ({ x, y }));
    for (const [index, to] of this.points.slice(1).entries()) {
      const from = this.points[index] as Point;
      const lengthPx = distance(from, to);
      const [alongX, alongY] = [(to.x - from.x) / lengthPx, (to.y - from.y) / lengthPx];
      this.#stretches.push({ from, startPx: this.lengthPx, lengthPx, alongX, alongY });
      this.lengthPx += lengthPx;
    }
  }

  /** Writes into `point`, so that moving a crowd allocates nothing. */
  locate(progressPx: number, point: Point = { x: 0, y: 0 }): Point {
    const reachedPx = clamp(progressPx, 0, this.lengthPx);
    let index = this.#stretches.length - 1;
    while ((this.#stretches[index] as Stretch).startPx > reachedPx) index--;
    const { from, startPx, alongX, alongY } = this.#stretches[index] as Stretch;
    point.x = from.x + alongX * (reachedPx - startPx);
    point.y = from.y + alongY * (reachedPx - startPx);
    return point;
  }

  /** To the middle of the road. */
  distanceTo(point: Point): number {
    let leastSquared = Number.POSITIVE_INFINITY;
    for (const { from, lengthPx, alongX, alongY } of this.#stretches) {
      const alongPx = clamp((point.x - from.x) * alongX + (point.y - from.y) * alongY, 0, lengthPx);
      const foot = { x: from.x + alongX * alongPx, y: from.y + alongY * alongPx };
      leastSquared = Math.min(leastSquared, distanceSquared(point, foot));
    }
    return Math.sqrt(leastSquared);
  }
}
