import { keysOf } from "../../../engine/tables.ts";
import { type Counts, type ItemKind, type Stack, stacks } from "./items.ts";

export interface Recipe {
  makes: number;
  needs: readonly Stack[];
  /** It is made only beside a burning campfire. */
  cooked: boolean;
}

function recipe(needs: Counts, makes = 1): Recipe {
  return { makes, needs: stacks(needs), cooked: false };
}
const meal = (needs: Counts): Recipe => ({ ...recipe(needs), cooked: true });

export const RECIPES = {
  "wooden-sword": recipe({ wood: 3 }),
  "iron-sword": recipe({ "wooden-sword": 1, iron: 4 }),
  "crystal-sword": recipe({ "iron-sword": 1, crystal: 6 }),
  dawnblade: recipe({ "crystal-sword": 1, ember: 7 }),
  "stone-axe": recipe({ wood: 2, stone: 3 }),
  "iron-axe": recipe({ "stone-axe": 1, iron: 5 }),
  "crystal-axe": recipe({ "iron-axe": 1, crystal: 7 }),
  "wooden-spear": recipe({ wood: 3, stone: 1 }),
  "iron-spear": recipe({ "wooden-spear": 1, iron: 4 }),
  "crystal-spear": recipe({ "iron-spear": 1, crystal: 6 }),
  "short-bow": recipe({ wood: 4, hide: 2 }),
  "iron-bow": recipe({ "short-bow": 1, iron: 4 }),
  "crystal-bow": recipe({ "iron-bow": 1, crystal: 6 }),

  "bark-vest": recipe({ wood: 4 }),
  "hide-coat": recipe({ "bark-vest": 1, hide: 4 }),
  "bone-mail": recipe({ "hide-coat": 1, bone: 5 }),
  "iron-mail": recipe({ "bone-mail": 1, iron: 6 }),
  "crystal-plate": recipe({ "iron-mail": 1, crystal: 8 }),
  "ember-plate": recipe({ "crystal-plate": 1, ember: 8 }),

  roast: meal({ meat: 1, wood: 1 }),
  stew: meal({ meat: 1, carrot: 1, mushroom: 1 }),
  pie: meal({ berries: 2, apple: 1, honey: 1 }),
  wall: recipe({ stone: 2, wood: 1 }, 4),
  campfire: recipe({ wood: 3, stone: 2 }),
} as const satisfies Partial<Record<ItemKind, Recipe>>;
export type Craftable = keyof typeof RECIPES;

/** The way to the weapon that can hurt the boss. */
export const SWORDS = ["wooden-sword", "iron-sword", "crystal-sword", "dawnblade"] as const satisfies Craftable[];
export const CRAFTABLES = keysOf(RECIPES);
