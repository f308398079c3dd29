import { describe, expect, it } from "vitest";
import { MONSTERS, type MonsterKind } from "../../src/games/tower-defense/content/monsters.ts";
import { RULES } from "../../src/games/tower-defense/content/rules.ts";
import type { TowerKind } from "../../src/games/tower-defense/content/towers.ts";
import { spawn } from "../../src/games/tower-defense/crowd.ts";
import { faults } from "../../src/games/tower-defense/faults.ts";
import type { Monster } from "../../src/games/tower-defense/monster.ts";
import { MARKS } from "../../src/games/tower-defense/state.ts";
import { emptyLane } from "./duel.ts";

const BEAT = RULES.beatTicks;
const lost = (monster: Monster) => Math.round((monster.maxHp - monster.hp) * 10) / 10;

/** What one shot of a tower takes from each of a row of monsters, the leading one first. */
function oneShot(kind: TowerKind, victims: MonsterKind[], tier = 1) {
  const { tower, monster, run } = emptyLane();
  tower(kind, 500, tier);
  const monsters = victims.map((victim, index) => monster(victim, 520 - index * 20));
  run(BEAT);
  return monsters.map(lost);
}

describe("towers", () => {
  it.each<[TowerKind, number, MonsterKind[], number[]]>([
    ["arrow", 1, ["grunt", "grunt"], [14, 0]],
    ["arrow", 2, ["grunt", "grunt", "grunt"], [24, 24, 0]],
    ["arrow", 1, ["knight"], [5.6]],
    ["arrow", 1, ["crab"], [0]],
    ["sniper", 1, ["knight"], [50]],
    ["sniper", 1, ["ogre"], [62.5]],
    ["cannon", 1, ["grunt", "bat", "grunt"], [24, 0, 24]],
    ["cannon", 1, ["bat"], [0]],
    ["frost", 1, ["grunt", "bat", "grunt"], [3, 0, 3]],
    ["tesla", 1, ["grunt", "bat", "grunt", "grunt"], [19, 15.2, 12.2, 0]],
    ["acid", 1, ["knight"], [6.9]],
    ["beacon", 1, ["grunt"], [0]],
  ])("%s of tier %i against %j takes %j", (kind, tier, victims, losses) => {
    expect(oneShot(kind, victims, tier)).toEqual(losses);
  });

  it.each([
    ["first", 0],
    ["nearest", 1],
    ["strongest", 2],
  ])("aim at the %s monster in range", (targeting, index) => {
    const { match, tower, monster, run } = emptyLane();
    const arrow = tower("arrow", 500);
    monster("troll", 1200);
    const monsters = [monster("grunt", 600), monster("grunt", 500), monster("slime", 400)];
    match.command("ann", "aim", { towerId: arrow.id, targeting });
    run(BEAT);
    expect(arrow.synced.targetId).toBe(monsters[index]!.id);
  });

  it("clear their target when nothing is in range", () => {
    const { tower, monster, run } = emptyLane();
    const arrow = tower("arrow", 500);
    monster("runner", 500);
    run(100);
    expect(arrow.synced.targetId).toBe("");
  });

  it("gatling hits harder the longer it stays on one target", () => {
    const { tower, monster, run } = emptyLane();
    tower("gatling", 500);
    const grunt = monster("grunt", 450);
    run(BEAT + 8);
    expect(lost(grunt)).toBe(5 + 5.5 + 6);
  });

  it("frost slows for a while, and a boss half as much", () => {
    const { tower, monster, run } = emptyLane();
    tower("frost", 500);
    const [grunt, warlock] = [monster("grunt", 500), monster("warlock", 500)];
    run(2 * BEAT);
    expect([grunt.synced.speed, warlock.synced.speed]).toEqual([53, 43]);
    expect(grunt.synced.marks).toBe(MARKS.chilled);
    run(200);
    expect(grunt.synced.speed).toBe(75);
  });

  it("venom works through a shell, spreads to the next monster, and stops healing", () => {
    const { tower, monster, run } = emptyLane();
    tower("venom", 500);
    const [crab, troll] = [monster("crab", 480), monster("troll", 460)];
    troll.hp = troll.maxHp / 2;
    run(BEAT + 20);
    expect(lost(crab)).toBe(9);
    const { hp } = troll;
    run(40);
    expect(troll.hp).toBeLessThan(hp);
  });

  it("only the best beacon counts, and only while it stands", () => {
    const { match, tower } = emptyLane();
    const [arrow, far] = [tower("arrow", 500), tower("arrow", 1200)];
    tower("beacon", 440);
    const best = tower("beacon", 560, 2);
    expect([arrow.boost, far.boost]).toEqual([1.35, 1]);
    match.command("ann", "sell", { towerId: best.id });
    expect(arrow.boost).toBe(1.2);
  });
});

describe("monsters", () => {
  it("pay a bounty and a point, but a sent one only the point", () => {
    const { world, lane, ann, monster, run } = emptyLane();
    monster("grunt", 100).hp = 0;
    spawn(world, lane, { kind: "knight", progressPx: 100, toughness: 1, isSent: true })!.hp = 0;
    run(BEAT);
    expect([ann.score, ann.gold, ann.monsters.size]).toEqual([2, RULES.startingGold + MONSTERS.grunt.bounty, 0]);
  });

  it("take from the base when they reach it, and pay nothing", () => {
    const { lane, ann, monster, run } = emptyLane();
    monster("troll", lane.road.lengthPx - 10);
    run(10);
    expect([ann.baseHp, ann.score, ann.gold, ann.monsters.size]).toEqual([22, 0, RULES.startingGold, 0]);
  });

  it("a slime splits, but never past the lane's bound", () => {
    const { lane, monster, run } = emptyLane();
    monster("slime", 300).hp = 0;
    run(BEAT);
    expect(lane.monsters.map(({ synced }) => synced.kind)).toEqual(["droplet", "droplet", "droplet"]);
    for (let count = 0; count < 100; count++) monster("slime", 300).hp = 0;
    run(BEAT);
    expect(lane.monsters.length).toBe(RULES.maxMonsters);
  });

  it("a slime that dies on its last step leaves its droplets on the road", () => {
    const { world, lane, monster, run } = emptyLane();
    monster("slime", lane.road.lengthPx - 1).hp = 0;
    run(BEAT);
    expect(lane.monsters.length).toBe(3);
    expect([...faults(world)]).toEqual([]);
  });

  it("wait at the gate of a crowded lane, and none is lost", () => {
    const { match, lane, monster, run } = emptyLane();
    const crowd = Array.from({ length: RULES.crowdedMonsters }, () => monster("grunt", 0));
    match.command("bob", "send", { kind: "mite" });
    run(RULES.sendWarningTicks + 60);
    expect(lane.monsters.length).toBe(RULES.crowdedMonsters);
    for (const grunt of crowd) grunt.hp = 0;
    run(60);
    expect(lane.monsters.length).toBe(7);
  });

  it("a shaman heals its neighbours, and a troll itself", () => {
    const { monster, run } = emptyLane();
    const hurt = [monster("shaman", 300), monster("grunt", 300), monster("grunt", 900), monster("troll", 1200)];
    for (const each of hurt) each.hp = 100;
    run(40);
    expect(hurt.map(({ hp }) => hp)).toEqual([100, 100 + 825, 100, 100 + 2 * 540]);
  });

  it("the ogre runs once it is half dead", () => {
    const { monster, run } = emptyLane();
    const ogre = monster("ogre", 100);
    run(20);
    expect(ogre.synced.speed).toBe(48);
    ogre.hp = ogre.maxHp / 3;
    run(20);
    expect(ogre.synced.speed).toBe(86);
  });

  it("the broodmother lays mites", () => {
    const { lane, monster, run } = emptyLane();
    monster("broodmother", 100);
    run(120);
    expect(lane.monsters.filter(({ synced }) => synced.kind === "mite")).toHaveLength(6);
  });

  it("the warlock silences the towers near it for two seconds", () => {
    const { tower, monster, run } = emptyLane();
    const arrow = tower("arrow", 460);
    const warlock = monster("warlock", 100);
    run(120);
    const { hp } = warlock;
    run(38);
    expect([arrow.synced.stunned, warlock.hp]).toEqual([true, hp]);
    run(BEAT);
    expect([arrow.synced.stunned, warlock.hp]).toEqual([false, hp - 14]);
  });

  it("the colossus raises a shell", () => {
    const { monster, run } = emptyLane();
    const colossus = monster("colossus", 100);
    run(140);
    expect([colossus.shell, colossus.synced.marks]).toEqual([14, MARKS.shielded]);
  });

  it("the wraith jumps ahead", () => {
    const { monster, run } = emptyLane();
    const wraith = monster("wraith", 100);
    run(100);
    expect(wraith.synced.toJSON()).toMatchObject({ progress: 100 + 5 * 52 + 120, sinceTick: 100 });
  });
});
