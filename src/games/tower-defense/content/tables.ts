import { HEALTH_STEPS, MARKS } from "../state.ts";
import { ABILITIES, MONSTERS, type MonsterType } from "./monsters.ts";
import { RULES } from "./rules.ts";
import { EFFECTS, TOWERS, type TowerType } from "./towers.ts";
import { GROWTH_PERCENT, SENDS, type Send, WAVES, type Wave } from "./waves.ts";

type Numbers<Table> = Record<keyof Table, number>;

export type Rules = Numbers<typeof RULES> & { healthSteps: number };

/** Every figure of one game of tower defense, as plain JSON. The rules, the bots and the screen read no other. */
export interface DuelTables {
  rules: Rules;
  towers: Record<string, TowerType>;
  effects: Numbers<typeof EFFECTS>;
  monsters: Record<string, MonsterType>;
  abilities: Numbers<typeof ABILITIES>;
  marks: Numbers<typeof MARKS>;
  waves: readonly Wave[];
  growthPercent: Numbers<typeof GROWTH_PERCENT>;
  sends: Record<string, Send>;
}

export const SHIPPED_TABLES: DuelTables = {
  rules: { ...RULES, healthSteps: HEALTH_STEPS },
  towers: TOWERS,
  effects: EFFECTS,
  monsters: MONSTERS,
  abilities: ABILITIES,
  marks: MARKS,
  waves: WAVES,
  growthPercent: GROWTH_PERCENT,
  sends: SENDS,
};
