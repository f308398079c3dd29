import type { StateView } from "@colyseus/schema";
import { expect, it } from "vitest";
import { z } from "zod";
import { command } from "../../src/engine/game.ts";
import { HeadlessMatch } from "../../src/engine/headless-match.ts";
import { duel, field, stroll } from "../support/games.ts";

it("draws nothing from the world for a bot, however much the bot draws", () => {
  const nextDraws = (bots: number) => {
    const game = { ...stroll, bot: ({ random }: any) => ({ think: () => random.int(0, 9) }) };
    const match = new HeadlessMatch(game, { seed: 1, map: field });
    for (let count = 0; count < bots; count++) match.addBot("easy");
    match.tick();
    return [match.world.random.int(0, 1e9), match.world.nextId()];
  };
  expect(nextDraws(2)).toEqual(nextDraws(0));
});

it("runs no rule when a view is connected", () => {
  let calls = 0;
  const match = new HeadlessMatch({ ...stroll, view: () => void calls++ }, { seed: 1, map: field });
  match.join("a", "A");
  const before = calls;
  match.connectView("a", { add() {}, remove() {} } as unknown as StateView);
  expect([before, calls]).toEqual([1, 1]);
});

it("says so when a command returns a promise", () => {
  const slow = command({ payload: z.object({}), inLobby: true, run: async () => ({}) });
  const match = new HeadlessMatch({ ...duel, commands: { slow } }, { seed: 1 });
  match.join("a", "A");
  expect(() => match.command("a", "slow")).toThrow('"slow" of duel returned a promise');
});

it("has a void to store when a verdict throws", () => {
  const match = new HeadlessMatch(stroll, { seed: 1, map: field });
  match.join("a", "A");
  match.proceed();
  match.world.end("time", () => JSON.parse(""));
  expect(() => match.tick()).toThrow(SyntaxError);
  expect(match.outcome).toMatchObject({ reason: "server-error", players: [{ result: "void" }] });
});

it("never opens the start of a private lobby, and keeps a public one's count while its host is alone", () => {
  const waited = (inviteOnly: boolean) => {
    const match = new HeadlessMatch({ ...stroll, starts: "on-command" }, { seed: 1, map: field, inviteOnly });
    const wait = (seconds: number) => {
      for (let tick = 0; tick < seconds * 20; tick++) match.tick();
      return match.state.anyoneMayStart || match.state.hostOnlySeconds;
    };
    match.join("host", "Host");
    const alone = wait(100);
    match.join("first", "First");
    const withFirst = wait(40);
    match.leave("first");
    match.join("second", "Second");
    return [alone, withFirst, wait(4), wait(1)];
  };
  expect([waited(false), waited(true)]).toEqual([
    [0, 5, 1, true],
    [0, 0, 0, 0],
  ]);
});
