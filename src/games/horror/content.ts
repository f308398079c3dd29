import type { HorrorState } from "./state.ts";

export type Difficulty = HorrorState["difficulty"];
export type Ware = "bandage" | "cell" | "tonic" | "harness" | "charm";

export interface GhostRow {
  patrolCmPerSecond: number;
  chaseCmPerSecond: number;
  sightCm: number;
  /** Half of the sight cone, in facing steps. */
  halfAngle: number;
  /** Scales how far a noise carries. */
  hearingPercent: number;
  damageHearts: number;
  /** What the journal says at first sight, and once the ghost has been met. The site has its own words for ours. */
  tell?: string;
  rule?: string;
}

export interface LootRow {
  value: number;
  weightKg: number;
  /** Its share of the draws. */
  commonness: number;
}

export interface DifficultyRow {
  ghosts: number;
  ghostSpeedPercent: number;
  quotaPercent: number;
}

export interface StageRow {
  seconds: number;
  /** For four players on normal. */
  quota: number;
  extraGhosts: number;
}

/** What a player perceives. */
export interface Senses {
  glowCm: number;
  darkCm: number;
  lanternCm: number;
  /** Half of the cone, in facing steps. */
  halfAngle: number;
  farthestCm: number;
  /** A ghost this near can be placed by ear. */
  earshotCm: number;
  /** A ghost this near is heard from its rough direction. */
  hearingCm: number;
}

/** Every number that a game made by `horrorWith` can differ in. Rules read them from `world.content`. */
export interface HorrorContent {
  /** In the order in which they come. */
  ghosts: Record<string, GhostRow>;
  sleeperSeconds: Record<"asleep" | "stirring" | "awake", number>;
  loot: Record<string, LootRow>;
  difficulties: Record<Difficulty, DifficultyRow>;
  stages: StageRow[];
  /** The share of the quota asked of one, two, three and four players. */
  teamQuotaPercent: number[];
  shop: Record<Ware, { price: number }>;
  shopSeconds: number;
  /** Paid to each player after a stage, on top of a share of what was banked beyond the quota. */
  wageCoins: number;
  senses: Senses;
  /** How far each act is heard, through walls. */
  noiseCm: Record<"walk" | "run" | "door" | "barge" | "loot" | "revive", number>;
  reachCm: number;
  hearts: number;
  reviveSeconds: number;
  runSeconds: number;
  batterySeconds: number;
  /** How long an idle player can hold up the end of a night in a public room. */
  idleVoteSeconds: number;
}

export const SEATS = 4;
export const BAG_SLOTS = ["0", "1", "2", "3"] as const;

export const DEFAULT_CONTENT: HorrorContent = {
  ghosts: {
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
  },
  sleeperSeconds: { asleep: 6, stirring: 1.5, awake: 4 },
  loot: {
    ring: { value: 15, weightKg: 1, commonness: 4 },
    candlestick: { value: 20, weightKg: 3, commonness: 5 },
    goblet: { value: 30, weightKg: 4, commonness: 4 },
    portrait: { value: 45, weightKg: 7, commonness: 3 },
    clock: { value: 60, weightKg: 10, commonness: 2 },
    idol: { value: 90, weightKg: 14, commonness: 1 },
  },
  difficulties: {
    easy: { ghosts: 3, ghostSpeedPercent: 85, quotaPercent: 70 },
    normal: { ghosts: 5, ghostSpeedPercent: 100, quotaPercent: 100 },
    hard: { ghosts: 7, ghostSpeedPercent: 112, quotaPercent: 135 },
  },
  stages: [
    { seconds: 180, quota: 400, extraGhosts: 0 },
    { seconds: 200, quota: 500, extraGhosts: 0 },
    { seconds: 220, quota: 620, extraGhosts: 1 },
    { seconds: 240, quota: 760, extraGhosts: 2 },
  ],
  teamQuotaPercent: [50, 65, 85, 100],
  shop: {
    bandage: { price: 20 },
    cell: { price: 30 },
    tonic: { price: 35 },
    harness: { price: 45 },
    charm: { price: 50 },
  },
  shopSeconds: 30,
  wageCoins: 30,
  senses: {
    glowCm: 280,
    darkCm: 450,
    lanternCm: 900,
    halfAngle: 28,
    farthestCm: 1200,
    earshotCm: 400,
    hearingCm: 1300,
  },
  noiseCm: { walk: 230, run: 750, door: 600, barge: 1000, loot: 350, revive: 700 },
  reachCm: 150,
  hearts: 3,
  reviveSeconds: 3,
  runSeconds: 6,
  batterySeconds: 100,
  idleVoteSeconds: 30,
};

/** The row of a kind that the rules themselves put into the state. */
export function rowOf<Row>(table: Record<string, Row>, kind: string): Row {
  const row = table[kind];
  if (!row) throw new Error(`There is no kind "${kind}".`);
  return row;
}
