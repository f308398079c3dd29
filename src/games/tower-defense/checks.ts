// What the commands refuse, from synced fields alone, so that bots and the browser know the answer beforehand.

import { distance, type Point } from "../../engine/geometry.ts";
import { RULES } from "./content/rules.ts";
import { nextTierOf, TOWERS, type TowerKind } from "./content/towers.ts";
import { SENDS, type SendKind } from "./content/waves.ts";
import type { Refusal } from "./refusals.ts";
import type { Road } from "./road.ts";
import type { DuelPlayer, DuelTower } from "./state.ts";

export function spotRefusal(road: Road, towers: Iterable<Point>, spot: Point): Refusal | undefined {
  const { towerRadiusPx: radius, laneWidthPx, laneHeightPx, roadHalfWidthPx } = RULES;
  const { x, y } = spot;
  if (x < radius || y < radius || x > laneWidthPx - radius || y > laneHeightPx - radius) return "off-lane";
  if (road.distanceTo(spot) < roadHalfWidthPx + radius) return "on-road";
  for (const tower of towers) if (distance(tower, spot) < 2 * radius) return "occupied";
  return undefined;
}

export function buildRefusal(player: DuelPlayer, kind: TowerKind): Refusal | undefined {
  if (player.towers.size >= RULES.maxTowers) return "too-many-towers";
  return priceRefusal(player, TOWERS[kind].tiers[0].cost);
}

export function upgradeRefusal(player: DuelPlayer, tower: DuelTower): Refusal | undefined {
  const next = nextTierOf(tower);
  return next ? priceRefusal(player, next.cost) : "max-tier";
}

export function sendRefusal(player: DuelPlayer, kind: SendKind, wave: number): Refusal | undefined {
  const { fromWave, income, cost } = SENDS[kind];
  if (wave < fromWave) return "send-locked";
  if (player.queuedSends >= RULES.maxQueuedSends) return "send-queue-full";
  if (player.income + income < 0) return "income-too-low";
  return priceRefusal(player, cost);
}

/** A share of what was paid, so a starting tower brings nothing but the refund of its upgrades. */
export function refundFor({ paid }: { paid: number }): number {
  return Math.floor((paid * RULES.refundPercent) / 100);
}

function priceRefusal(player: DuelPlayer, cost: number): Refusal | undefined {
  return player.gold < cost ? "not-enough-gold" : undefined;
}
