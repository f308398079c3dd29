import type { ItemKind } from "./items.ts";
import type { MonsterKind } from "./monsters.ts";

/** A band of land round the core. Repeating an entry in a list makes it more likely. */
export interface Ring {
  /** The share of the land, counted outward from the core, at which this ring ends. */
  upTo: number;
  monsters: readonly MonsterKind[];
  forage: readonly ItemKind[];
  /** A box holds three of these. */
  box: readonly ItemKind[];
}

export const RINGS: readonly Ring[] = [
  {
    upTo: 0.08,
    monsters: ["slime", "slime", "rat"],
    forage: ["berries", "berries", "carrot", "wood", "wood", "wood", "stone", "stone"],
    box: ["wood", "stone", "apple", "hide", "wall", "roast"],
  },
  {
    upTo: 0.24,
    monsters: ["rat", "boar", "boar"],
    forage: ["berries", "apple", "carrot", "mushroom", "wood", "wood", "stone", "iron"],
    box: ["iron", "iron", "hide", "honey", "wall", "roast", "wooden-spear", "short-bow"],
  },
  {
    upTo: 0.48,
    monsters: ["wolf", "wolf", "skeleton"],
    forage: ["apple", "mushroom", "carrot", "honey", "wood", "stone", "iron", "bone"],
    box: ["iron", "iron", "bone", "crystal", "stew", "honey", "iron-axe"],
  },
  {
    upTo: 0.76,
    monsters: ["skeleton", "spider", "spider"],
    forage: ["mushroom", "mushroom", "apple", "honey", "wood", "stone", "iron", "crystal"],
    box: ["crystal", "crystal", "iron", "stew", "pie", "iron-bow"],
  },
  {
    upTo: 1,
    monsters: ["wraith", "wraith", "golem"],
    forage: ["mushroom", "honey", "berries", "stone", "bone", "crystal"],
    box: ["ember", "crystal", "crystal", "pie", "stew", "crystal-spear"],
  },
];

/** What lies within a few steps of the spawn on any map. */
export const WELCOME_FORAGE: readonly ItemKind[] = [
  "wood",
  "berries",
  "wood",
  "carrot",
  "stone",
  "apple",
  "wood",
  "berries",
];

/** Night 1 draws its wave from the first ring, and every second night reaches one ring further. */
export function raiderKinds(night: number): readonly MonsterKind[] {
  const furthest = Math.min(RINGS.length - 1, Math.floor(night / 2));
  return RINGS.slice(Math.max(0, furthest - 1), furthest + 1).flatMap((ring) => ring.monsters);
}
