import { itemOf } from "../content/items.ts";
import { type Craftable, RECIPES, SWORDS } from "../content/recipes.ts";
import { hasIngredients } from "../crafting.ts";
import { countIn } from "../slots.ts";
import type { SurvivalPlayer } from "../state.ts";

const ARMOURS: Craftable[] = ["bark-vest", "hide-coat", "bone-mail", "iron-mail", "crystal-plate", "ember-plate"];
const MEALS: Craftable[] = ["pie", "stew", "roast"];
const ENOUGH = 12;

export type Request = [type: string, payload: object];

/** The most pressing thing to do with the inventory, if any. */
export function chore(me: SurvivalPlayer): Request | undefined {
  return meal(me) ?? crafting(me) ?? clutter(me);
}

export function wants(me: SurvivalPlayer, kind: string): boolean {
  const count = countIn(me.inventory, kind);
  return count < ENOUGH && (count > 0 || hasFreeSlot(me)) && !isJunk(me, kind);
}

/** The ring of the map that this character can live in. */
export function ringFor(me: SurvivalPlayer): number {
  return Math.min(
    stepsTaken(SWORDS, me.weapon) + 1,
    stepsTaken(ARMOURS, me.armour) + 1,
    Math.floor((me.level + 1) / 2.5),
    4,
  );
}

function stepsTaken(line: readonly string[], worn: string): number {
  return line.indexOf(worn) + 1;
}

function meal(me: SurvivalPlayer): Request | undefined {
  const isHurt = me.hp <= 55;
  if (!isHurt && me.hunger > 55) return undefined;
  let best: { slot: number; worth: number } | undefined;
  for (const { slot, kind } of me.inventory.values()) {
    const food = itemOf(kind);
    if (food?.type !== "food") continue;
    const worth = isHurt ? food.hp : -food.hp / food.hunger;
    if (!best || worth > best.worth) best = { slot, worth };
  }
  return best && ["use", { slot: best.slot }];
}

function crafting(me: SurvivalPlayer): Request | undefined {
  const nextSword = SWORDS[stepsTaken(SWORDS, me.weapon)];
  const nextArmour = me.weapon === "" ? undefined : ARMOURS[stepsTaken(ARMOURS, me.armour)];
  const spares =
    me.armour === "" || !hasFreeSlot(me) ? [] : [...MEALS, "wall" as const].filter((kind) => wants(me, kind));
  const kind = [nextSword, nextArmour, ...spares].find((each) => each && hasIngredients(me, each));
  return kind && ["craft", { kind }];
}

function clutter(me: SurvivalPlayer): Request | undefined {
  const junk = [...me.inventory.values()].find(({ kind }) => kind !== "" && isJunk(me, kind));
  return junk && ["drop", { slot: junk.slot }];
}

/** A bot crafts its gear, and keeps only the materials that it has yet to need. */
function isJunk(me: SurvivalPlayer, kind: string): boolean {
  const type = itemOf(kind)?.type;
  if (type !== "material") return type === "weapon" || type === "armour";
  const ahead = [
    ...SWORDS.slice(stepsTaken(SWORDS, me.weapon)),
    ...ARMOURS.slice(stepsTaken(ARMOURS, me.armour)),
    "wall" as const,
  ];
  return !ahead.some((product) => RECIPES[product].needs.some((need) => need.kind === kind));
}

function hasFreeSlot(me: SurvivalPlayer): boolean {
  return [...me.inventory.values()].some(({ count }) => count === 0);
}
