// What the commands refuse, from synced fields alone, so that bots and the browser know the answer beforehand.

import { distance, type Point } from "../../engine/space/geometry.ts";
import { nextTierOf, sendOf, tierOf } from "./content/lookup.ts";
import type { DuelTables } from "./content/tables.ts";
import type { Refusal } from "./refusals.ts";
import type { Road } from "./road.ts";
import type { DuelPlayer, DuelTower } from "./state.ts";

export function spotRefusal(
  { rules }: DuelTables,
  road: Road,
  towers: Iterable<Point>,
  spot: Point,
): Refusal | undefined {
  const { towerRadiusPx: radius, laneWidthPx, laneHeightPx, roadHalfWidthPx } = rules;
  const { x, y } = spot;
  if (x < radius || y < radius || x > laneWidthPx - radius || y > laneHeightPx - radius) return "off-lane";
  if (road.distanceTo(spot) < roadHalfWidthPx + radius) return "on-road";
  for (const tower of towers) if (distance(tower, spot) < 2 * radius) return "occupied";
  return undefined;
}

export function buildRefusal(tables: DuelTables, player: DuelPlayer, kind: string): Refusal | undefined {
  if (player.towers.size >= tables.rules.maxTowers) return "too-many-towers";
  return priceRefusal(player, tierOf(tables, { kind, tier: 1 }).cost);
}

export function upgradeRefusal(tables: DuelTables, player: DuelPlayer, tower: DuelTower): Refusal | undefined {
  const next = nextTierOf(tables, tower);
  return next ? priceRefusal(player, next.cost) : "max-tier";
}

export function sendRefusal(tables: DuelTables, player: DuelPlayer, kind: string, wave: number): Refusal | undefined {
  const { fromWave, income, cost } = sendOf(tables, kind);
  if (wave < fromWave) return "send-locked";
  if (player.queuedSends >= tables.rules.maxQueuedSends) return "send-queue-full";
  if (player.income + income < 0) return "income-too-low";
  return priceRefusal(player, cost);
}

/** A share of what was paid, so a starting tower brings nothing but the refund of its upgrades. */
export function refundFor({ rules }: DuelTables, { paid }: { paid: number }): number {
  return Math.floor((paid * rules.refundPercent) / 100);
}

function priceRefusal(player: DuelPlayer, cost: number): Refusal | undefined {
  return player.gold < cost ? "not-enough-gold" : undefined;
}
