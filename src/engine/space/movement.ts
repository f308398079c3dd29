import { TICKS_PER_SECOND } from "../time.ts";
import { clamp, type Point } from "./geometry.ts";
import { type Grid, TILE_CM, tileOf } from "./grid.ts";

export const BODY_RADIUS_CM = 30;
export const WALK_CM_PER_SECOND = 300;
export const RUN_CM_PER_SECOND = 450;
/** A stick pushed all the way. */
export const FULL_TILT = 100;

/** A position in whole centimetres. The carries keep the twentieths left over, so speed is exact in any direction. */
export interface Body extends Point {
  carryX: number;
  carryY: number;
}

export function overlapsTile(x: number, y: number, column: number, row: number): boolean {
  const dx = x - clamp(x, column * TILE_CM, (column + 1) * TILE_CM);
  const dy = y - clamp(y, row * TILE_CM, (row + 1) * TILE_CM);
  return dx * dx + dy * dy < BODY_RADIUS_CM * BODY_RADIUS_CM;
}

/** Whether a body can stand here without touching anything solid. */
export function fits(grid: Grid, x: number, y: number): boolean {
  const lastColumn = tileOf(x + BODY_RADIUS_CM);
  const lastRow = tileOf(y + BODY_RADIUS_CM);
  for (let row = tileOf(y - BODY_RADIUS_CM); row <= lastRow; row++) {
    for (let column = tileOf(x - BODY_RADIUS_CM); column <= lastColumn; column++) {
      if (grid.isSolid(column, row) && overlapsTile(x, y, column, row)) return false;
    }
  }
  return true;
}

/**
 * One tick of movement, for players, prediction and monsters alike.
 * `moveX` and `moveY` give the direction; a length under 100 is a partly pushed stick.
 */
export function stepBody(grid: Grid, body: Body, moveX: number, moveY: number, cmPerSecond: number): void {
  const tilt = Math.max(FULL_TILT, Math.sqrt(moveX * moveX + moveY * moveY));
  const owedX = Math.trunc((moveX * cmPerSecond) / tilt) + body.carryX;
  const owedY = Math.trunc((moveY * cmPerSecond) / tilt) + body.carryY;
  const dx = (owedX / TICKS_PER_SECOND) | 0;
  const dy = (owedY / TICKS_PER_SECOND) | 0;
  body.carryX = owedX - dx * TICKS_PER_SECOND;
  body.carryY = owedY - dy * TICKS_PER_SECOND;
  slide(grid, body, dx, dy);
}

/** Moves by whole centimetres, along whatever is in the way. */
export function slide(grid: Grid, body: Point, dx: number, dy: number): void {
  if (dx * dx + dy * dy > BODY_RADIUS_CM * BODY_RADIUS_CM) {
    // A step longer than the radius could jump a corner.
    const halfX = (dx / 2) | 0;
    const halfY = (dy / 2) | 0;
    slide(grid, body, halfX, halfY);
    slide(grid, body, dx - halfX, dy - halfY);
    return;
  }
  const at = { x: body.x, y: body.y };
  if (fits(grid, at.x + dx, at.y + dy)) {
    at.x += dx;
    at.y += dy;
  } else {
    advance(grid, at, Math.sign(dx), 0, Math.abs(dx), Math.abs(dx) - 2 * Math.abs(dy));
    advance(grid, at, 0, Math.sign(dy), Math.abs(dy), Math.abs(dy) - 2 * Math.abs(dx));
  }
  body.x = at.x;
  body.y = at.y;
}

/** Up to `sidewaysCm` of the length may go on rounding a corner: none when moving aslant, so it never adds speed. */
function advance(grid: Grid, at: Point, unitX: number, unitY: number, lengthCm: number, sidewaysCm: number): void {
  let sidesteps = 0;
  for (let left = lengthCm; left > 0; left--) {
    if (fits(grid, at.x + unitX, at.y + unitY)) {
      at.x += unitX;
      at.y += unitY;
    } else if (sidesteps++ >= sidewaysCm || !sidestep(grid, at, unitX, unitY)) {
      return;
    }
  }
}

/** A shoulder caught on a door frame slips toward the middle of the opening. */
function sidestep(grid: Grid, at: Point, unitX: number, unitY: number): boolean {
  if (grid.isSolid(tileOf(at.x) + unitX, tileOf(at.y) + unitY)) return false;
  const sideX = unitX === 0 ? Math.sign(TILE_CM / 2 - (at.x % TILE_CM)) : 0;
  const sideY = unitY === 0 ? Math.sign(TILE_CM / 2 - (at.y % TILE_CM)) : 0;
  if (!fits(grid, at.x + sideX, at.y + sideY)) return false;
  at.x += sideX;
  at.y += sideY;
  return true;
}

/** One tick toward a goal, stopping on it. */
export function stepToward(grid: Grid, body: Body, goal: Point, cmPerSecond: number): void {
  const dx = goal.x - body.x;
  const dy = goal.y - body.y;
  const arrivingCmPerSecond = Math.ceil(Math.sqrt(dx * dx + dy * dy)) * TICKS_PER_SECOND;
  stepBody(grid, body, dx * FULL_TILT, dy * FULL_TILT, Math.min(cmPerSecond, arrivingCmPerSecond));
}
