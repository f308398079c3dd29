import { type ZodType, z } from "zod";
import { FULL_TURN } from "../../../engine/space/geometry.ts";
import { keysOf } from "../../../engine/tables.ts";
import { secondsToTicks } from "../../../engine/time.ts";
import type { MonsterBehaviour } from "../hooks.ts";
import { type Content, experienceToPass } from "./content.ts";
import { GEAR, ITEMS, type Item, UNARMED } from "./items.ts";
import { BOSS } from "./monsters.ts";
import { CRAFTABLES, RECIPES } from "./recipes.ts";
import { RESOURCES } from "./resources.ts";
import { CHARACTER_TYPES, RULES } from "./rules.ts";

// The upper bounds are those of the state's integers, or keep a tick cheap.
const BYTE = 255;
const SHORT = 65_535;
const whole = (least: number, most = SHORT) => z.int().min(least).max(most);
const amount = whole(0);
const positive = whole(1);
const reach = whole(0, 3000);
const phaseTicks = whole(secondsToTicks(1), secondsToTicks(BYTE));
const itemKind = z.enum(keysOf(ITEMS));
const stack = z.strictObject({ kind: itemKind, count: whole(1, BYTE) });
const someOf = <Entry>(entry: ZodType<Entry>) => z.array(entry).min(1);
const hook = <Name extends keyof MonsterBehaviour>() =>
  z.custom<MonsterBehaviour[Name]>((value) => typeof value === "function", "Expected a function").optional();

/** A table with just the rows that the shipped one has. */
function tableOf<Name extends string, Shipped, Row>(
  shipped: Record<Name, Shipped>,
  rowOf: (row: Shipped) => ZodType<Row>,
) {
  const rows = keysOf(shipped).map((name) => [name, rowOf(shipped[name])]);
  return z.strictObject(Object.fromEntries(rows)) as ZodType as ZodType<Record<Name, Row>>;
}

const ITEM_FIELDS: Record<string, ZodType> = {
  stack: whole(1, BYTE),
  rangeCm: reach,
  halfAngle: whole(0, FULL_TURN / 2),
  cooldownTicks: positive,
};

/** Only an item's figures can change, and gear never stacks. */
function itemLike<Kind extends Item>(item: Kind): ZodType<Kind> {
  const fields = Object.entries(item).map(([name, value]) => {
    const isFixed = typeof value !== "number" || (name === "stack" && value === 1);
    return [name, isFixed ? z.literal(value) : (ITEM_FIELDS[name] ?? amount)];
  });
  return z.strictObject(Object.fromEntries(fields)) as ZodType as ZodType<Kind>;
}

/** Each figure by itself. Monsters still have their behaviour, and rings are keyed by their index. */
export const CONTENT = z.strictObject({
  rules: z.strictObject({
    ...(Object.fromEntries(keysOf(RULES).map((name) => [name, amount])) as Record<keyof typeof RULES, typeof amount>),
    seats: whole(1, 64),
    slots: z.literal(RULES.slots),
    maxHp: whole(1, BYTE),
    maxHunger: whole(1, BYTE),
    maxLevel: whole(1, BYTE),
    levelCost: positive,
    hungerEveryTicks: positive,
    dayTicks: phaseTicks,
    nightTicks: phaseTicks,
    longestRunTicks: whole(1, RULES.longestRunTicks),
    coreHp: positive,
    viewCm: reach,
    firstWave: whole(0, 100),
    waveGrowth: whole(0, 6),
    darkTicks: positive,
    woodSeconds: positive,
    ruinGuards: whole(0, 20),
    regrowTicks: whole(1, RULES.longestRunTicks),
  }),
  characterTypes: tableOf(CHARACTER_TYPES, () =>
    z.strictObject({
      baseAttack: amount,
      attackPerLevel: amount,
      defence: amount,
      foodPercent: amount,
      wallHp: positive,
    }),
  ),
  items: tableOf(ITEMS, (item: Item) => itemLike(item)),
  unarmed: itemLike(UNARMED),
  recipes: tableOf(RECIPES, () => z.strictObject({ makes: positive, needs: someOf(stack), cooked: z.boolean() })),
  resources: tableOf(RESOURCES, () =>
    z.strictObject({ gives: itemKind, count: whole(1, BYTE), hp: whole(1, BYTE), hardness: amount }),
  ),
  monsters: z.record(
    z.string().min(1),
    z.strictObject({
      name: z.string().min(1).optional(),
      hp: positive,
      attack: amount,
      defence: amount,
      cmPerSecond: whole(0, 1000),
      rangeCm: reach,
      reachCm: reach,
      windUpTicks: amount,
      restTicks: amount,
      knockbackCm: whole(0, 100),
      experience: amount,
      drops: z.partialRecord(itemKind, z.number().min(0).max(1)),
      warded: z.boolean(),
      behaviour: z
        .strictObject({
          act: hook<"act">(),
          onStrike: hook<"onStrike">(),
          onHit: hook<"onHit">(),
          onDeath: hook<"onDeath">(),
        })
        .optional(),
    }),
  ),
  rings: z.record(
    z.enum(["0", "1", "2", "3", "4"]),
    z.strictObject({
      upTo: z.number().positive().max(1),
      raidsFromNight: positive,
      monsters: someOf(z.string()),
      forage: someOf(itemKind),
      resources: someOf(z.enum(keysOf(RESOURCES))),
      box: someOf(itemKind),
      treasure: z.array(stack),
    }),
  ),
});

/** Figures that are each possible, but not together. */
export function* mistakesIn(content: Content): Iterable<[path: string, words: string]> {
  const { rules, rings, monsters, recipes, items } = content;
  if (experienceToPass(content, rules.maxLevel) > SHORT) yield ["rules.maxLevel", `A level may cost ${SHORT} at most`];
  if (rules.newFireSeconds > rules.mostFireSeconds) yield ["rules.newFireSeconds", "It is over mostFireSeconds"];
  if (rings[0]?.raidsFromNight !== 1) yield ["rings.0.raidsFromNight", "The first ring must raid from night 1"];
  if (rings.at(-1)?.upTo !== 1) yield [`rings.${rings.length - 1}.upTo`, "The last ring must end at 1"];
  for (const [index, ring] of rings.entries()) {
    if (ring.upTo <= (rings[index - 1]?.upTo ?? 0)) yield [`rings.${index}.upTo`, "It must be over the last ring's"];
    for (const kind of ring.monsters) {
      if (!Object.hasOwn(monsters, kind)) yield [`rings.${index}.monsters`, `There is no monster "${kind}"`];
      if (kind === BOSS) yield [`rings.${index}.monsters`, "The boss lives only in its lair"];
    }
  }
  for (const kind of CRAFTABLES) {
    const { makes, needs } = recipes[kind];
    const gear = needs.filter((need) => GEAR.some((type) => type === items[need.kind].type));
    const isUpgrade = gear.every((need) => need.count === 1 && items[need.kind].type === items[kind].type);
    if (makes > items[kind].stack) yield [`recipes.${kind}.makes`, `A stack holds only ${items[kind].stack}`];
    if (new Set(needs.map((need) => need.kind)).size < needs.length)
      yield [`recipes.${kind}.needs`, "A kind is repeated"];
    if (!isUpgrade) yield [`recipes.${kind}.needs`, "Gear can only go, singly, into gear of its own type"];
  }
}
