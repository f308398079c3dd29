import type { Ghost, HorrorLoot, HorrorState } from "./state.ts";

export type GhostKind = Ghost["kind"];
export type LootKind = HorrorLoot["kind"];
export type Difficulty = HorrorState["difficulty"];

export interface GhostRow {
  patrolCmPerSecond: number;
  chaseCmPerSecond: number;
  sightCm: number;
  /** Half of the sight cone, in facing steps. */
  halfAngle: number;
  /** Scales how far a noise carries. */
  hearingPercent: number;
  damageHearts: number;
}

export const GHOSTS: Record<GhostKind, GhostRow> = {
  hound: {
    patrolCmPerSecond: 190,
    chaseCmPerSecond: 360,
    sightCm: 0,
    halfAngle: 0,
    hearingPercent: 150,
    damageHearts: 1,
  },
  moth: {
    patrolCmPerSecond: 170,
    chaseCmPerSecond: 290,
    sightCm: 1000,
    halfAngle: 128,
    hearingPercent: 40,
    damageHearts: 1,
  },
  statue: {
    patrolCmPerSecond: 200,
    chaseCmPerSecond: 470,
    sightCm: 800,
    halfAngle: 48,
    hearingPercent: 100,
    damageHearts: 1,
  },
  siren: {
    patrolCmPerSecond: 140,
    chaseCmPerSecond: 430,
    sightCm: 750,
    halfAngle: 64,
    hearingPercent: 80,
    damageHearts: 1,
  },
  sleeper: {
    patrolCmPerSecond: 110,
    chaseCmPerSecond: 270,
    sightCm: 600,
    halfAngle: 40,
    hearingPercent: 80,
    damageHearts: 3,
  },
};

export const SLEEPER_SECONDS = { asleep: 6, stirring: 1.5, awake: 4 };

export const LOOT: Record<LootKind, { value: number; weightKg: number; commonness: number }> = {
  ring: { value: 15, weightKg: 1, commonness: 4 },
  candlestick: { value: 20, weightKg: 3, commonness: 5 },
  goblet: { value: 30, weightKg: 4, commonness: 4 },
  portrait: { value: 45, weightKg: 7, commonness: 3 },
  clock: { value: 60, weightKg: 10, commonness: 2 },
  idol: { value: 90, weightKg: 14, commonness: 1 },
};

export interface DifficultyRow {
  ghosts: number;
  ghostSpeedPercent: number;
  quotaPercent: number;
}

export const DIFFICULTIES: Record<Difficulty, DifficultyRow> = {
  easy: { ghosts: 3, ghostSpeedPercent: 85, quotaPercent: 70 },
  normal: { ghosts: 5, ghostSpeedPercent: 100, quotaPercent: 100 },
  hard: { ghosts: 7, ghostSpeedPercent: 112, quotaPercent: 135 },
};

/** `quota` is for four players on normal. */
export const STAGES = [
  { seconds: 180, quota: 400, extraGhosts: 0 },
  { seconds: 200, quota: 500, extraGhosts: 0 },
  { seconds: 220, quota: 620, extraGhosts: 1 },
  { seconds: 240, quota: 760, extraGhosts: 2 },
] as const;

/** The share of the quota asked of one, two, three and four players. */
export const TEAM_QUOTA_PERCENT = [50, 65, 85, 100] as const;

export const SHOP = {
  bandage: { price: 20 },
  cell: { price: 30 },
  tonic: { price: 35 },
  harness: { price: 45 },
  charm: { price: 50 },
};
export type Ware = keyof typeof SHOP;

export const SHOP_SECONDS = 30;
/** Paid to each player after a stage, on top of a share of what was banked beyond the quota. */
export const WAGE_COINS = 30;

export const MAX_HEARTS = 3;
export const BAG_SLOTS = ["0", "1", "2", "3"] as const;
export const REACH_CM = 150;
export const HUB_RADIUS_CM = 300;
export const REVIVE_SECONDS = 3;
export const RUN_SECONDS = 6;
export const BATTERY_SECONDS = 100;

/** What a player perceives. Angles are half of the cone, in facing steps. */
export const SENSES = { glowCm: 280, darkCm: 450, lanternCm: 900, halfAngle: 28, farthestCm: 1200, earshotCm: 400 };

/** How far each act is heard, through walls. */
export const NOISE_CM = { walk: 230, run: 750, door: 600, barge: 1000, loot: 350, revive: 700 };

export const CONTENT = {
  ghosts: GHOSTS,
  sleeperSeconds: SLEEPER_SECONDS,
  loot: LOOT,
  difficulties: DIFFICULTIES,
  stages: STAGES,
  teamQuotaPercent: TEAM_QUOTA_PERCENT,
  shop: SHOP,
  senses: SENSES,
  noiseCm: NOISE_CM,
  reachCm: REACH_CM,
};
