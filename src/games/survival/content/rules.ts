import { keysOf } from "../../../engine/tables.ts";
import { secondsToTicks } from "../../../engine/time.ts";

export const RULES = {
  seats: 8,
  maxHp: 100,
  maxHunger: 100,
  maxLevel: 30,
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
  /** On each beat of hunger, the core heals those who are this near and not starving. */
  warmthCm: 250,
  warmthHp: 4,
  monsters: 270,
  mostWalls: 300,
  /** A monster keeps its target this far beyond the range at which it would take it. */
  targetMarginCm: 300,
  regrowTicks: secondsToTicks(90),
} as const;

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

export function typeOf({ characterType }: { characterType: string }): CharacterType {
  return CHARACTER_TYPES[characterType as CharacterTypeName];
}

/** The experience that takes a character from this level to the next. */
export function experienceToPass(level: number): number {
  return 15 * level + 5 * level * level;
}

/** Each player after the first adds half a wave. */
export function waveSize(night: number, partySize: number): number {
  return Math.round(((2 * night + 3) * (partySize + 1)) / 2);
}

export function damageAfter(defence: number, attack: number): number {
  return Math.max(1, attack - defence);
}
