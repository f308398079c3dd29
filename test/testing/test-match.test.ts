import { expect, it } from "vitest";
import { tag } from "../../docs/examples/tag.ts";
import { testMatch } from "../../src/entry/testing.ts";
import { duel, field, stroll } from "../support/games.ts";

it("fills and starts a game that waits for a full room, and stores its end", () => {
  const match = testMatch(duel);
  expect([match.state.phase, match.world.tick]).toEqual(["playing", 0]);
  match.command("p2", "win");
  expect([match.state.phase, ...match.players.map((player) => player.result)]).toEqual(["over", "loss", "win"]);
  expect(testMatch(duel, { bots: ["easy"] }).players.map((player) => player.bot)).toEqual([false, true]);
});

it("gives the host's start command, on a map by its id, and ticks by count, seconds or condition", () => {
  const match = testMatch(tag, { map: "asylum", start: { seconds: 5 } });
  match.tick(3);
  match.tickSeconds(2);
  expect([match.state.mapId, match.world.tick]).toEqual(["asylum", 43]);
  expect(() => match.tickUntil(() => match.outcome, 1)).toThrow("Still false after 1 s");
  match.tickUntil(() => match.outcome);
  expect([match.state.phase, match.world.tick]).toEqual(["over", 100]);
  expect(testMatch(tag, { start: false }).state.phase).toBe("lobby");
});

it("brings a player's options and character, and collects messages", () => {
  const greeting = { ...stroll, join: (world: any, player: any, arrival: any) => world.emit("hi", arrival, player.id) };
  const match = testMatch(greeting, { map: field, players: [{ id: "ada", character: { coins: 3 } }] });
  expect(match.messages).toEqual([
    { type: "hi", playerId: "ada", payload: { options: { hat: "cap" }, character: { coins: 3 } } },
  ]);
});

it("throws at the tick that breaks an invariant", () => {
  const match = testMatch({ ...duel, faults: (world) => (world.tick === 4 ? ["too far"] : []) });
  expect(() => match.tick(10)).toThrow("Tick 4: too far");
});

it("says why a match cannot be set up", () => {
  expect(() => testMatch(duel, { players: 1 })).toThrow("duel has 2 seats");
  expect(() => testMatch(tag, { players: 7 })).toThrow("tag has 6 seats");
  expect(() => testMatch(tag, { players: 1 })).toThrow("too-few-players");
  expect(() => testMatch(tag, { map: "moon" })).toThrow('no map "moon"');
});
