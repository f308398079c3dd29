import { expect, it } from "vitest";
import { keysOf } from "../../src/engine/tables.ts";
import { experienceToPass, raiderKinds } from "../../src/games/survival/content/content.ts";
import { ITEMS, type Item, type ItemKind } from "../../src/games/survival/content/items.ts";
import { BOSS, MONSTERS } from "../../src/games/survival/content/monsters.ts";
import { CRAFTABLES, RECIPES } from "../../src/games/survival/content/recipes.ts";
import { RESOURCES } from "../../src/games/survival/content/resources.ts";
import { RINGS } from "../../src/games/survival/content/rings.ts";
import { RULES } from "../../src/games/survival/content/rules.ts";
import { survival } from "../../src/games/survival/game.ts";

const items: Item[] = Object.values(ITEMS);
const weapons = items.filter((item) => item.type === "weapon");

it("has 12 weapons in 4 families, 6 armours and 8 foods at least", () => {
  expect(weapons.length).toBeGreaterThanOrEqual(12);
  expect(new Set(weapons.map((weapon) => weapon.family))).toEqual(new Set(["sword", "axe", "spear", "bow"]));
  expect(items.filter((item) => item.type === "armour").length).toBeGreaterThanOrEqual(6);
  expect(items.filter((item) => item.type === "food").length).toBeGreaterThanOrEqual(8);
});

it("lets every item be found, or crafted from what can be found", () => {
  const drops = RINGS.flatMap((ring) => ring.monsters).flatMap((kind) =>
    Object.keys(survival.content.monsters[kind]!.drops),
  );
  const found = RINGS.flatMap(({ forage, resources, treasure }) => [
    ...forage,
    ...resources.map((kind) => RESOURCES[kind].gives),
    ...treasure.map(({ kind }) => kind).filter((kind) => !(kind in RECIPES)),
  ]);
  const had = new Set([...drops, ...found] as ItemKind[]);
  for (const kind of CRAFTABLES) if (RECIPES[kind].needs.every((need) => had.has(need.kind))) had.add(kind);
  expect([...had].sort()).toEqual(keysOf(ITEMS).toSorted());
});

it("gives the one weapon that hurts the boss only by crafting", () => {
  expect(weapons.filter((weapon) => weapon.breaksWard)).toEqual([ITEMS.dawnblade]);
  expect(
    RINGS.flatMap((ring) => [...ring.box, ...ring.forage, ...ring.treasure.map(({ kind }) => kind)]),
  ).not.toContain("dawnblade");
});

it("makes each ring's monsters tougher than the last, and keeps the boss out of waves", () => {
  const meanHp = RINGS.map(
    ({ monsters }) => monsters.reduce((sum, kind) => sum + survival.content.monsters[kind]!.hp, 0) / monsters.length,
  );
  expect(meanHp).toEqual(meanHp.toSorted((a, b) => a - b));
  for (let night = 1; night <= 60; night++) {
    expect(raiderKinds(survival.content, night)).not.toEqual([]);
    expect(raiderKinds(survival.content, night)).not.toContain(BOSS);
  }
});

it("keeps every figure within the integer type that carries it", () => {
  expect(Math.max(...items.map((item) => item.stack), RULES.dayTicks / 20)).toBeLessThan(2 ** 8);
  expect(Math.max(MONSTERS[BOSS].hp, experienceToPass(survival.content, RULES.maxLevel), RULES.coreHp)).toBeLessThan(
    2 ** 16,
  );
});
