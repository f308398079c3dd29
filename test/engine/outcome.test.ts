import { expect, it } from "vitest";
import { judge } from "../../src/engine/outcome.ts";
import { PlayerState } from "../../src/engine/state.ts";

const stayed = () => ({ hasLeft: false, actions: 1 });
const playerWith = (fields: object) => Object.assign(new PlayerState(), fields);

it.each([
  [12.5, 12],
  [-0.5, 0],
  [Number.NaN, 0],
  [1e12, 2 ** 31 - 1],
  [-Infinity, -(2 ** 31)],
])("shows and records a score of %s as %i", (score, whole) => {
  const player = playerWith({ score });
  expect([judge([player], stayed, "win")[0]!.score, player.score]).toEqual([whole, whole]);
});

it.each([["victory"], [undefined], [() => true]])("voids the verdict %s", (verdict: any) => {
  expect(judge([playerWith({})], stayed, verdict)[0]!.result).toBe("void");
});

it("reads a player's team only in a game that declares teams", () => {
  const players = [playerWith({ team: 1 })];
  expect([true, false].map((hasTeams) => judge(players, stayed, "win", hasTeams)[0]!.team)).toEqual([1, undefined]);
});
