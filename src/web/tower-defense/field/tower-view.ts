import type { Point } from "../../../engine/space/geometry.ts";
import { TICK_MS } from "../../../engine/time.ts";
import { type KindAndTier, tierOf } from "../../../games/tower-defense/content/lookup.ts";
import type { DuelTower } from "../../../games/tower-defense/state.ts";
import { oval } from "../../kit/drawing/figure.ts";
import { BOOST_MARK, hasTowerArt, type TowerArt, towerArt } from "../art/towers.ts";
import { towerName } from "../facts.ts";
import type { MonsterView } from "./monster-view.ts";
import { DEPTHS, type Image, type Stage } from "./stage.ts";

const RECOIL_MS = 140;
const STUNNED_TINT = 0x6655aa;
const SIZE = 1.1;

/** A tower's body and head, standing or about to be built. */
export class TowerSprite {
  readonly body: Image;
  readonly head: Image;

  constructor(private readonly stage: Stage) {
    const blank = stage.block("#00000000");
    this.body = stage.image(blank, DEPTHS.effect);
    this.head = stage.image(blank, DEPTHS.effect);
  }

  show({ kind, tier }: KindAndTier, spot: Point): TowerArt {
    const { stage } = this;
    const art = towerArt(kind, tier);
    stage.place(this.body, spot).setTexture(stage.figure(`body ${kind} ${tier}`, 66, () => art.body, SIZE));
    stage
      .place(this.head, spot, art.mountPx * SIZE)
      .setTexture(stage.figure(`head ${kind} ${tier}`, 39, () => art.head, SIZE));
    return art;
  }

  tint(color: number): void {
    this.body.setTint(color);
    this.head.setTint(color);
  }
}

export class TowerView {
  tier: number;
  art: TowerArt;
  readonly #sprite: TowerSprite;
  readonly #boostMarks: Image[];
  readonly #name: Image | undefined;
  #targetId = "";
  #sinceShotMs = RECOIL_MS;

  constructor(
    private readonly stage: Stage,
    readonly tower: DuelTower,
  ) {
    this.#sprite = new TowerSprite(stage);
    this.tier = tower.tier;
    this.art = this.#sprite.show(tower, tower);
    const { body, head } = this.#sprite;
    const depth = DEPTHS.tower + body.y / stage.height;
    body.setDepth(depth);
    head.setDepth(depth).setRotation(stage.angle(tower, { x: 0, y: tower.y }));

    const glow = stage.figure("boost glow", 42, () => [
      ["#ffe27a44", oval(0, 0, 38, 17), "flat"],
      ["#ffe27a", oval(0, 0, 38, 17), 3],
    ]);
    const mark = stage.place(
      stage.image(
        stage.figure("boost mark", 15, () => BOOST_MARK),
        DEPTHS.castle,
      ),
      tower,
      -10,
    );
    mark.x -= 30 * stage.zoom;
    this.#boostMarks = [stage.place(stage.image(glow, DEPTHS.range), tower, -17), mark];
    if (hasTowerArt(tower.kind)) return;
    this.#name = stage.place(
      stage.image(stage.text(towerName(stage.tables, tower.kind), "#ffffff"), DEPTHS.bar),
      tower,
      -42,
    );
  }

  /** Where its shots start. */
  get muzzle(): Point {
    return this.stage.above(this.tower, this.art.mountPx * SIZE);
  }

  showTier(): void {
    this.tier = this.tower.tier;
    this.art = this.#sprite.show(this.tower, this.tower);
  }

  showBoost(isBoosted: boolean): void {
    for (const image of this.#boostMarks) image.setVisible(isBoosted);
  }

  /** Whether it fires in this frame: at once at a new target, and then once a cooldown. */
  update(target: MonsterView | undefined, deltaMs: number): boolean {
    const { tower, stage } = this;
    const { head } = this.#sprite;
    this.#sinceShotMs += deltaMs;
    if (this.art.spins) head.rotation += deltaMs / 1500;
    else if (target) head.setRotation(stage.angle(this.muzzle, target));
    head.setScale(1 - 0.18 * Math.max(0, 1 - this.#sinceShotMs / RECOIL_MS), 1);
    this.#sprite.tint(tower.stunned ? STUNNED_TINT : 0xffffff);

    if (!target) return false;
    const cooldownMs = tierOf(stage.tables, tower).cooldownTicks * TICK_MS;
    const isDue = tower.targetId !== this.#targetId || this.#sinceShotMs >= cooldownMs;
    this.#targetId = tower.targetId;
    if (isDue) this.#sinceShotMs = 0;
    return isDue;
  }

  destroy(): void {
    for (const image of [this.#sprite.body, this.#sprite.head, ...this.#boostMarks, this.#name]) image?.destroy();
  }
}
