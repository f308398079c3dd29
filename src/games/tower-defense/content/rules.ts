import { secondsToTicks } from "../../../engine/time.ts";

export const RULES = {
  laneWidthPx: 1500,
  laneHeightPx: 680,
  roadHalfWidthPx: 26,
  towerRadiusPx: 26,

  startingGold: 450,
  startingIncome: 60,
  startingTowers: 5,
  baseHp: 25,
  refundPercent: 70,

  /** Fighting is resolved on every second tick, which halves both its cost and the number of patches. */
  beatTicks: 2,
  incomeTicks: secondsToTicks(6),
  firstWaveTick: secondsToTicks(5),
  waveTicks: secondsToTicks(20),
  /** The time that one wave, and one sent pack, takes to come through the gate. */
  waveEntryTicks: secondsToTicks(10),
  sendEntryTicks: secondsToTicks(2),
  /** A sent pack is announced at least this long before it comes. */
  sendWarningTicks: secondsToTicks(3),
  lastTick: secondsToTicks(19 * 60),

  maxTowers: 24,
  maxQueuedSends: 5,
  /** The gate holds monsters back at this number, which leaves room for those born on the road. */
  crowdedMonsters: 120,
  maxMonsters: 160,
} as const;

/** The roads, the art and the protocol are made for these, so no game changes them. */
export const FIXED_RULES = [
  "laneWidthPx",
  "laneHeightPx",
  "roadHalfWidthPx",
  "towerRadiusPx",
  "beatTicks",
  "healthSteps",
] as const;
