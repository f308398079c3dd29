import type { Point } from "../../engine/geometry.ts";
import { type Effect, type Targeting, type Tier, TOWERS, type TowerKind, tierOf } from "./content/towers.ts";
import type { Monster } from "./monster.ts";
import { DuelTower } from "./state.ts";

/** A tower as the fight needs it. Clients get `synced`. */
export class Tower {
  readonly synced: DuelTower;
  readonly effect: Effect;
  readonly x: number;
  readonly y: number;
  stats: Tier;
  targeting: Targeting = "first";
  /** What auras multiply its damage by. */
  boost = 1;
  target: Monster | undefined;
  /** Shots in a row at the present target. */
  streak = 0;
  readyTick = 0;
  rethinkTick = 0;
  isStunned = false;

  constructor(
    readonly id: string,
    kind: TowerKind,
    { x, y }: Point,
  ) {
    this.synced = new DuelTower({ kind, x, y });
    this.effect = TOWERS[kind].effect;
    this.x = x;
    this.y = y;
    this.stats = tierOf(this.synced);
  }

  aimAt(target: Monster | undefined): void {
    if (target === this.target) return;
    this.target = target;
    this.streak = 0;
    this.synced.targetId = target?.id ?? "";
  }

  stun(untilTick: number): void {
    this.readyTick = Math.max(this.readyTick, untilTick);
    this.synced.stunned = this.isStunned = true;
    this.aimAt(undefined);
  }
}
