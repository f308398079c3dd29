import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { HeadlessMatch } from "../../src/engine/headless-match.ts";
import { Random } from "../../src/engine/random.ts";
import { distance, type Point } from "../../src/engine/space/geometry.ts";
import { RULES } from "../../src/games/tower-defense/content/rules.ts";
import { TOWERS } from "../../src/games/tower-defense/content/towers.ts";
import { towerDefense } from "../../src/games/tower-defense/game.ts";
import { drawLayouts, type Layout } from "../../src/games/tower-defense/layout.ts";
import { Road } from "../../src/games/tower-defense/road.ts";
import { startDuel } from "./duel.ts";

function forManySeeds(holds: (layouts: [Layout, Layout]) => boolean) {
  fc.assert(
    fc.property(fc.nat(), (seed) => holds(drawLayouts(towerDefense.content, new Random(seed), false))),
    { seed: 1, numRuns: 3000 },
  );
}

const between = (value: number, min: number, max: number) => value >= min && value <= max;
const steps = (path: readonly Point[]) => path.slice(1).map((to, index) => ({ from: path[index]!, to }));

const laneIn = (player: any) => ({
  path: player.path.toJSON(),
  towers: [...player.towers.values()].map(({ x, y }) => ({ x, y })),
});

describe("lanes", () => {
  it("have paths that cross the lane in steps of 50 to 150 by -100 to 100", () => {
    forManySeeds((layouts) =>
      layouts.every(
        ({ road: { points } }) =>
          points[0]!.x === 0 &&
          between(points[0]!.y, 500, 520) &&
          points.at(-1)!.x === 1500 &&
          steps(points).every(
            ({ from, to }) =>
              between(to.x - from.x, 50, 150) && between(to.y - from.y, -100, 100) && between(to.y, 0, 680),
          ),
      ),
    );
  });

  it("differ in shape, and by at most 1% in length", () => {
    forManySeeds((layouts) => {
      const [a, b] = layouts.map(({ road }) => steps(road.points).reduce((sum, s) => sum + distance(s.from, s.to), 0));
      return a !== b && Math.abs(a! - b!) <= 0.01 * Math.min(a!, b!);
    });
  });

  it("start with five towers on the lane, off the road, apart and in range of it", () => {
    forManySeeds((layouts) =>
      layouts.every(
        ({ road, towers }) =>
          towers.length === 5 &&
          towers.every(
            (tower) =>
              between(tower.x, 0, 1500) &&
              between(tower.y, 0, 680) &&
              between(road.distanceTo(tower), 52, Math.min(200, TOWERS.arrow.tiers[0].rangePx)) &&
              towers.every((other) => other === tower || distance(tower, other) >= 2 * RULES.towerRadiusPx),
          ),
      ),
    );
  });

  it("are in the state from the moment that a player sits down, and in the match's record", () => {
    const match = new HeadlessMatch(towerDefense, { seed: 4 });
    const ann = match.join("ann", "Ann");
    expect(ann.towers.size).toBe(5);
    expect(towerDefense.layout!(match.world)).toEqual({ lanes: [{ playerId: "ann", ...laneIn(ann) }] });
  });

  it("are the same in a rated match, whoever comes and goes before it", () => {
    const match = new HeadlessMatch(towerDefense, { seed: 5, rated: true });
    const ann = match.join("ann", "Ann");
    match.tick();
    match.join("bob", "Bob");
    match.leave("bob");
    expect(laneIn(match.join("cy", "Cy"))).toEqual(laneIn(ann));
  });

  it("stay two different ones when the first player is replaced", () => {
    const match = new HeadlessMatch(towerDefense, { seed: 5 });
    const annLane = laneIn(match.join("ann", "Ann"));
    const bobLane = laneIn(match.join("bob", "Bob"));
    match.leave("ann");
    expect(laneIn(match.join("cy", "Cy"))).toEqual(annLane);
    expect(annLane).not.toEqual(bobLane);
    expect(match.world.lanes.map((lane) => lane.player.id)).toEqual(["bob", "cy"]);
  });

  it("change with the seed", () => {
    expect(laneIn(startDuel(1).ann)).not.toEqual(laneIn(startDuel(2).ann));
  });
});

describe("a road", () => {
  const road = new Road([
    { x: 0, y: 0 },
    { x: 30, y: 40 },
    { x: 130, y: 40 },
  ]);

  it("turns progress into a place, and stops at both ends", () => {
    expect(road.lengthPx).toBe(150);
    expect([-5, 25, 100, 999].map((progress) => road.locate(progress))).toEqual([
      { x: 0, y: 0 },
      { x: 15, y: 20 },
      { x: 80, y: 40 },
      { x: 130, y: 40 },
    ]);
  });

  it("measures to its nearest point", () => {
    expect(road.distanceTo({ x: 80, y: 100 })).toBe(60);
    expect(road.distanceTo({ x: 133, y: 44 })).toBe(5);
  });
});
