import { describe, expect, it } from "vitest";
import { simulate } from "../../src/engine/simulation.ts";
import { isWithin } from "../../src/engine/space/geometry.ts";
import type { DuelChanges } from "../../src/games/tower-defense/content/changes.ts";
import { SHIPPED_TABLES } from "../../src/games/tower-defense/content/tables.ts";
import { faults } from "../../src/games/tower-defense/faults.ts";
import { towerDefense, towerDefenseWith } from "../../src/games/tower-defense/game.ts";
import { emptyLane, freeSpot, startDuel } from "./duel.ts";

const TIER = { cost: 120, damage: 10, cooldownTicks: 40, rangePx: 150, power: 60 };

const MODDED: DuelChanges = {
  towers: {
    gust: {
      tiers: [TIER],
      strike({ target, damage, power }, { tick }) {
        target.hit(damage, tick);
        target.move(-power, tick);
      },
    },
  },
  monsters: {
    queen: { hp: 80, speed: 50, bounty: 9, abilityTicks: 40, act: (queen, fight) => fight.spawn(queen, "bomber", 1) },
    bomber: {
      hp: 30,
      speed: 80,
      bounty: 3,
      die(bomber, { monsters, tick }) {
        for (const other of monsters) if (isWithin(bomber, other, 60)) other.hit(bomber.maxHp, tick);
      },
    },
  },
  sends: { bomber: { count: 3, cost: 30, income: 3 } },
  waves: [{ grunt: 5, bomber: 3 }, { queen: 2 }],
};

describe("other numbers", () => {
  it("are merged over the shipped ones, which stay as they were", () => {
    const { content } = towerDefenseWith({
      rules: { baseHp: 5, startingGold: undefined },
      towers: { arrow: { tiers: [{}, { cost: 7 }] } },
    });
    const expected: any = structuredClone(SHIPPED_TABLES);
    expect(towerDefense.content).toEqual(expected);
    expected.rules.baseHp = 5;
    expected.towers.arrow.tiers[1].cost = 7;
    expect(content).toEqual(expected);
  });

  it("are those that the commands and the rules use", () => {
    const game = towerDefenseWith({
      rules: { startingGold: 100, startingTowers: 0, baseHp: 3, refundPercent: 50, incomeTicks: 20, firstWaveTick: 2 },
      towers: { cannon: { tiers: [{ cost: 10 }] } },
      monsters: { runner: { speed: 250, damage: 2, hp: 7 } },
      sends: { ogre: { cost: 1, income: 1, fromWave: 0 } },
      waves: [{ runner: 1 }],
    });
    const { match, world, ann, annLane, run } = startDuel(1, false, game);
    expect(world.tables).toBe(game.content);
    const built = match.command("ann", "build", { kind: "cannon", ...freeSpot(annLane) });
    expect(match.command("ann", "sell", built)).toEqual({ refund: 5 });
    expect(match.command("ann", "send", { kind: "ogre" })).toEqual({ income: 61 });
    run(20);
    expect([ann.gold, annLane.monsters.map(({ maxHp }) => maxHp)]).toEqual([100 - 10 + 5 - 1 + 61, [7]]);
    run(180);
    expect([ann.baseHp, [...faults(world)]]).toEqual([1, []]);
  });

  it("reach effects and abilities", () => {
    const game = towerDefenseWith({ effects: { chainKeptPercent: 50 }, abilities: { shieldHits: 2 } });
    const { tower, monster, run } = emptyLane(game);
    tower("tesla", 500);
    const [, second, colossus] = [monster("grunt", 520), monster("grunt", 500), monster("colossus", 1000)];
    run(2);
    expect(second.maxHp - second.hp).toBe(9.5);
    run(138);
    expect(colossus.shell).toBe(2);
  });
});

describe("new kinds", () => {
  const game = towerDefenseWith(MODDED);

  it("are in the content, which stays plain JSON, and are unknown to the shipped game", () => {
    expect(JSON.parse(JSON.stringify(game.content))).toStrictEqual(game.content);
    expect(game.content.towers.gust).toEqual({ effect: "custom", tiers: [TIER] });
    const { match, annLane } = startDuel();
    expect(match.command("ann", "build", { kind: "gust", ...freeSpot(annLane) })).toBe("bad-payload");
  });

  it("strike as their function says, and clients see the monster where it is", () => {
    const { world, tower, monster, run } = emptyLane(game);
    tower("gust", 500);
    const grunt = monster("grunt", 500);
    run(2);
    expect([grunt.maxHp - grunt.hp, grunt.synced.progress, [...faults(world)]]).toEqual([10, 448, []]);
  });

  it("act on their beat", () => {
    const { lane, monster, run } = emptyLane(game);
    monster("queen", 100);
    run(80);
    expect(lane.monsters.map(({ kind }) => kind)).toEqual(["queen", "bomber", "bomber"]);
  });

  it("die once each, also when one death causes the next", () => {
    const { lane, ann, monster, run } = emptyLane(game);
    const troll = monster("troll", 160);
    monster("bomber", 200);
    monster("bomber", 245).hp = 0;
    run(2);
    expect([lane.monsters, troll.maxHp - troll.hp, ann.score]).toEqual([[troll], 3000, 2]);
  });

  it("are built and sent by bots, in a match that keeps every invariant", () => {
    const seen = new Set<string>();
    const result = simulate(game, {
      seed: 1,
      levels: ["hard", "normal"],
      beforeTick({ players }) {
        for (const { towers, incoming } of players)
          for (const { kind } of [...towers.values(), ...incoming]) seen.add(kind);
      },
    });
    expect(result.faults).toEqual([]);
    expect([...seen]).toEqual(expect.arrayContaining(["gust", "bomber"]));
  });
});

it.each<[unknown, string]>([
  [{ tower: {} }, 'Unrecognized key: "tower"'],
  [{ rules: { startGold: 1 } }, 'rules: Unrecognized key: "startGold"'],
  [{ rules: { baseHp: 300 } }, "rules.baseHp: Too big"],
  [{ rules: { laneWidthPx: 900 } }, "rules.laneWidthPx: Cannot be changed"],
  [{ rules: { incomeTicks: 7 } }, "rules.incomeTicks: Must be a multiple of 2"],
  [{ rules: { maxTowers: 3 } }, "rules.startingTowers: Must be at most maxTowers"],
  [{ rules: { lastTick: 65_400 } }, "rules.lastTick: Must be at most 65135"],
  [{ rules: { waveTicks: 20 } }, "rules.waveTicks: A match can have at most 255 waves"],
  [{ towers: { arrow: null } }, "towers.arrow: Invalid input"],
  [{ towers: { arrow: { tiers: [{ cost: Number.NaN }] } } }, "towers.arrow.tiers.0.cost: Invalid input"],
  [{ towers: { arrow: { tiers: [{ power: 0 }] } } }, "towers.arrow.tiers.0.power: A volley needs"],
  [{ towers: { gust: { tiers: [TIER] } } }, "towers.gust: Needs an effect or a strike function"],
  [{ towers: { gust: { tiers: [TIER], strike: "hard" } } }, "towers.gust.strike: Must be a function"],
  [{ towers: { gust: { effect: "chill" } } }, "towers.gust.tiers: Too small"],
  [{ towers: { constructor: {} } }, "towers.constructor: A kind is a word"],
  [{ monsters: { imp: { hp: 5, bounty: 1 } } }, "monsters.imp.speed: Invalid input"],
  [{ monsters: { grunt: { act() {} } } }, "monsters.grunt.abilityTicks: Must be above 0"],
  [{ waves: [{ imp: 3 }] }, "waves.0.imp: No such monster"],
  [{ sends: { imp: { count: 1, cost: 1, income: 1 } } }, "sends.imp: No such monster"],
  [{ sends: { grunt: { income: 500 } } }, "sends.grunt.income: Must be at most 113"],
])("refuses %j", (changes, words) => {
  expect(() => towerDefenseWith(changes as DuelChanges)).toThrow(`towerDefenseWith: ${words}`);
});
