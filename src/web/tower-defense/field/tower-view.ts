import { TICK_MS } from "../../../engine/time.ts";
import { type TowerKind, tierOf } from "../../../games/tower-defense/content/towers.ts";
import type { DuelTower } from "../../../games/tower-defense/state.ts";
import { ROUND_HEADS, TOWER_HEADS, towerBase } from "../art/towers.ts";
import type { MonsterView } from "./monster-view.ts";
import { DEPTHS, type Image, type Stage } from "./stage.ts";

const RECOIL_MS = 140;
const STUNNED_TINT = 0x6655aa;

export function baseTexture(stage: Stage, kind: TowerKind, tier: number): string {
  return stage.figure(`base ${kind} ${tier}`, 34, () => towerBase(kind, tier));
}

export function headTexture(stage: Stage, kind: TowerKind, tier: number): string {
  return stage.figure(`head ${kind} ${tier}`, 36, () => TOWER_HEADS[kind], 0.88 + 0.12 * tier);
}

export class TowerView {
  tier: number;
  readonly #base: Image;
  readonly #head: Image;
  #targetId = "";
  #sinceShotMs = RECOIL_MS;

  constructor(
    private readonly stage: Stage,
    readonly tower: DuelTower,
  ) {
    this.tier = tower.tier;
    this.#base = stage.place(stage.image(baseTexture(stage, tower.kind, tower.tier), DEPTHS.tower), tower);
    this.#head = stage.place(stage.image(headTexture(stage, tower.kind, tower.tier), DEPTHS.head), tower);
    this.#head.setRotation(stage.angle(tower, { x: 0, y: tower.y }));
  }

  showTier(): void {
    this.tier = this.tower.tier;
    this.#base.setTexture(baseTexture(this.stage, this.tower.kind, this.tier));
    this.#head.setTexture(headTexture(this.stage, this.tower.kind, this.tier));
  }

  /** Whether it fires in this frame: at once at a new target, and then once a cooldown. */
  update(target: MonsterView | undefined, deltaMs: number): boolean {
    const { tower, stage } = this;
    this.#sinceShotMs += deltaMs;
    if (ROUND_HEADS.includes(tower.kind)) this.#head.rotation += deltaMs / 1500;
    else if (target) this.#head.setRotation(stage.angle(tower, target));
    this.#head.setScale(1 - 0.18 * Math.max(0, 1 - this.#sinceShotMs / RECOIL_MS), 1);
    this.#head.setTint(tower.stunned ? STUNNED_TINT : 0xffffff);
    this.#base.setTint(tower.stunned ? STUNNED_TINT : 0xffffff);

    if (!target) return false;
    const isDue = tower.targetId !== this.#targetId || this.#sinceShotMs >= tierOf(tower).cooldownTicks * TICK_MS;
    this.#targetId = tower.targetId;
    if (isDue) this.#sinceShotMs = 0;
    return isDue;
  }

  destroy(): void {
    this.#base.destroy();
    this.#head.destroy();
  }
}
