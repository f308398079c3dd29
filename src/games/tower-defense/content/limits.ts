// What a game's tables may hold. Most bounds are those of the state's integer fields.

import { type ZodType, z } from "zod";
import { parseOrThrow } from "../../../engine/parsing.ts";
import type { Hooks } from "../fight.ts";
import { ABILITY_NAMES } from "./monsters.ts";
import { FIXED_RULES, RULES } from "./rules.ts";
import { type DuelTables, SHIPPED_TABLES } from "./tables.ts";
import { EFFECT_NAMES } from "./towers.ts";

const UINT8 = 0xff;
const UINT16 = 0xffff;

const whole = (min: number, max: number) => z.int().min(min).max(max);
const amount = z.number().min(0).max(1e9);
const percent = z.number().min(0).max(100);
const ticks = (min: number) =>
  whole(min, UINT16).multipleOf(RULES.beatTicks, `Must be a multiple of ${RULES.beatTicks}, the ticks of one beat`);
const words = { name: z.string().min(1).max(24).optional(), about: z.string().max(120).optional() };

const isKind = (kind: string): boolean => /^[a-z][\w-]{0,23}$/.test(kind) && !(kind in Object.prototype);
const rows = <Row>(row: ZodType<Row>) =>
  z.record(z.string().refine(isKind), row, {
    error: ({ code }) =>
      code === "invalid_key" ? "A kind is a word of at most 24 characters that starts with a small letter" : undefined,
  });

const hook = z.custom((value) => typeof value === "function", "Must be a function").optional();
const part = z.looseObject({});
const fixed = z.never("Cannot be changed").optional();

/** Only the shape that merging needs. The values are checked once they are merged. */
const CHANGES = z
  .strictObject({
    rules: z.looseObject(Object.fromEntries(FIXED_RULES.map((name) => [name, fixed]))),
    towers: rows(z.looseObject({ tiers: z.array(part).optional(), strike: hook })),
    effects: part,
    monsters: rows(z.looseObject({ act: hook, die: hook })),
    abilities: part,
    waves: z.array(part),
    growthPercent: part,
    sends: rows(part),
  })
  .partial();

const TIER = z.strictObject({
  cost: whole(1, Math.floor(UINT16 / 3)),
  damage: amount,
  cooldownTicks: ticks(0),
  rangePx: whole(1, 800),
  power: amount,
});

const MONSTER = z.strictObject({
  ...words,
  hp: amount.min(1),
  speed: whole(1, UINT8),
  bounty: whole(0, 10_000),
  damage: whole(0, UINT8),
  armourPercent: percent,
  shell: whole(0, UINT16),
  flies: z.boolean(),
  splits: whole(0, UINT8),
  boss: z.boolean(),
  ability: z.enum(ABILITY_NAMES).optional(),
  abilityTicks: ticks(0),
});

const TABLES: ZodType<DuelTables> = z.strictObject({
  rules: z.strictObject({
    laneWidthPx: z.int(),
    laneHeightPx: z.int(),
    roadHalfWidthPx: z.int(),
    towerRadiusPx: z.int(),
    beatTicks: z.int(),
    healthSteps: z.int(),
    startingGold: whole(0, 1e6),
    startingIncome: whole(0, UINT16),
    startingTowers: whole(0, 20),
    baseHp: whole(1, UINT8),
    refundPercent: percent,
    incomeTicks: ticks(RULES.beatTicks),
    firstWaveTick: ticks(0),
    waveTicks: ticks(RULES.beatTicks),
    waveEntryTicks: ticks(RULES.beatTicks),
    sendWarningTicks: ticks(0),
    sendEntryTicks: ticks(RULES.beatTicks),
    lastTick: ticks(RULES.beatTicks),
    maxTowers: whole(1, 60),
    maxQueuedSends: whole(1, 20),
    crowdedMonsters: whole(1, 400),
    maxMonsters: whole(1, 400),
  }),
  towers: rows(z.strictObject({ ...words, effect: z.enum(EFFECT_NAMES), tiers: z.array(TIER).min(1).max(3) })),
  effects: z.strictObject({
    chillTicks: ticks(0),
    poisonTicks: ticks(0),
    corrodeTicks: ticks(0),
    corrodeRadiusPx: amount,
    chainReachPx: amount,
    chainKeptPercent: percent,
  }),
  monsters: rows(MONSTER),
  abilities: z.strictObject({
    healRadiusPx: amount,
    healPercent: percent,
    regeneratePercent: percent,
    rageSpeedPercent: amount,
    broodMites: whole(0, UINT8),
    stunRadiusPx: amount,
    stunTicks: ticks(0),
    shieldHits: whole(0, UINT16),
    blinkPx: amount,
  }),
  marks: z.custom<DuelTables["marks"]>((marks) => marks === SHIPPED_TABLES.marks),
  waves: z.array(rows(whole(1, UINT8))).min(1),
  growthPercent: z.strictObject({ wave: percent, sent: percent }),
  sends: rows(
    z.strictObject({
      count: whole(1, UINT8),
      cost: whole(1, 1e6),
      income: whole(-UINT16, UINT16),
      fromWave: whole(0, UINT8),
    }),
  ),
});

function errorAt(path: string, words: string): Error {
  return new Error(`towerDefenseWith: ${path ? `${path}: ` : ""}${words}.`);
}

export function checkChanges(changes: unknown): void {
  parseOrThrow(CHANGES, changes, errorAt);
}

/** Returns a copy, which later changes to the caller's objects do not reach. */
export function checkTables(merged: unknown, hooks: Hooks): DuelTables {
  const tables = parseOrThrow(TABLES, merged, errorAt);
  for (const [path, words] of conflicts(tables, hooks)) throw errorAt(path, words);
  return tables;
}

type Conflict = [path: string, words: string];

function* conflicts(tables: DuelTables, hooks: Hooks): Iterable<Conflict> {
  yield* ruleConflicts(tables);
  for (const [kind, { effect, tiers }] of Object.entries(tables.towers)) {
    const path = `towers.${kind}`;
    if (effect === "custom" && !hooks.strike.has(kind)) yield [path, "Needs an effect or a strike function"];
    if (effect === "aura" && hooks.strike.has(kind)) yield [`${path}.strike`, "An aura never shoots"];
    for (const [index, { cooldownTicks, power }] of tiers.entries()) {
      const tier = `${path}.tiers.${index}`;
      if (effect !== "aura" && cooldownTicks === 0) yield [`${tier}.cooldownTicks`, "Must be above 0"];
      if (effect === "volley" && !(Number.isInteger(power) && power > 0))
        yield [`${tier}.power`, "A volley needs a whole number of targets, from 1"];
    }
  }
  for (const [kind, { ability, abilityTicks }] of Object.entries(tables.monsters)) {
    if ((ability || hooks.act.has(kind)) && abilityTicks === 0)
      yield [`monsters.${kind}.abilityTicks`, "Must be above 0 for a monster that acts"];
  }
  if (tables.monsters.droplet?.splits) yield ["monsters.droplet.splits", "Droplets would split for ever"];
  const lists = [["sends", tables.sends] as const, ...tables.waves.map((wave, at) => [`waves.${at}`, wave] as const)];
  for (const [path, list] of lists) {
    for (const kind of Object.keys(list)) if (!tables.monsters[kind]) yield [`${path}.${kind}`, "No such monster"];
  }
}

function* ruleConflicts({ rules, sends }: DuelTables): Iterable<Conflict> {
  if (rules.startingTowers > rules.maxTowers) yield ["rules.startingTowers", "Must be at most maxTowers"];
  if (rules.crowdedMonsters > rules.maxMonsters) yield ["rules.crowdedMonsters", "Must be at most maxMonsters"];
  const queueTicks = rules.sendWarningTicks + rules.maxQueuedSends * rules.sendEntryTicks;
  const latestTick = UINT16 - Math.max(rules.waveTicks, rules.incomeTicks, queueTicks);
  if (rules.lastTick > latestTick) yield ["rules.lastTick", `Must be at most ${latestTick}`];
  if ((rules.lastTick - rules.firstWaveTick) / rules.waveTicks >= UINT8)
    yield ["rules.waveTicks", `A match can have at most ${UINT8} waves before lastTick`];
  const mostPacks = Math.ceil(rules.lastTick / rules.sendEntryTicks) + rules.maxQueuedSends;
  const bestIncome = Math.floor((UINT16 - rules.startingIncome) / mostPacks);
  for (const [kind, { income }] of Object.entries(sends)) {
    if (income > bestIncome)
      yield [
        `sends.${kind}.income`,
        `Must be at most ${bestIncome}, or an income could pass ${UINT16} before lastTick`,
      ];
  }
}
