import { keysOf } from "../../../engine/tables.ts";
import type { MonsterKind } from "./monsters.ts";

/** How many of each kind. */
export type Wave = Readonly<Record<string, number>>;

/** After the last one the list starts again, while the monsters go on getting tougher. */
export const WAVES: readonly Wave[] = [
  { grunt: 8 },
  { grunt: 6, runner: 5 },
  { mite: 26 },
  { knight: 3, grunt: 5 },
  { ogre: 1, grunt: 4 },
  { bat: 16 },
  { slime: 8 },
  { crab: 10, runner: 8 },
  { knight: 5, shaman: 2, grunt: 6 },
  { broodmother: 1, mite: 16 },
  { troll: 4, grunt: 8 },
  { runner: 28 },
  { mite: 44, shaman: 4 },
  { knight: 8, bat: 10 },
  { warlock: 1, crab: 10 },
  { slime: 9, shaman: 3 },
  { bat: 12, runner: 12 },
  { troll: 6, shaman: 4 },
  { crab: 16, mite: 34 },
  { colossus: 1, knight: 5 },
  { grunt: 24, runner: 16 },
  { slime: 12, bat: 14 },
  { knight: 10, troll: 3 },
  { mite: 38, crab: 8, shaman: 4 },
  { wraith: 1, bat: 16 },
];

/** Sent monsters grow more slowly than waves, since their price stays the same while incomes rise. */
export const GROWTH_PERCENT = { wave: 17, sent: 13 } as const;

export interface Send {
  count: number;
  cost: number;
  /** Added to the sender's income for good. */
  income: number;
  fromWave: number;
}

/** Sent monsters pay no bounty. */
export const SENDS = {
  grunt: { count: 2, cost: 40, income: 4, fromWave: 0 },
  mite: { count: 7, cost: 70, income: 5, fromWave: 0 },
  runner: { count: 4, cost: 100, income: 7, fromWave: 2 },
  bat: { count: 4, cost: 150, income: 9, fromWave: 4 },
  knight: { count: 2, cost: 220, income: 11, fromWave: 6 },
  slime: { count: 3, cost: 320, income: 4, fromWave: 8 },
  troll: { count: 3, cost: 550, income: 0, fromWave: 10 },
  ogre: { count: 1, cost: 1100, income: -25, fromWave: 12 },
} satisfies Partial<Record<MonsterKind, Send>>;

export type SendKind = keyof typeof SENDS;
export const SEND_KINDS = keysOf(SENDS);
