import { expect, test } from "vitest";
import { Random } from "../../src/engine/random.ts";
import { INTERPOLATION_MS, TICK_MS } from "../../src/engine/time.ts";
import { Interpolation } from "../../src/web/walking/interpolation.ts";

/** A body that has been drawn once, and patches that take no time to arrive. */
function watched() {
  const interpolation = new Interpolation();
  const body = { x: 0, y: 0, facing: 0 };
  interpolation.poseOf(body, 0);
  return {
    patch: (atMs: number, change: Partial<typeof body>, lateMs = 0) => {
      Object.assign(body, change);
      interpolation.record(atMs, atMs + lateMs);
    },
    drawnFor: (serverMs: number) => interpolation.poseOf(body, serverMs + INTERPOLATION_MS),
  };
}

test("a body is drawn where it was INTERPOLATION_MS ago", () => {
  const { patch, drawnFor } = watched();
  for (const tick of [1, 2, 3]) patch(tick * TICK_MS, { x: tick * 10, y: tick * 20 });
  expect(drawnFor(75)).toMatchObject({ x: 15, y: 30 });
  expect(drawnFor(5000)).toMatchObject({ x: 30, y: 60 });
});

test("after a silence, a move takes one tick and does not creep across the gap", () => {
  const { patch, drawnFor } = watched();
  patch(50, { x: 10 });
  patch(5000, { x: 20 });
  expect([4900, 4950, 4975, 5000].map((ms) => drawnFor(ms).x)).toEqual([10, 10, 15, 20]);
});

test("a turn goes the short way round, and a teleport is not drawn as a flight", () => {
  const { patch, drawnFor } = watched();
  patch(50, { facing: 250 });
  patch(100, { facing: 10 });
  patch(150, { x: 4000 });
  expect(drawnFor(75).facing).toBe(2);
  expect([140, 150].map((ms) => drawnFor(ms).x)).toEqual([0, 4000]);
});

test("patches that arrive unevenly are drawn at a nearly even pace", () => {
  const { patch, drawnFor } = watched();
  const random = new Random(3);
  const drawn: number[] = [];
  for (let tick = 1; tick <= 200; tick++) {
    patch(tick * TICK_MS, { x: tick * 15 }, random.int(0, 45));
    drawn.push(drawnFor(tick * TICK_MS + 45 - INTERPOLATION_MS).x);
  }
  for (let tick = 20; tick < drawn.length; tick++)
    expect(Math.abs(drawn[tick]! - drawn[tick - 1]! - 15)).toBeLessThan(4);
});
