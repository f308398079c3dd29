import { FULL_TURN, isWithin, type Point, turnBetween } from "../../engine/space/geometry.ts";
import { INTERPOLATION_MS, TICK_MS } from "../../engine/time.ts";

export interface Pose extends Point {
  facing: number;
}

export type Placed = Point & { facing?: number };

interface Sample extends Pose {
  serverMs: number;
}

interface Trail {
  samples: Sample[];
  /** Patches since the body was last drawn. */
  unread: number;
}

/** A longer move in one patch is drawn as a jump. */
export const TELEPORT_CM = 300;
const MAX_UNREAD_PATCHES = 40;
/** How fast the clock follows patches that come later than the quickest one did. */
const CLOCK_DRIFT = 0.02;

/** Draws other bodies `INTERPOLATION_MS` behind the newest patch, on the server's timeline so that jitter is hidden. */
export class Interpolation {
  readonly #trails = new Map<Placed, Trail>();
  /** The local time at which the server's time zero would have arrived. */
  #offsetMs = Infinity;

  /** Call after each patch. */
  record(serverMs: number, nowMs: number): void {
    const offsetMs = nowMs - serverMs;
    this.#offsetMs = offsetMs < this.#offsetMs ? offsetMs : this.#offsetMs + (offsetMs - this.#offsetMs) * CLOCK_DRIFT;
    for (const [body, trail] of this.#trails) {
      if (++trail.unread > MAX_UNREAD_PATCHES) this.#trails.delete(body);
      else extend(trail.samples, sampleOf(body, serverMs));
    }
  }

  poseOf(body: Placed, nowMs: number): Pose {
    const trail = this.#trails.get(body) ?? { samples: [sampleOf(body, -Infinity)], unread: 0 };
    this.#trails.set(body, trail);
    trail.unread = 0;
    const { samples } = trail;
    const shownMs = nowMs - this.#offsetMs - INTERPOLATION_MS;
    while (samples[1] && samples[1].serverMs <= shownMs) samples.shift();
    const [from, to] = samples as [Sample, Sample?];
    if (!to || shownMs <= from.serverMs || from.serverMs === -Infinity || !isWithin(from, to, TELEPORT_CM)) return from;
    const share = (shownMs - from.serverMs) / (to.serverMs - from.serverMs);
    return {
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
      facing: (from.facing + turnBetween(from.facing, to.facing) * share + FULL_TURN) % FULL_TURN,
    };
  }
}

function sampleOf({ x, y, facing = 0 }: Placed, serverMs: number): Sample {
  return { x, y, facing, serverMs };
}

function extend(samples: Sample[], next: Sample): void {
  const last = samples.at(-1) as Sample;
  if (last.x === next.x && last.y === next.y && last.facing === next.facing) return;
  // Nothing is sent for a body at rest, so after a silence its move began a tick ago and not at the last sample.
  if (next.serverMs - last.serverMs > 2.5 * TICK_MS) samples.push({ ...last, serverMs: next.serverMs - TICK_MS });
  samples.push(next);
}
