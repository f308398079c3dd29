import { describe, expect, it } from "vitest";
import { ABILITIES, MONSTERS } from "../../src/games/tower-defense/content/monsters.ts";
import { RULES } from "../../src/games/tower-defense/content/rules.ts";
import { TOWERS } from "../../src/games/tower-defense/content/towers.ts";
import { SENDS, WAVES } from "../../src/games/tower-defense/content/waves.ts";

const towers = Object.values(TOWERS);
const monsters = Object.values(MONSTERS);

describe("the tables", () => {
  it("have nine towers that each do something else, and get better with each tier", () => {
    expect(new Set(towers.map((tower) => tower.effect)).size).toBeGreaterThanOrEqual(9);
    for (const { tiers } of towers) {
      for (const field of ["cost", "damage", "rangePx", "power"] as const) {
        const values = tiers.map((tier) => tier[field]);
        expect(values).toEqual(values.toSorted((a, b) => a - b));
      }
    }
  });

  it("have eight plain monsters, and five bosses with an ability of their own", () => {
    expect(monsters.filter((monster) => !monster.boss).length).toBeGreaterThanOrEqual(8);
    expect(new Set(monsters.flatMap((monster) => (monster.boss && monster.ability) || [])).size).toBe(5);
  });

  it("bring every monster in a wave, but for the slime's young", () => {
    const seen = new Set(WAVES.flatMap((wave) => Object.keys(wave)));
    expect(Object.keys(MONSTERS).filter((kind) => !seen.has(kind))).toEqual(["droplet"]);
  });

  it("time everything in whole beats", () => {
    const ticks = [
      ...towers.flatMap(({ tiers }) => tiers.map((tier) => tier.cooldownTicks)),
      ...monsters.map((monster) => monster.abilityTicks),
      ...[RULES.incomeTicks, RULES.waveTicks, RULES.lastTick],
    ];
    expect(ticks.filter((count) => count % RULES.beatTicks !== 0)).toEqual([]);
  });

  it("let every wave through the gate before the next", () => {
    for (const wave of WAVES) {
      const count = Object.values(wave).reduce((sum, each) => sum + each);
      const gapTicks = Math.ceil(RULES.waveEntryTicks / count / RULES.beatTicks) * RULES.beatTicks;
      expect(count * gapTicks).toBeLessThanOrEqual(RULES.waveTicks);
    }
  });

  it("fit the state's integer fields for as long as a match can last", () => {
    const mostPacks = RULES.lastTick / RULES.sendEntryTicks + RULES.maxQueuedSends;
    const bestIncome = Math.max(...Object.values(SENDS).map((send) => send.income));
    expect(RULES.startingIncome + mostPacks * bestIncome).toBeLessThan(2 ** 16);
    expect(RULES.lastTick + RULES.waveTicks).toBeLessThan(2 ** 16);
    for (const { speed, ability } of monsters) {
      expect(ability === "rage" ? (speed * ABILITIES.rageSpeedPercent) / 100 : speed).toBeLessThan(2 ** 8);
    }
  });
});
