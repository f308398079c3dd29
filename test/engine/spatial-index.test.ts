import fc from "fast-check";
import { expect, it } from "vitest";
import { isWithin, type Point } from "../../src/engine/space/geometry.ts";
import { SpatialIndex } from "../../src/engine/space/spatial-index.ts";

const point = fc.record({ x: fc.integer({ min: -500, max: 4500 }), y: fc.integer({ min: -500, max: 3500 }) });
const change = fc.tuple(fc.nat(20), fc.option(point));

it("finds exactly what a scan of everything finds, after any moves and removals, on the map or off it", () => {
  const property = fc.property(fc.array(change, { size: "large" }), point, fc.nat(2500), (changes, from, rangeCm) => {
    const index = new SpatialIndex<number>({ width: 40, height: 30 });
    const places = new Map<number, Point | null>();
    for (const [value, to] of changes) {
      if (to) index.place(value, to);
      else index.remove(value);
      places.set(value, to);
    }
    const scanned = [...places].filter(([, at]) => at && isWithin(from, at, rangeCm)).map(([value]) => value);
    expect(index.near(from, rangeCm).sort()).toEqual(scanned.sort());
  });
  fc.assert(property, { seed: 1 });
});
