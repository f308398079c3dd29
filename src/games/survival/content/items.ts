/** What a swing covers. `halfAngle` is in facing steps, to each side. */
export interface Arc {
  rangeCm: number;
  halfAngle: number;
  cooldownTicks: number;
  /** What a blow takes from a tree or a rock. */
  chop: number;
}

const FAMILIES = {
  fists: { rangeCm: 150, halfAngle: 36, cooldownTicks: 9, chop: 1 },
  sword: { rangeCm: 190, halfAngle: 42, cooldownTicks: 9, chop: 2 },
  axe: { rangeCm: 180, halfAngle: 72, cooldownTicks: 15, chop: 6 },
  spear: { rangeCm: 290, halfAngle: 16, cooldownTicks: 11, chop: 2 },
  bow: { rangeCm: 750, halfAngle: 6, cooldownTicks: 17, chop: 2 },
} as const satisfies Record<string, Arc>;
export type Family = keyof typeof FAMILIES;

export interface Weapon extends Arc {
  type: "weapon";
  stack: 1;
  family: Family;
  attack: number;
  breaksWard: boolean;
}
export interface Armour {
  type: "armour";
  stack: 1;
  defence: number;
}
export interface Food {
  type: "food";
  stack: number;
  hunger: number;
  hp: number;
}
export type Item = Weapon | Armour | Food | { type: "material" | "wall" | "campfire"; stack: number };

function weapon(family: Family, attack: number, breaksWard = false): Weapon {
  return { type: "weapon", stack: 1, family, attack, breaksWard, ...FAMILIES[family] };
}
const armour = (defence: number): Armour => ({ type: "armour", stack: 1, defence });
const food = (hunger: number, hp: number): Food => ({ type: "food", stack: 20, hunger, hp });
const MATERIAL = { type: "material", stack: 50 } as const;

export const UNARMED: Weapon = weapon("fists", 0);

export const ITEMS = {
  wood: MATERIAL,
  stone: MATERIAL,
  hide: MATERIAL,
  bone: MATERIAL,
  iron: MATERIAL,
  crystal: MATERIAL,
  ember: MATERIAL,
  wall: { type: "wall", stack: 50 },
  campfire: { type: "campfire", stack: 10 },

  berries: food(10, 4),
  carrot: food(14, 4),
  mushroom: food(6, 12),
  apple: food(14, 8),
  meat: food(14, 3),
  honey: food(10, 25),
  roast: food(32, 18),
  stew: food(55, 40),
  pie: food(45, 60),

  "wooden-sword": weapon("sword", 6),
  "iron-sword": weapon("sword", 15),
  "crystal-sword": weapon("sword", 28),
  dawnblade: weapon("sword", 45, true),
  "stone-axe": weapon("axe", 13),
  "iron-axe": weapon("axe", 30),
  "crystal-axe": weapon("axe", 54),
  "wooden-spear": weapon("spear", 7),
  "iron-spear": weapon("spear", 18),
  "crystal-spear": weapon("spear", 33),
  "short-bow": weapon("bow", 4),
  "iron-bow": weapon("bow", 14),
  "crystal-bow": weapon("bow", 28),
  "runic-axe": weapon("axe", 44),
  "runic-bow": weapon("bow", 40),

  "bark-vest": armour(2),
  "hide-coat": armour(4),
  "bone-mail": armour(6),
  "iron-mail": armour(9),
  "crystal-plate": armour(12),
  "ember-plate": armour(16),
} as const satisfies Record<string, Item>;
export type ItemKind = keyof typeof ITEMS;

export const GEAR = ["weapon", "armour"] as const;
export type Gear = (typeof GEAR)[number];

export interface Stack {
  kind: ItemKind;
  count: number;
}

export type Counts = Partial<Record<ItemKind, number>>;

export function stacks(counts: Counts): Stack[] {
  return Object.entries(counts).map(([kind, count]) => ({ kind: kind as ItemKind, count }));
}

/** One wood short of a sword, which gives a newcomer a first errand. */
export const STARTER_ITEMS: readonly Stack[] = [
  { kind: "berries", count: 4 },
  { kind: "wood", count: 2 },
];

export function isItemKind(kind: string): kind is ItemKind {
  return Object.hasOwn(ITEMS, kind);
}
