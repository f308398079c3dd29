// Reads a game's tables. A kind that gets here has passed a command's schema or the check of the tables, so it has a row.

import { isWithin, type Point } from "../../../engine/space/geometry.ts";
import type { MonsterType } from "./monsters.ts";
import type { DuelTables } from "./tables.ts";
import type { Tier, TowerType } from "./towers.ts";
import type { Send, Wave } from "./waves.ts";

export interface KindAndTier {
  kind: string;
  tier: number;
}

export function towerType({ towers }: DuelTables, kind: string): TowerType {
  return towers[kind] as TowerType;
}

export function monsterType({ monsters }: DuelTables, kind: string): MonsterType {
  return monsters[kind] as MonsterType;
}

export function sendOf({ sends }: DuelTables, kind: string): Send {
  return sends[kind] as Send;
}

export function tierOf(tables: DuelTables, { kind, tier }: KindAndTier): Tier {
  return towerType(tables, kind).tiers[tier - 1] as Tier;
}

/** Nothing for a tower at its last tier. */
export function nextTierOf(tables: DuelTables, { kind, tier }: KindAndTier): Tier | undefined {
  return towerType(tables, kind).tiers[tier];
}

/** What the best aura in range adds to a tower's damage. */
export function boostPercent(
  tables: DuelTables,
  towers: Iterable<KindAndTier & Point>,
  tower: { kind: string } & Point,
): number {
  const isAura = ({ kind }: { kind: string }): boolean => towerType(tables, kind).effect === "aura";
  if (isAura(tower)) return 0;
  let best = 0;
  for (const other of towers) {
    const { rangePx, power } = tierOf(tables, other);
    if (isAura(other) && isWithin(other, tower, rangePx)) best = Math.max(best, power);
  }
  return best;
}

export function waveAt({ waves }: DuelTables, wave: number): Wave {
  return waves[(wave - 1) % waves.length] as Wave;
}

/** What health is multiplied by. A loop, because `**` may round differently from one engine to the next. */
export function toughnessAt({ growthPercent }: DuelTables, wave: number, origin: "wave" | "sent"): number {
  let toughness = 1;
  for (let passed = 1; passed < wave; passed++) toughness *= 1 + growthPercent[origin] / 100;
  return toughness;
}
