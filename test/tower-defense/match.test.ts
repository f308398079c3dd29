import { describe, expect, it } from "vitest";
import { newcomer } from "../../loadtest/tower-defense-newcomer.ts";
import type { BotLevel, BotSeat } from "../../src/engine/game.ts";
import { type SimulationPlan, simulate } from "../../src/engine/simulation.ts";
import { secondsToTicks } from "../../src/engine/time.ts";
import { RULES } from "../../src/games/tower-defense/content/rules.ts";
import { towerDefense } from "../../src/games/tower-defense/game.ts";
import type { Lane } from "../../src/games/tower-defense/lane.ts";
import { freeSpot, startDuel } from "./duel.ts";

describe("a duel", () => {
  it("announces each wave, and gives it to both lanes alike", () => {
    const { state, ann, bob, run } = startDuel(1, true);
    expect(state.nextWave.toJSON()).toEqual([{ kind: "grunt", count: 8 }]);
    run(secondsToTicks(5));
    expect([state.wave, ann.monsters.size, bob.monsters.size]).toEqual([1, 1, 1]);
    expect(state.nextWaveTick).toBe(secondsToTicks(25));
    expect(state.nextWave.map(({ kind }) => kind)).toEqual(["grunt", "runner"]);
    run(secondsToTicks(48));
    const crowdOf = (player: typeof ann) => [...player.monsters.values()].map((monster) => monster.toJSON());
    expect(crowdOf(ann).length).toBeGreaterThan(5);
    expect(crowdOf(ann)).toEqual(crowdOf(bob));
  });

  it.each([1, 2, 3, 4, 5])("between idle players ends by a fallen base in 2 to 3 minutes (seed %i)", (seed) => {
    const { match, world, run } = startDuel(seed);
    run(secondsToTicks(180));
    expect(match.outcome?.reason).toBe("base-fell");
    expect(world.tick).toBeGreaterThan(secondsToTicks(120));
  });

  it("is a draw when both bases fall on one tick", () => {
    const { ann, bob, run, results } = startDuel(1, true);
    run(secondsToTicks(180));
    expect([ann.baseHp, bob.baseHp, results()]).toEqual([0, 0, ["draw", "draw"]]);
  });

  it.each([
    ["ann", ["loss", "win"]],
    ["bob", ["win", "loss"]],
  ])("is lost by %s when the other sends and they do nothing", (idler, expected) => {
    const { match, world, run, results } = startDuel(1, true);
    match.automate(idler === "ann" ? "bob" : "ann", "hard");
    run(secondsToTicks(180));
    expect(results()).toEqual(expected);
    expect(world.tick).toBeLessThan(secondsToTicks(135));
  });

  it("is lost by a surrender, after which nothing can be done", () => {
    const { match, results } = startDuel();
    match.command("bob", "surrender", {});
    expect([match.outcome?.reason, results()]).toEqual(["surrender", ["win", "loss"]]);
    expect(match.command("ann", "surrender", {})).toBe("not-playing");
  });

  it("is lost by leaving", () => {
    const { match, results } = startDuel();
    match.leave("ann");
    expect([match.outcome?.reason, results()]).toEqual(["left", ["loss", "win"]]);
  });

  it("goes to the healthier base at the time limit, which is under 20 minutes", () => {
    const { match, world, ann, run, results } = startDuel();
    world.tick = RULES.lastTick - 1;
    ann.baseHp--;
    run(1);
    expect([match.outcome?.reason, results()]).toEqual(["time", ["loss", "win"]]);
    expect(world.tick).toBeLessThan(secondsToTicks(20 * 60));
  });

  it("keeps each player's income, spending and leaks every 15 s, and at the end", () => {
    const { match, ann, bob, annLane, run } = startDuel();
    const { towerId } = match.command("ann", "build", { kind: "cannon", ...freeSpot(annLane) }) as { towerId: string };
    match.command("ann", "send", { kind: "grunt" });
    run(secondsToTicks(15));
    match.command("ann", "sell", { towerId });
    ann.baseHp = 22;
    run(10);
    match.command("bob", "surrender", {});
    expect(ann.history.toJSON()).toEqual([
      { tick: 0, income: 60, towerGold: 0, sendGold: 0, leaked: 0 },
      { tick: 300, income: 64, towerGold: 200, sendGold: 40, leaked: 0 },
      { tick: 310, income: 64, towerGold: 60, sendGold: 40, leaked: 3 },
    ]);
    expect(bob.history.map(({ tick }) => tick)).toEqual([0, 300, 310]);
  });

  it("goes on while the server drains", () => {
    const { match, world, run } = startDuel();
    world.closing = true;
    run(secondsToTicks(60));
    expect(match.stage).toBe("playing");
  });

  it("is the same for the same seed and commands", () => {
    const play = (seed: number) => {
      const { match, state, run } = startDuel(seed);
      for (const id of ["ann", "bob"]) match.automate(id, "hard");
      run(secondsToTicks(200));
      return state.toJSON();
    };
    expect(play(7)).toEqual(play(7));
    expect(play(7)).not.toEqual(play(8));
  });
});

describe("simulated matches", () => {
  const play = (seed: number, levels: BotLevel[], beforeTick?: SimulationPlan<any, any>["beforeTick"]) =>
    simulate(towerDefense, { seed, levels, beforeTick });

  it.each([1, 2, 3])("between hard bots keep every invariant and last 5 to 12 minutes (seed %i)", (seed) => {
    const { faults, ticks } = play(seed, ["hard", "hard"]);
    expect(faults).toEqual([]);
    expect(ticks).toBeGreaterThan(secondsToTicks(5 * 60));
    expect(ticks).toBeLessThan(secondsToTicks(12 * 60));
  });

  it.each<[BotLevel, BotLevel, string]>([
    ["hard", "easy", "win"],
    ["easy", "normal", "loss"],
    ["normal", "hard", "loss"],
  ])("of %s against %s are a %s", (first, second, result) => {
    expect(play(4, [first, second]).outcome?.players[0]?.result).toBe(result);
  });

  it.each<[BotLevel, string]>([
    ["easy", "win"],
    ["normal", "loss"],
  ])("of a newcomer against %s are a %s at least 7 times in 10", (level, result) => {
    const bot = (seat: BotSeat) =>
      seat.playerId === "p1" ? newcomer(towerDefense.content, seat) : towerDefense.bot!(seat);
    const game = { ...towerDefense, bot, faults: undefined };
    const outcomes = Array.from({ length: 20 }, (_, seed) => simulate(game, { seed, levels: [level, level] }).outcome);
    expect(outcomes.filter((outcome) => outcome?.players[0]?.result === result).length).toBeGreaterThanOrEqual(14);
  });

  it.each<[string, (lane: Lane) => unknown]>([
    ["the ledger says", (lane) => lane.player.gold++],
    ["back for towers of 0", (lane) => lane.earn("refunds", 70)],
    ["has NaN of", (lane) => Object.assign(lane.monsters[0]!, { hp: Number.NaN })],
    ["base health out of bounds", (lane) => lane.player.baseHp++],
    ["in another place", (lane) => lane.monsters[0]!.synced.progress++],
  ])("report a planted fault: %s", (words, plant) => {
    const { faults, ticks, outcome } = play(1, ["easy", "easy"], ({ world }) => {
      if (world.tick === RULES.firstWaveTick) plant(world.lanes[0]);
    });
    expect([faults, ticks, outcome]).toEqual([[expect.stringContaining(words)], RULES.firstWaveTick + 1, undefined]);
  });
});
