import type { ItemKind } from "./items.ts";

/** Something that is chopped or mined. It gives its items one by one as its HP goes. */
export interface Resource {
  gives: ItemKind;
  count: number;
  hp: number;
  /** A weapon with less attack than this glances off. */
  hardness: number;
}

export const RESOURCES = {
  tree: { gives: "wood", count: 4, hp: 8, hardness: 0 },
  rock: { gives: "stone", count: 4, hp: 12, hardness: 0 },
  "iron-vein": { gives: "iron", count: 2, hp: 12, hardness: 4 },
  "crystal-vein": { gives: "crystal", count: 2, hp: 16, hardness: 14 },
  "ember-vent": { gives: "ember", count: 1, hp: 24, hardness: 28 },
} as const satisfies Record<string, Resource>;
export type ResourceKind = keyof typeof RESOURCES;
