import { describe, expect, it } from "vitest";
import { COMMANDS } from "../../src/games/survival/commands.ts";
import { survival } from "../../src/games/survival/game.ts";
import { spawnMonster } from "../../src/games/survival/monsters/monsters.ts";
import { gainExperience, hurt, reviveTheDead } from "../../src/games/survival/players/survivors.ts";
import { belongings, countIn } from "../../src/games/survival/slots.ts";
import { arena, give } from "./arena.ts";

const EAST = { moveX: 100, moveY: 0, facing: 0 };

describe("hunger", () => {
  it("falls by 1 every 2 s, and at 0 costs 5 HP every 2 s until death", () => {
    const { ann, run } = arena();
    expect(ann).toMatchObject({ hp: 100, maxHp: 100, hunger: 100, level: 1, alive: true, characterType: "warrior" });
    run(80);
    expect([ann.hunger, ann.hp]).toEqual([98, 100]);
    Object.assign(ann, { hunger: 1, hp: 12 });
    run(120);
    expect([ann.hunger, ann.hp]).toEqual([0, 2]);
    run(40);
    expect([ann.hp, ann.alive]).toEqual([0, false]);
  });

  it("is met by food, within the bounds, and better for a forager", () => {
    for (const [characterType, hunger] of [["warrior", 60] as const, ["forager", 66] as const]) {
      const { ann, act } = arena({ options: { characterType } });
      Object.assign(ann, { hunger: 50, hp: 99 });
      expect(act("use", { slot: 0 })).toEqual({});
      expect([ann.hunger, ann.hp, countIn(ann.inventory, "berries")]).toEqual([hunger, 100, 3]);
      ann.hunger = 95;
      act("use", { slot: 0 });
      expect(ann.hunger).toBe(100);
    }
  });

  it("refuses food to one who is full and unhurt, and keeps it", () => {
    const { ann, act } = arena();
    ann.hunger = 96;
    expect([act("use", { slot: 0 }), countIn(ann.inventory, "berries")]).toEqual(["not-hungry", 4]);
    ann.hp = 90;
    expect([act("use", { slot: 0 }), ann.hp]).toEqual([{}, 94]);
  });

  it("decides whether the core heals", () => {
    const { ann, run, world } = arena();
    Object.assign(ann, world.land.core, { hp: 50, hunger: 1 });
    run(40);
    expect(ann.hp).toBe(54);
    run(40);
    expect(ann.hp).toBe(49);
  });
});

it("levels up with experience, as far as level 30", () => {
  const { ann } = arena();
  gainExperience(survival.content, ann, 20 + 50 + 3);
  expect([ann.level, ann.experience]).toEqual([3, 3]);
  gainExperience(survival.content, ann, 1e6);
  expect([ann.level, ann.experience]).toEqual([30, 0]);
});

describe("a dropped player", () => {
  it("is frozen, and does not grow hungry", () => {
    const { match, ann, run, join } = arena();
    join("bob", { x: 2000, y: 500 });
    ann.connected = false;
    run(200, () => match.input("ann", EAST));
    expect([ann.x, ann.hunger]).toEqual([550, 100]);
  });

  it("can be hurt for 3 s, is then safe, and is hunted again on return", () => {
    const { world, ann, run } = arena();
    const wolf = spawnMonster(world, "wolf", { x: 650, y: 550 });
    ann.connected = false;
    run(60);
    const { hp } = ann;
    expect(hp).toBeLessThan(100);
    run(200);
    expect([ann.hp, wolf.shown.targetId]).toEqual([hp, ""]);
    ann.connected = true;
    run(1);
    expect(wolf.shown.targetId).toBe("ann");
  });

  it.each(["attacks", "moves"])("loses that safety if it returns, %s and drops again between two ticks", (deed) => {
    const { match, world, ann, act, run } = arena();
    ann.connected = false;
    run(60);
    spawnMonster(world, "golem", { x: 650, y: 550 });
    ann.connected = true;
    if (deed === "attacks") act("attack");
    else match.report("ann", { x: 560, y: 550, facing: 0 });
    ann.connected = false;
    run(20);
    expect(ann.hp).toBe(60);
  });
});

describe("death", () => {
  it("empties the inventory onto the ground, and leaves gear and chest alone", () => {
    const { world, state, ann, act, run } = arena();
    act("equip", { slot: give(world, ann, "iron-sword") });
    Object.assign(ann, world.land.core);
    act("store", { slot: give(world, ann, "iron", 7) });
    hurt(world, ann, 500);
    run(1);
    expect([...ann.inventory.values()].every((slot) => slot.count === 0 && slot.kind === "")).toBe(true);
    expect([...state.items.values()].map(({ kind, count }) => `${count} ${kind}`)).toEqual(["4 berries", "2 wood"]);
    expect([ann.hp, ann.weapon, countIn(ann.chest, "iron")]).toEqual([0, "iron-sword", 7]);
  });

  it("keeps for its owner what is still lying there, whether the save is read before or after they leave", () => {
    const { match, world, state, ann, run, join, saved } = arena();
    const bob = join("bob", { x: 560, y: 550 });
    hurt(world, ann, 100);
    match.command("bob", "pickUp", { id: [...state.items.keys()][0] });
    const before = saved();
    match.leave("ann");
    run(1);
    expect([saved(), state.items.size, countIn(bob.inventory, "berries")]).toEqual([before, 0, 8]);
    const back = match.join("ann", "Ann", { character: saved() });
    expect([belongings(back), countIn(back.chest, "wood")]).toEqual([[{ kind: "wood", count: 2 }], 2]);
  });

  it("keeps a spilled bag when the run ends, and counts once what its owner took back", () => {
    const { world, state, ann, act, run, saved } = arena();
    hurt(world, ann, 100);
    reviveTheDead(world);
    act("pickUp", { id: [...state.items.keys()][0] });
    state.coreHp = 0;
    run(1);
    const next = arena({ character: saved() }).ann;
    expect([belongings(next).length, countIn(next.inventory, "berries"), countIn(next.chest, "wood")]).toEqual([
      2, 4, 2,
    ]);
  });

  it("stops movement and every command", () => {
    const { match, world, ann, act } = arena();
    hurt(world, ann, 100);
    match.input("ann", EAST);
    expect(ann.x).toBe(550);
    const payload = { slot: 0, id: "a", from: 0, to: 1, gear: "weapon", kind: "wall", x: 0, y: 0 };
    expect(new Set(Object.keys(COMMANDS).map((type) => act(type, payload)))).toEqual(new Set(["dead"]));
  });

  it("shows the dead what someone living sees", () => {
    const { match, world, ann, join, run } = arena();
    const { shown } = spawnMonster(world, "slime", { x: 5000, y: 500 });
    join("bob", { x: 4000, y: 500 });
    const seen = new Set();
    match.connectView("ann", { add: (entity) => seen.add(entity), remove: (entity) => seen.delete(entity) });
    expect(seen.has(shown)).toBe(false);
    hurt(world, ann, 100);
    run(2);
    expect(seen.has(shown)).toBe(true);
  });

  it("lasts until dawn, which brings the player back at the spawn", () => {
    const { world, ann, run, skipTo, join } = arena();
    join("bob", { x: 5000, y: 500 });
    Object.assign(ann, { x: 4000, y: 2500, hunger: 3 });
    hurt(world, ann, 100);
    skipTo(3599);
    run(1);
    skipTo(4798);
    run(1);
    expect(ann.alive).toBe(false);
    run(1);
    expect(ann).toMatchObject({ alive: true, hp: 100, hunger: 100, x: 550, y: 550 });
  });
});
