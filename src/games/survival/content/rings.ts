import { type ItemKind, type Stack, stacks } from "./items.ts";
import type { ResourceKind } from "./resources.ts";

/** A band of land round the core. Repeating an entry in a list makes it more likely. */
export interface Ring {
  /** The share of the land, counted outward from the core, at which this ring ends. */
  upTo: number;
  /** A wave is drawn from the two outermost rings whose night has come. */
  raidsFromNight: number;
  monsters: readonly string[];
  forage: readonly ItemKind[];
  resources: readonly ResourceKind[];
  /** A box holds three of these. */
  box: readonly ItemKind[];
  /** A ruin holds all of these. */
  treasure: readonly Stack[];
}

export const RINGS: readonly Ring[] = [
  {
    upTo: 0.08,
    raidsFromNight: 1,
    monsters: ["slime", "slime", "rat"],
    forage: ["berries", "berries", "carrot"],
    resources: ["tree", "tree", "rock"],
    box: ["wood", "stone", "apple", "hide", "wall", "roast"],
    treasure: stacks({ "stone-axe": 1, iron: 4, hide: 4, roast: 2 }),
  },
  {
    upTo: 0.24,
    raidsFromNight: 2,
    monsters: ["rat", "boar", "boar"],
    forage: ["berries", "apple", "carrot", "mushroom"],
    resources: ["tree", "tree", "tree", "rock", "iron-vein"],
    box: ["iron", "iron", "hide", "honey", "wall", "roast", "wooden-spear", "short-bow"],
    treasure: stacks({ "iron-spear": 1, iron: 6, bone: 5, stew: 2 }),
  },
  {
    upTo: 0.48,
    raidsFromNight: 3,
    monsters: ["wolf", "wolf", "skeleton"],
    forage: ["apple", "mushroom", "carrot", "honey", "bone"],
    resources: ["tree", "tree", "rock", "iron-vein"],
    box: ["iron", "iron", "bone", "crystal", "stew", "honey", "iron-axe"],
    treasure: stacks({ "runic-axe": 1, iron: 6, crystal: 4, stew: 2 }),
  },
  {
    upTo: 0.76,
    raidsFromNight: 6,
    monsters: ["skeleton", "spider", "spider"],
    forage: ["mushroom", "mushroom", "apple", "honey"],
    resources: ["tree", "tree", "rock", "iron-vein", "crystal-vein"],
    box: ["crystal", "crystal", "iron", "stew", "pie", "iron-bow"],
    treasure: stacks({ "runic-bow": 1, crystal: 8, ember: 2, pie: 2 }),
  },
  {
    upTo: 1,
    raidsFromNight: 8,
    monsters: ["wraith", "wraith", "golem"],
    forage: ["mushroom", "honey", "berries", "bone"],
    resources: ["tree", "tree", "tree", "rock", "rock", "crystal-vein", "ember-vent"],
    box: ["ember", "crystal", "crystal", "pie", "stew", "crystal-spear"],
    treasure: stacks({ "crystal-plate": 1, ember: 6, pie: 3 }),
  },
];
