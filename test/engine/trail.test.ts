import { expect, it } from "vitest";
import { Trail } from "../../src/engine/trail.ts";

function walkedUntil(lastTick: number, firstTick = 0): Trail {
  const trail = new Trail();
  for (let tick = firstTick; tick < lastTick; tick++) trail.record(tick, { x: tick, y: 0 });
  return trail;
}

it("gives the position of up to six ticks ago, and no further back", () => {
  const trail = walkedUntil(20);
  const rewound = [0, 1, 6, 7, 100].map((ticks) => trail.rewind({ x: 20, y: 0 }, 20, ticks).x);
  expect(rewound).toEqual([20, 19, 14, 14, 14]);
});

it("knows that a body stood still while it was not recorded", () => {
  expect(walkedUntil(20, 18).rewind({ x: 20, y: 0 }, 20, 6).x).toBe(18);
  expect(walkedUntil(20).rewind({ x: 20, y: 0 }, 50, 6).x).toBe(20);
});

it("keeps the first position of a tick, when the body is pushed before it walks", () => {
  const trail = walkedUntil(20);
  trail.record(19, { x: 99, y: 0 });
  expect(trail.rewind({ x: 20, y: 0 }, 20, 1).x).toBe(19);
});
