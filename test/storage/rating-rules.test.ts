import { describe, expect, it } from "vitest";
import { HeadlessMatch } from "../../src/engine/headless-match.ts";
import { secondsToTicks } from "../../src/engine/time.ts";
import { towerDefense } from "../../src/games/tower-defense/game.ts";
import { type Entrant, NEWCOMER, skillsAfter } from "../../src/storage/records/rating-rules.ts";

const VETERAN = { ...NEWCOMER, sigma: 3, matchCount: 50 };
let count = 0;

function entrant(result: string, more: Partial<Entrant> = {}): Entrant {
  const played = { hasLeft: false, actions: 30, score: 0, skill: NEWCOMER, meetings: new Map() };
  return { id: `p${++count}`, name: "", bot: false, result, ...played, ...more };
}

function changes(entrants: Entrant[], seconds = 300, reason = "done") {
  const skills = skillsAfter(entrants, { reason, ticks: secondsToTicks(seconds) });
  return entrants.map(({ id, skill }) => skills.get(id)!.rating - skill.rating);
}

function farm(wins: number, guest: Partial<Entrant>, seconds: number, reason: string) {
  const farmer = entrant("win");
  for (let win = 0; win < wins; win++) {
    const skills = skillsAfter([farmer, entrant("loss", guest)], { reason, ticks: secondsToTicks(seconds) });
    farmer.skill = skills.get(farmer.id)!;
  }
  return farmer.skill;
}

describe("wins over new guests", () => {
  it.each([
    ["leave in the countdown", { hasLeft: true, actions: 0 }, 0, "left"],
    ["surrender at once", { actions: 1 }, 1, "surrender"],
    ["play for a minute and surrender", { actions: 12 }, 65, "surrender"],
    ["stand idle", { actions: 0 }, 15, "done"],
    ["build one tower and stand idle", { actions: 1 }, 125, "base-fell"],
    ["build one tower and surrender late", { actions: 2 }, 125, "surrender"],
  ])("who %s add at most 50 points, and the guest loses in full", (_how, guest, seconds, reason) => {
    const { rating, mu } = farm(100, guest, seconds, reason);
    expect([rating, mu]).toEqual([1050, expect.closeTo(1050 / 40)]);
    expect(changes([entrant("win"), entrant("loss", guest)], seconds, reason)).toEqual([2, -105]);
  });

  it("who pretend to play stop 300 points up", () => {
    expect(farm(20, {}, 130, "surrender").mu).toBeLessThanOrEqual(1300 / 40 + 0.05);
  });

  it("do not make anyone less new if they quit early", () => {
    expect(farm(10, { hasLeft: true }, 0, "left").matchCount).toBe(0);
    expect(farm(10, {}, 300, "done").matchCount).toBe(10);
  });
});

describe("a duel", () => {
  it.each([
    ["a long one", 30, 500],
    ["one move each", 1, 30],
    ["a quick draw", 0, 2],
  ])("that newcomers play out moves both in full: %s", (_kind, actions, seconds) => {
    expect(changes([entrant("win"), entrant("loss", { actions })], seconds)).toEqual([105, -105]);
  });

  it("of tower defense counts when both play, and not when one stands idle", () => {
    const changesWith = (players: string[]) => {
      const match = new HeadlessMatch(towerDefense, { seed: 1, rated: true });
      for (const id of ["ann", "bob"]) match.join(id, id);
      for (const id of players) match.automate(id, id === "ann" ? "hard" : "easy");
      while (!match.outcome) {
        match.tick();
        match.proceed();
      }
      const { players: placings, ticks, reason } = match.outcome;
      return changes(
        placings.map((placing) => entrant(placing.result, placing)),
        ticks / 20,
        reason,
      );
    };
    expect(changesWith(["ann", "bob"])).toEqual([105, -105]);
    expect(changesWith(["ann"])).toEqual([2, -105]);
  });

  it("counts in full when someone with a record leaves", () => {
    const leaver = entrant("loss", { hasLeft: true, actions: 0, skill: { ...NEWCOMER, matchCount: 5 } });
    expect(changes([entrant("win"), leaver], 0)).toEqual([105, -105]);
  });

  it("counts for less when repeated, down to nothing, except for a leaver", () => {
    const repeat = (times: number, hasLeft: boolean) =>
      changes([
        entrant("win", { id: "ann", meetings: new Map([["bob", times]]) }),
        entrant("loss", { id: "bob", meetings: new Map([["ann", times]]), hasLeft }),
      ]);
    expect([repeat(1, false), repeat(1, true), repeat(12, false)]).toEqual([
      [53, -53],
      [53, -105],
      [0, -1],
    ]);
  });

  it("shows a point for the most expected result, and nothing for an even draw", () => {
    const master = { ...VETERAN, mu: 80, rating: 3200 };
    expect(changes([entrant("win", { skill: master }), entrant("loss", { skill: VETERAN })])).toEqual([1, -1]);
    expect(changes([entrant("draw"), entrant("draw")])).toEqual([0, 0]);
  });
});

describe("teams", () => {
  const twoOnTwo = (result: string, first: Partial<Entrant> = {}) => {
    const other = result === "win" ? "loss" : "win";
    return changes(
      [result, other, result, other].map((own, seat) => entrant(own, { team: seat % 2, ...(seat === 0 && first) })),
    );
  };

  it("move together, whatever each member scored", () => {
    expect(twoOnTwo("win", { score: 99 })).toEqual([79, -79, 79, -79]);
  });

  it.each([
    ["loss", NEWCOMER],
    ["loss", VETERAN],
    ["win", NEWCOMER],
    ["win", VETERAN],
  ])("cost a deserter more than a teammate, after a %s", (result, skill) => {
    for (const own of [result, "loss"]) {
      const [deserter, , teammate] = twoOnTwo(result, { hasLeft: true, result: own, skill });
      expect(deserter).toBeLessThan(Math.min(0, teammate!));
      expect(teammate! > 0).toBe(result === "win");
    }
  });
});

it("ranks a free-for-all by result and then by score, with a leaver last", () => {
  const [third, leaver, first, second] = changes([
    entrant("loss", { score: 3 }),
    entrant("loss", { score: 50, hasLeft: true }),
    entrant("win", { score: 1 }),
    entrant("loss", { score: 8 }),
  ]) as [number, number, number, number];
  expect([first > second, second > third, third > leaver, leaver < 0]).toEqual([true, true, true, true]);
});
