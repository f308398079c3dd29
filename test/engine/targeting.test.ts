import { expect, it } from "vitest";
import { nearest } from "../../src/engine/space/targeting.ts";

const origin = { x: 0, y: 0 };
const [far, near, alsoNear] = [
  { x: 500, y: 0 },
  { x: 0, y: 300 },
  { x: 300, y: 0 },
];

it("takes the nearest in range, and the first of two that are equally near", () => {
  expect(nearest(origin, [far, near, alsoNear], 1000)).toBe(near);
  expect(nearest(origin, [far], 500)).toBe(far);
  expect(nearest(origin, [far], 499)).toBeUndefined();
});

it("passes over those that fail the test", () => {
  expect(nearest(origin, [near, far], 1000, (candidate) => candidate !== near)).toBe(far);
});
