export const TICKS_PER_SECOND = 20;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** How far behind the newest state a client draws other bodies. Hit rewinding assumes it. */
export const INTERPOLATION_MS = 100;

export function secondsToTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}
