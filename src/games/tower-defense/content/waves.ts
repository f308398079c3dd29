import type { MonsterKind } from "./monsters.ts";

/** How many of each kind. */
export type Wave = Partial<Record<MonsterKind, number>>;

/** After the last one the list starts again, while the monsters go on getting tougher. */
export const WAVES: readonly Wave[] = [
  { grunt: 8 },
  { grunt: 6, runner: 5 },
  { mite: 24 },
  { knight: 3, grunt: 5 },
  { ogre: 1, grunt: 4 },
  { bat: 14 },
  { slime: 7 },
  { crab: 8, runner: 6 },
  { knight: 4, shaman: 2, grunt: 4 },
  { broodmother: 1, mite: 12 },
  { troll: 3, grunt: 6 },
  { runner: 20 },
  { mite: 30, shaman: 3 },
  { knight: 5, bat: 8 },
  { warlock: 1, crab: 6 },
  { slime: 7, shaman: 3 },
  { bat: 14, runner: 8 },
  { troll: 4, shaman: 3 },
  { crab: 10, mite: 24 },
  { colossus: 1, knight: 3 },
  { grunt: 14, runner: 10 },
  { slime: 6, bat: 10 },
  { knight: 6, troll: 2 },
  { mite: 36, crab: 6, shaman: 2 },
  { wraith: 1, bat: 10 },
];

export const TOUGHNESS_PERCENT_PER_WAVE = 118;

export function waveAt(wave: number): Wave {
  return WAVES[(wave - 1) % WAVES.length] as Wave;
}

/** What health is multiplied by. A loop, because `**` may round differently from one engine to the next. */
export function toughnessAt(wave: number): number {
  let toughness = 1;
  for (let passed = 1; passed < wave; passed++) toughness *= TOUGHNESS_PERCENT_PER_WAVE / 100;
  return toughness;
}

export interface Send {
  count: number;
  cost: number;
  /** Added to the sender's income for good. */
  income: number;
  fromWave: number;
}

/** Sent monsters are as tough as the present wave, and pay no bounty. */
export const SENDS = {
  grunt: { count: 2, cost: 40, income: 3, fromWave: 0 },
  mite: { count: 7, cost: 70, income: 4, fromWave: 0 },
  runner: { count: 4, cost: 100, income: 5, fromWave: 2 },
  bat: { count: 4, cost: 150, income: 6, fromWave: 4 },
  knight: { count: 2, cost: 220, income: 7, fromWave: 6 },
  slime: { count: 3, cost: 320, income: 4, fromWave: 8 },
  troll: { count: 3, cost: 550, income: 0, fromWave: 10 },
  ogre: { count: 1, cost: 1100, income: -25, fromWave: 12 },
} satisfies Partial<Record<MonsterKind, Send>>;

export type SendKind = keyof typeof SENDS;
export const SEND_KINDS = Object.keys(SENDS) as SendKind[];
