import type { BotLevel } from "../../../engine/game.ts";
import type { TowerKind } from "../content/towers.ts";
import type { SendKind } from "../content/waves.ts";

export interface Style {
  /** The shortest pause between two commands; the longest is twice that. */
  pauseTicks: number;
  /** How many spots it compares before it builds. */
  spotsCompared: number;
  /** It builds these in order, over and over. */
  towers: readonly string[];
  /** It stops building and upgrading once it has this much gold in towers. */
  towerBudget: number;
  /** It builds more, whatever else it had in mind, once a monster is this far along its road. */
  alarmShare: number;
  /** The gold that it wants in towers, for each unit of the monsters' toughness. */
  goldPerToughness: number;
  /** It invests in no more income than this. */
  incomeGoal: number;
  /** Later income would not pay for itself. */
  investsUntilWave: number;
  /** From this wave on it looks for chances to attack. */
  attacksFromWave: number;
}

const MIXED: readonly TowerKind[] = [
  "cannon",
  "gatling",
  "tesla",
  "frost",
  "sniper",
  "tesla",
  "acid",
  "gatling",
  "arrow",
  "beacon",
  "cannon",
  "venom",
];

/** The towers that deal best with each shipped send. Against any other, all count. */
export const ANSWERS: Record<string, readonly TowerKind[]> = {
  grunt: ["arrow", "gatling", "cannon", "tesla", "sniper"],
  mite: ["arrow", "cannon", "tesla"],
  runner: ["arrow", "gatling", "frost"],
  bat: ["arrow", "gatling", "tesla"],
  knight: ["sniper", "venom", "acid"],
  slime: ["cannon", "tesla"],
  troll: ["gatling", "sniper", "venom", "cannon"],
  ogre: ["gatling", "sniper", "acid", "frost"],
} satisfies Record<SendKind, TowerKind[]>;

export const STYLES: Record<BotLevel, Style> = {
  easy: {
    pauseTicks: 160,
    spotsCompared: 2,
    towers: ["arrow", "cannon", "arrow", "gatling", "frost", "sniper"],
    towerBudget: 500,
    alarmShare: 0.85,
    goldPerToughness: 200,
    incomeGoal: 80,
    investsUntilWave: 12,
    attacksFromWave: Number.POSITIVE_INFINITY,
  },
  normal: {
    pauseTicks: 24,
    spotsCompared: 4,
    towers: MIXED,
    towerBudget: Number.POSITIVE_INFINITY,
    alarmShare: 0.7,
    goldPerToughness: 450,
    incomeGoal: 220,
    investsUntilWave: 16,
    attacksFromWave: 12,
  },
  hard: {
    pauseTicks: 10,
    spotsCompared: 40,
    towers: MIXED,
    towerBudget: Number.POSITIVE_INFINITY,
    alarmShare: 0.7,
    goldPerToughness: 560,
    incomeGoal: 700,
    investsUntilWave: 21,
    attacksFromWave: 1,
  },
};
