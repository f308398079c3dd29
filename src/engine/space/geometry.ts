export interface Point {
  x: number;
  y: number;
}

/** Steps in a full turn. Facing 0 looks along +x and 64 along +y. */
export const FULL_TURN = 256;

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function distanceSquared(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy;
}

/** Uses `sqrt` because it is exact on every platform, which `hypot` is not. */
export function distance(a: Point, b: Point): number {
  return Math.sqrt(distanceSquared(a, b));
}

export function isWithin(a: Point, b: Point, range: number): boolean {
  return distanceSquared(a, b) <= range * range;
}

export function facingToward(from: Point, to: Point): number {
  return Math.round((Math.atan2(to.y - from.y, to.x - from.x) / (2 * Math.PI)) * FULL_TURN) & (FULL_TURN - 1);
}

export function facingToRadians(facing: number): number {
  return (facing / FULL_TURN) * 2 * Math.PI;
}

/** In whole centimetres, which also hides the last digit of `cos` and `sin`, where platforms may differ. */
export function pointAt(from: Point, radians: number, distanceCm: number): Point {
  return {
    x: Math.round(from.x + Math.cos(radians) * distanceCm),
    y: Math.round(from.y + Math.sin(radians) * distanceCm),
  };
}

/** The shortest signed turn from one facing to another, from -128 to 127. */
export function turnBetween(from: number, to: number): number {
  return ((to - from + FULL_TURN / 2) & (FULL_TURN - 1)) - FULL_TURN / 2;
}
