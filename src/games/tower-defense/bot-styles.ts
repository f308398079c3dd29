import type { BotLevel } from "../../engine/game.ts";
import type { TowerKind } from "./content/towers.ts";

export interface Style {
  /** The shortest pause between two commands; the longest is twice that. */
  pauseTicks: number;
  /** How many spots it compares before it builds. */
  spotsCompared: number;
  /** It builds these in order, over and over. */
  towers: readonly TowerKind[];
  /** It builds more, whatever else it had in mind, once a monster is this far along its road. */
  alarmShare: number;
  /** The gold that it wants in towers, for each unit of the monsters' toughness. */
  goldPerToughness: number;
  /** It invests in no more income than this. */
  incomeGoal: number;
  /** From this wave on it saves up for strong sends. */
  attacksFromWave: number;
}

const MIXED: readonly TowerKind[] = [
  "cannon",
  "gatling",
  "tesla",
  "frost",
  "sniper",
  "acid",
  "cannon",
  "venom",
  "tesla",
  "beacon",
  "gatling",
  "sniper",
];

export const STYLES: Record<BotLevel, Style> = {
  easy: {
    pauseTicks: 50,
    spotsCompared: 2,
    towers: ["arrow", "cannon", "arrow", "gatling", "frost", "sniper"],
    alarmShare: 0.85,
    goldPerToughness: 200,
    incomeGoal: 70,
    attacksFromWave: Number.POSITIVE_INFINITY,
  },
  normal: {
    pauseTicks: 24,
    spotsCompared: 8,
    towers: MIXED,
    alarmShare: 0.7,
    goldPerToughness: 300,
    incomeGoal: 200,
    attacksFromWave: 18,
  },
  hard: {
    pauseTicks: 10,
    spotsCompared: 40,
    towers: MIXED,
    alarmShare: 0.7,
    goldPerToughness: 250,
    incomeGoal: 600,
    attacksFromWave: 14,
  },
};
