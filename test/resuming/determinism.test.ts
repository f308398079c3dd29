import { expect, it } from "vitest";
import { simulate } from "../../src/entry/engine.ts";
import { duel } from "../support/games.ts";

let counter = 0;
const faultsOf = (valueAt: (world: any) => unknown, setup = () => ({})) => {
  const tick = (world: any) => {
    if (world.tick >= 7) world.state.notes.set("luck", String(valueAt(world)));
    if (world.tick === 50) world.end("time", "draw");
  };
  return simulate({ ...duel, setup, tick } as any, { seed: 1, levels: ["easy", "easy"] }).faults;
};

it.each([
  ["Math.random", () => Math.random()],
  ["the date", () => new Date().getDay()],
  ["Date.now", () => Math.floor(Date.now() / 3_600_000)],
  ["a span of time", (world: any) => performance.now() - world.since > 3000],
  ["a variable outside the world", () => counter++],
])("names the first tick and field that differ in a game that uses %s", (_what, valueAt) => {
  expect(faultsOf(valueAt, () => ({ since: performance.now() }))).toEqual([
    expect.stringMatching(/^duel is not deterministic: at tick 7 the same events differ in state\.notes\.luck\./),
  ]);
});

it("passes a game that uses the world's chance, and leaves the clocks as they were", () => {
  const clocks = [Date, performance.now];
  expect(faultsOf((world) => world.random.int(0, 1e6) + new Date(0).getTime())).toEqual([]);
  expect([Date, performance.now]).toEqual(clocks);
});
