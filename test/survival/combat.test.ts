import { describe, expect, it } from "vitest";
import type { ItemKind } from "../../src/games/survival/content/items.ts";
import { spawnMonster } from "../../src/games/survival/monsters/monsters.ts";
import { arena, give, runWolfPast } from "./arena.ts";

function armed(weapon?: ItemKind, at = { x: 1500, y: 1500 }) {
  const game = arena();
  if (weapon) game.act("equip", { slot: give(game.world, game.ann, weapon) });
  Object.assign(game.ann, at);
  return game;
}

describe("an attack", () => {
  it.each([
    [undefined, 150, 0, 1],
    [undefined, 151, 0, 0],
    [undefined, -100, 0, 0],
    ["iron-sword", 120, 120, 1],
    ["iron-sword", 0, 120, 0],
    ["iron-axe", 0, 120, 1],
    ["iron-spear", 280, 0, 1],
    ["iron-spear", 120, 120, 0],
    ["iron-bow", 740, 60, 1],
    ["iron-bow", 400, 120, 0],
  ] as const)("with %s, at a monster %i ahead and %i aside, makes %i hits", (weapon, ahead, aside, hits) => {
    const { world, act } = armed(weapon);
    spawnMonster(world, "golem", { x: 1500 + ahead, y: 1500 + aside });
    expect(act("attack").hits).toBe(hits);
  });

  it("hits everything in the arc, in the direction that it names", () => {
    const { world, act } = armed("iron-axe");
    for (const y of [1400, 1500, 1600]) spawnMonster(world, "golem", { x: 1400, y });
    expect(act("attack", { facing: 128 }).hits).toBe(3);
  });

  it("does not pass through a wall, built or not", () => {
    const { world, ann, act, run } = armed("iron-bow", { x: 2850, y: 1550 });
    spawnMonster(world, "slime", { x: 3350, y: 1550 });
    spawnMonster(world, "slime", { x: 2350, y: 1550 });
    expect(act("attack", { facing: 0 }).hits).toBe(0);
    give(world, ann, "wall");
    act("build", { x: 2650, y: 1550 });
    run(20);
    expect(act("attack", { facing: 128 }).hits).toBe(0);
  });

  it("has a cooldown that changing weapons does not shorten", () => {
    const { act, run } = armed("iron-axe");
    act("attack");
    act("unequip", { gear: "weapon" });
    run(14);
    expect(act("attack")).toBe("cooling-down");
    run(1);
    expect(act("attack")).toEqual({ hits: 0, kills: 0, warded: false });
  });

  it("has a cooldown that leaving and rejoining does not shorten", () => {
    const { match, act, join, saved } = armed("iron-axe");
    join("bob", { x: 5000, y: 500 });
    act("attack");
    match.leave("ann");
    match.join("ann", "Ann", { character: saved() });
    expect(act("attack")).toBe("cooling-down");
  });

  it.each([
    [undefined, 1, "boar", 8 + 2 - 1],
    ["iron-sword", 5, "skeleton", 8 + 5 * 2 + 15 - 4],
    [undefined, 1, "golem", 1],
  ] as const)("with %s at level %i takes from a %s %i HP", (weapon, level, kind, damage) => {
    const { world, ann, act } = armed(weapon);
    ann.level = level;
    const { shown, species } = spawnMonster(world, kind, { x: 1600, y: 1500 });
    act("attack");
    expect(species.hp - shown.hp).toBe(damage);
  });

  it("kills once, drops loot, and shares experience with those nearby", () => {
    const { match, world, state, ann, act, run, join } = armed("crystal-sword");
    const [bob, cat] = [join("bob", { x: 1500, y: 1450 }), join("cat", { x: 5000, y: 500 })];
    const slime = spawnMonster(world, "slime", { x: 1600, y: 1500 });
    expect(act("attack")).toMatchObject({ hits: 1, kills: 1 });
    expect(match.command("bob", "attack", {})).toMatchObject({ hits: 0, kills: 0 });
    expect([ann.experience, bob.experience, cat.experience]).toEqual([7, 7, 0]);
    expect([...state.items.values()].filter(({ kind }) => kind === "berries")).toHaveLength(1);
    run(10);
    expect(state.monsters.has(slime.id)).toBe(false);
  });
});

it("lets armour and character type soften a monster's blow, down to 1", () => {
  const lossTo = (kind: "slime" | "wolf") => {
    const { world, ann, act, run } = arena({ options: { characterType: "guardian" } });
    act("equip", { slot: give(world, ann, "hide-coat") });
    spawnMonster(world, kind, { x: 650, y: 550 });
    run(12);
    return 100 - ann.hp;
  };
  expect([lossTo("wolf"), lossTo("slime")]).toEqual([15 - 3 - 4, 1]);
});

it("lets only the dawnblade hurt the boss, whose death wins the run", () => {
  const { match, world, ann, act, run } = armed("crystal-axe");
  const boss = spawnMonster(world, "dusk-king", { x: 1600, y: 1500 });
  boss.shown.hp = 1;
  expect(act("attack")).toEqual({ hits: 0, kills: 0, warded: true });
  act("equip", { slot: give(world, ann, "dawnblade") });
  run(15);
  expect(act("attack")).toMatchObject({ kills: 1 });
  expect(match.outcome).toMatchObject({ reason: "boss-slain", players: [{ id: "ann", result: "win" }] });
});

// At 250 ms the room passes 6 ticks, its most.
it.each([
  [6, 10],
  [0, 0],
])("at 250 ms round trips and %i ticks of rewind, hits a running wolf with %i of 10 thrusts", (rewindTicks, hits) => {
  let landed = 0;
  for (let round = 0; round < 10; round++) {
    const { match, ann, act } = arena();
    landed += act("attack", { facing: runWolfPast(match, ann, 180 + round * 10) }, rewindTicks).hits;
  }
  expect(landed).toBe(hits);
});
