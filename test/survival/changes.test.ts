import { describe, expect, it } from "vitest";
import { simulate } from "../../src/engine/simulation.ts";
import type { SurvivalChanges } from "../../src/games/survival/content/changes.ts";
import { survival, survivalWith } from "../../src/games/survival/game.ts";
import type { MonsterBehaviour } from "../../src/games/survival/hooks.ts";
import { spawnMonster } from "../../src/games/survival/monsters/monsters.ts";
import { arena, give, meadow } from "./arena.ts";

const BAT = { hp: 40, attack: 6, cmPerSecond: 300 };
const NEAR = { x: 650, y: 550 };
const playing = (changes: SurvivalChanges) => arena({}, meadow, survivalWith(changes));
const withBat = (behaviour: MonsterBehaviour) => playing({ monsters: { bat: { ...BAT, behaviour } } });

describe("other numbers", () => {
  it("are merged over the tables, served as JSON, and leave the shipped game alone", () => {
    const { content } = survivalWith({
      rules: { dayTicks: 600 },
      monsters: { wolf: { drops: { hide: 1 } }, bat: { ...BAT, behaviour: {} } },
    });
    expect(content.rules).toEqual({ ...survival.content.rules, dayTicks: 600 });
    expect(content.monsters.wolf).toEqual({
      ...survival.content.monsters.wolf,
      drops: { meat: 0.6, hide: 1, bone: 0.7 },
    });
    expect(JSON.parse(JSON.stringify(content))).toStrictEqual(content);
    expect([survival.content.rules.dayTicks, survival.content.monsters.bat]).toEqual([3600, undefined]);
  });

  it("are what the rules and the commands play by", () => {
    const { world, state, ann, act, run } = playing({
      rules: { dayTicks: 100, maxHp: 150, coreHp: 99, firstWave: 2 },
      characterTypes: { warrior: { baseAttack: 1 } },
      items: { "iron-sword": { attack: 3 }, wood: { stack: 2 } },
      recipes: { "iron-sword": { needs: [{ kind: "wood", count: 1 }] } },
      rings: { 0: { monsters: ["golem"] } },
    });
    expect([ann.hp, ann.maxHp, state.coreHp, state.secondsLeft]).toEqual([150, 150, 99, 5]);
    give(world, ann, "wood");
    expect([...ann.inventory.values()].filter(({ kind }) => kind === "wood")).toHaveLength(2);
    act("craft", { kind: "iron-sword" });
    const slime = spawnMonster(world, "slime", NEAR);
    act("attack");
    expect(slime.shown.hp).toBe(24 - (1 + 2 + 3));
    run(100);
    expect(Array.from(world.raiders, ({ shown }) => shown.kind)).toEqual(["golem", "golem"]);
  });

  it("are what bots play by, against new monsters too", () => {
    const game = survivalWith({
      rules: { longestRunTicks: 900, dayTicks: 400 },
      recipes: { "wooden-sword": { needs: [{ kind: "berries", count: 1 }] } },
      monsters: { bat: { ...BAT, experience: 50 } },
      rings: { 0: { monsters: ["bat"] } },
    });
    const seen = { swordAtTick: Infinity, level: 0 };
    const { faults } = simulate(game, {
      seed: 1,
      map: meadow,
      levels: ["hard"],
      beforeTick({ players: [bot], world }) {
        if (bot!.weapon !== "") seen.swordAtTick = Math.min(seen.swordAtTick, world.tick);
        seen.level = bot!.level;
      },
    });
    expect([faults, seen.swordAtTick < 20, seen.level > 2]).toEqual([[], true, true]);
  });

  it.each<[any, string]>([
    [null, "changes: "],
    [{ monster: {} }, 'changes: Unrecognized key: "monster"'],
    [{ rules: { dayTick: 5 } }, 'rules: Unrecognized key: "dayTick"'],
    [{ rules: { dayTicks: 6000 } }, "rules.dayTicks: Too big"],
    [{ rules: { slots: 30 } }, "rules.slots: "],
    [{ rules: { maxLevel: 200 } }, "rules.maxLevel: A level may cost"],
    [{ items: { laser: {} } }, 'items: Unrecognized key: "laser"'],
    [{ items: { dawnblade: { stack: 2 } } }, "items.dawnblade.stack: "],
    [{ monsters: { bat: { hp: 5 } } }, "monsters.bat.attack: "],
    [{ monsters: { wolf: { hp: 1.5 } } }, "monsters.wolf.hp: "],
    [{ monsters: { wolf: { drops: { gold: 1 } } } }, "monsters.wolf.drops"],
    [{ monsters: { wolf: { behaviour: { act: 1 } } } }, "monsters.wolf.behaviour.act: Expected a function"],
    [{ rings: { 1: { monsters: ["toString"] } } }, 'rings.1.monsters: There is no monster "toString"'],
    [{ rings: { 1: { upTo: 0.01 } } }, "rings.1.upTo: "],
    [{ rings: { 5: {} } }, "rings"],
    [{ recipes: { pie: { needs: [{ kind: "dawnblade", count: 1 }] } } }, "recipes.pie.needs: Gear"],
    [{ recipes: { dawnblade: { makes: 2 } } }, "recipes.dawnblade.makes: "],
  ])("are refused as %j, naming the place", (changes, words) => {
    expect(() => survivalWith(changes)).toThrow(`survivalWith: ${words}`);
  });
});

describe("a behaviour", () => {
  it("can take the place of the usual move", () => {
    const { world, ann, run } = withBat({
      act(bat) {
        if (bat.target) bat.stepAwayFrom(bat.target);
        return true;
      },
    });
    const { shown } = spawnMonster(world, "bat", NEAR);
    run(20);
    expect([shown.x, ann.hp]).toEqual([950, 100]);
  });

  it("can change a hit, and heal when it strikes", () => {
    const { world, act, run } = withBat({
      onHit: (_bat, _attacker, damage) => damage * 2.01,
      onStrike: (bat) => bat.heal(5),
    });
    const { shown } = spawnMonster(world, "bat", NEAR);
    act("attack");
    expect(shown.hp).toBe(20);
    run(15);
    expect(shown.hp).toBe(25);
  });

  it("can hurt those nearby and summon others when it dies, without breaking an invariant", () => {
    const { world, ann, act, run } = withBat({
      onDeath(bat) {
        for (const player of bat.playersWithin(200)) bat.hurt(player, 500);
        for (let left = 500; left > 0; left--) bat.summon("slime");
      },
    });
    spawnMonster(world, "bat", NEAR).shown.hp = 1;
    act("attack");
    run(1);
    expect([ann.alive, world.summoned.size]).toEqual([false, 100]);
  });

  it("is told when it names no monster or no number", () => {
    const hit = (behaviour: MonsterBehaviour) => () => {
      const { world, act } = withBat(behaviour);
      spawnMonster(world, "bat", NEAR).shown.hp = 1;
      act("attack");
    };
    expect(hit({ onDeath: (bat) => bat.summon("dragon") })).toThrow('no monster of the kind "dragon"');
    expect(hit({ onHit: () => Number.NaN })).toThrow("gave NaN");
  });
});

it("gives bots names of their own", () => {
  const { match } = arena();
  expect([match.addBot("easy").name, match.addBot("easy").name]).toEqual(["Rowan", "Hazel"]);
});
