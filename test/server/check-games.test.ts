import { expect, it } from "vitest";
import { PlayerState } from "../../src/engine/state.ts";
import { BUILT_IN_GAMES } from "../../src/games/index.ts";
import { checkGames } from "../../src/server/check-games.ts";
import { duel, field, stroll } from "../support/games.ts";

const check = (games: any[]) => () => checkGames(games, new Map([[field.id, field]]));
const { win } = duel.commands!;

it.each([
  ["a name twice", [stroll, stroll], '"stroll" is taken'],
  ["the queue's name", [{ ...duel, name: "ranked" }], '"ranked" is taken'],
  ["a name that is no path segment", [{ ...duel, name: "a/b" }], "letters, digits"],
  ["an unknown map", [{ ...stroll, defaultMap: "moon" }], "needs a defaultMap from: field"],
  ["movement without a map", [{ ...stroll, defaultMap: undefined }], "needs a defaultMap"],
  ["movement without bodies", [{ ...stroll, Player: PlayerState }], "must extend WalkerState"],
  ["a command that every room has", [{ ...duel, commands: { kick: win } }], 'command "kick"'],
  ["a command in the way of position reports", [{ ...stroll, commands: { move: win } }], 'command "move"'],
  ["a rated game that takes late joins", [{ ...stroll, leaderboard: "rating" }], "is rated"],
  ["teams that do not fill the seats", [{ ...duel, teams: [1, 2] }], "add up to its 2 seats"],
  ["teams without a field for them", [{ ...duel, teams: [1, 1] }], "must declare team"],
  ...BUILT_IN_GAMES.map((game): [string, any[], string] => [
    `other tables than ${game.name} plays by`,
    [{ ...game, content: {} }],
    "a content that its rules do not use",
  ]),
  ["an input that cannot move", [{ ...stroll, Input: PlayerState }], "must extend MoveInput"],
  ...["tick", "grid", "end", "ended"].map((field): [string, any[], string] => [
    `a setup that returns ${field}`,
    [{ ...duel, setup: () => ({ [field]: 1 }) }],
    `returns "${field}", which the world already has`,
  ]),
])("refuses %s", (_case, games, words) => {
  expect(check(games)).toThrow(words);
});

it("lets a game without movement have its own move", () => {
  expect(check([{ ...duel, commands: { move: win } }, stroll])).not.toThrow();
});
