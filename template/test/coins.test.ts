import { testMatch } from "duskhold/testing";
import { expect, test } from "vitest";
import { coins } from "../src/coins.ts";

test("whoever picks up the most coins wins", () => {
  const match = testMatch(coins, { players: ["ada", "bob"] });
  const [ada, bob] = match.players;
  match.tick();
  for (const coin of match.state.coins.values()) Object.assign(coin, { x: ada.x, y: ada.y });
  match.tick();
  expect(ada.score).toBe(30);

  match.tickSeconds(60);
  expect([match.state.phase, ada.result, bob.result]).toEqual(["over", "win", "loss"]);
});

test("a bot finds coins", () => {
  const match = testMatch(coins, { players: 1, bots: ["easy"] });
  match.tickSeconds(30);
  expect(match.players[1].score).toBeGreaterThan(5);
});
