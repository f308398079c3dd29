import { keysOf } from "../../../engine/tables.ts";
import { secondsToTicks } from "../../../engine/time.ts";

export const RULES = {
  seats: 8,
  maxHp: 100,
  maxHunger: 100,
  /** With more hunger than this and all their HP, a player is too full to eat. */
  fullHunger: 95,
  maxLevel: 30,
  /** Passing level n takes n x `levelCost` + n x n x `levelCostGrowth` experience. */
  levelCost: 15,
  levelCostGrowth: 5,
  hungerEveryTicks: secondsToTicks(2),
  starvingDamage: 5,
  safeAfterTicks: secondsToTicks(3),
  slots: 18,
  /** For picking up and opening. */
  reachCm: 180,
  chestReachCm: 400,
  buildReachCm: 300,
  viewCm: 1350,
  dayTicks: secondsToTicks(180),
  nightTicks: secondsToTicks(60),
  longestRunTicks: secondsToTicks(4 * 3600),
  coreHp: 2500,
  coreMendsAtDawn: 600,
  /** On each beat of hunger, a burning campfire, or the core by day, heals those who are this near and not starving. */
  warmthCm: 250,
  warmthHp: 4,
  /** Night n brings `firstWave` raiders and `waveGrowth` more for each night before it. */
  firstWave: 5,
  waveGrowth: 2,
  /** At night, this long outside firelight brings a shade for each night so far, up to `mostShades`. */
  darkTicks: secondsToTicks(8),
  mostShades: 4,
  firelightCm: 550,
  /** For cooking and adding fuel. */
  fireReachCm: 300,
  newFireSeconds: 120,
  woodSeconds: 40,
  mostFireSeconds: 360,
  mostFires: 24,
  ruinGuards: 3,
  monsters: 270,
  mostWalls: 300,
  /** A monster keeps its target this far beyond the range at which it would take it. */
  targetMarginCm: 300,
  regrowTicks: secondsToTicks(90),
};
export type Rules = Readonly<typeof RULES>;

export interface CharacterType {
  baseAttack: number;
  attackPerLevel: number;
  defence: number;
  foodPercent: number;
  wallHp: number;
}

export const CHARACTER_TYPES = {
  warrior: { baseAttack: 8, attackPerLevel: 2, defence: 0, foodPercent: 100, wallHp: 200 },
  guardian: { baseAttack: 7, attackPerLevel: 1, defence: 3, foodPercent: 100, wallHp: 400 },
  forager: { baseAttack: 9, attackPerLevel: 1, defence: 1, foodPercent: 160, wallHp: 200 },
} as const satisfies Record<string, CharacterType>;
export type CharacterTypeName = keyof typeof CHARACTER_TYPES;
export const CHARACTER_TYPE_NAMES = keysOf(CHARACTER_TYPES);
export const DEFAULT_CHARACTER_TYPE: CharacterTypeName = "warrior";
