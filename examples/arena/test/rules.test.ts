import { hasLineOfSight, type Point, simulate } from "duskhold/engine";
import { testMatch } from "duskhold/testing";
import { expect, test } from "vitest";
import { arena } from "../src/arena.ts";
import type { Character, Fighter } from "../src/state.ts";

/** Ada and Amy are red, and Bob and Ben blue. The spawn shields have worn off. */
function fight(character?: Character) {
  const players = [
    { id: "ada", team: 0, character },
    { id: "amy", team: 0 },
    { id: "bob", team: 1 },
    { id: "ben", team: 1 },
  ];
  const match = testMatch(arena, { players });
  match.tickSeconds(2);
  const [ada, amy, bob, ben] = match.players as [Fighter, Fighter, Fighter, Fighter];
  const shootAt = ({ x, y }: Point, rewindTicks = 0): void => {
    const aim = Math.atan2(y - ada.y, x - ada.x);
    match.input("ada", { moveX: 0, moveY: 0, facing: 0, aim, fire: true }, rewindTicks);
  };
  const faceOff = (): void => {
    Object.assign(ada, { x: 1100, y: 450 });
    Object.assign(bob, { x: 1600, y: 450 });
  };
  return { match, ada, amy, bob, ben, shootAt, faceOff };
}

test("each team starts on its own spawns, out of sight of the enemy's", () => {
  const { match, ada, amy } = fight();
  expect(match.players.map(({ x }) => x)).toEqual([250, 250, 2450, 2450]);
  expect(ada.y).not.toBe(amy.y);
  const { grid, marks } = match.world.map;
  const inSight = marks.spawn.filter((one) =>
    marks.spawn.some((other) => other.properties.team !== one.properties.team && hasLineOfSight(grid, one, other)),
  );
  expect(inSight).toEqual([]);
});

test("a wall hides an enemy and their shots, but not a teammate", () => {
  const { match, ada, amy, bob, shootAt, faceOff } = fight();
  Object.assign(amy, { x: 1350, y: 150 });
  Object.assign(ada, { x: 1350, y: 450 });
  Object.assign(bob, { x: 1350, y: 250 });
  shootAt(bob);
  match.tick();
  expect([match.sees("ada", amy), match.sees("ada", bob), bob.health]).toEqual([true, false, 100]);
  expect(match.messages.map(({ playerId }) => playerId)).not.toContain("bob");
  faceOff();
  match.tick();
  expect(match.sees("ada", bob)).toBe(true);
});

test.each([
  [4, 80],
  [0, 100],
])("with %i ticks of rewind, a shot at where a runner was shown leaves them %i health", (rewindTicks, health) => {
  const { match, bob, shootAt, faceOff } = fight();
  faceOff();
  match.tick();
  const shown = { x: bob.x, y: bob.y };
  for (let step = 0; step < 4; step++) {
    match.input("bob", { moveX: 0, moveY: 100, facing: 0 });
    match.tick();
  }
  shootAt(shown, rewindTicks);
  expect(bob.health).toBe(health);
});

test("the wisp is rewound too, and heals whoever hits it", () => {
  const { match, ada, shootAt } = fight();
  Object.assign(ada, { x: 1350, y: 850, health: 5 });
  match.tickUntil(() => match.state.wisp.isOut);
  const shown = { x: match.state.wisp.x, y: match.state.wisp.y };
  match.tick(5);
  shootAt(shown, 5);
  expect([ada.health, ada.frenzyTicks > 0, match.state.wisp.isOut]).toEqual([100, true, false]);
});

test("holding the trigger fires no faster than the weapon can", () => {
  const { match, bob, shootAt, faceOff } = fight();
  faceOff();
  for (let tick = 0; tick < 12; tick++) {
    shootAt(bob);
    match.tick();
  }
  expect(bob.health).toBe(60);
});

test("ten kills win for the whole team, and earn experience", () => {
  const { match, bob, shootAt, faceOff } = fight({ experience: 5, unlocked: [], weapon: "blaster" });
  match.tickUntil(() => {
    faceOff();
    shootAt(bob);
    return match.state.phase === "over";
  });
  expect(match.state.reason).toBe("kills");
  expect(match.players.map(({ result }) => result)).toEqual(["win", "win", "loss", "loss"]);
  expect(match.players.map(({ experience }) => experience)).toEqual([155, 50, 20, 20]);
});

test("a team that leaves forfeits, which earns the others nothing", () => {
  const { match, ada } = fight();
  match.leave("bob");
  match.tickSeconds(3);
  expect(match.state.phase).toBe("playing");
  match.leave("ben");
  match.tick();
  expect([match.state.reason, ada.result, ada.experience]).toEqual(["forfeit", "win", 0]);
});

test("a weapon is locked until its gift arrives", () => {
  const { match } = fight();
  expect(match.command("ada", "equip", { weapon: "rail" })).toBe("locked");
  match.gift("ada", { weapon: "rail" });
  expect(match.command("ada", "equip", { weapon: "rail" })).toEqual({});
});

test("bots play a match out, and hard ones beat easy ones", () => {
  const { map } = fight().match.world;
  const { outcome, faults } = simulate(arena, { seed: 1, levels: ["hard", "easy", "hard", "easy"], map });
  expect(faults).toEqual([]);
  expect(outcome?.reason).toBe("kills");
  expect(outcome?.players.map(({ result }) => result)).toEqual(["win", "loss", "win", "loss"]);
});
