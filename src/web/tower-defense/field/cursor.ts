import * as Phaser from "phaser";
import type { Point } from "../../../engine/geometry.ts";
import { RULES } from "../../../games/tower-defense/content/rules.ts";
import { type TowerKind, tierOf } from "../../../games/tower-defense/content/towers.ts";
import { oval } from "../../kit/figure.ts";
import type { Orders } from "../orders.ts";
import { DEPTHS, type Image, type Stage } from "./stage.ts";
import { baseTexture, headTexture } from "./tower-view.ts";

/** How far from the pointer a tower or a free spot is still taken as meant. A finger covers a lot of a small lane. */
const REACH_PX = { mouse: 12, touch: 64 };

/** The pointer on the player's own lane: the tower about to be built, and the range of the chosen one. */
export class Cursor {
  readonly #range: Image;
  readonly #base: Image;
  readonly #head: Image;
  #pointer: Phaser.Input.Pointer | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly orders: Orders,
  ) {
    const blank = stage.block("#00000000");
    this.#range = stage.image(blank, DEPTHS.range);
    this.#base = stage.image(blank, DEPTHS.effect).setAlpha(0.8);
    this.#head = stage.image(blank, DEPTHS.effect).setAlpha(0.9);
    const { input } = stage.scene;
    const { POINTER_MOVE, POINTER_DOWN, POINTER_UP, POINTER_UP_OUTSIDE, GAME_OUT } = Phaser.Input.Events;
    const follow = (pointer?: Phaser.Input.Pointer): void => {
      this.#pointer = pointer;
    };
    input.on(POINTER_MOVE, follow).on(POINTER_DOWN, follow);
    input.on(GAME_OUT, () => follow()).on(POINTER_UP_OUTSIDE, () => follow());
    // On release, so that a finger can slide the tower into place first.
    input.on(POINTER_UP, (pointer: Phaser.Input.Pointer) => {
      follow(pointer.wasTouch ? undefined : pointer);
      if (pointer.rightButtonReleased()) orders.cancel();
      else orders.pointAt(stage.toLane(pointer), reachOf(pointer), pointer.event.shiftKey);
    });
  }

  update(): void {
    const { orders, stage } = this;
    const kind = orders.placing.value;
    const plan = kind && this.#pointer && orders.plan(kind, stage.toLane(this.#pointer), reachOf(this.#pointer));
    const { chosenTower } = orders;
    orders.isReady.value = true;
    orders.objection.value = plan?.refusal;
    this.#base.setVisible(Boolean(plan));
    this.#head.setVisible(Boolean(plan));
    this.#range.setVisible(Boolean(plan ?? chosenTower));
    if (kind && plan) this.#showPlan(kind, plan.spot, plan.refusal !== undefined);
    else if (chosenTower) this.#showRange(chosenTower, tierOf(chosenTower).rangePx, "#ffffff");
  }

  #showPlan(kind: TowerKind, spot: Point, isRefused: boolean): void {
    const { stage } = this;
    const tint = isRefused ? 0xff6666 : 0xffffff;
    stage
      .place(this.#base, spot)
      .setTexture(baseTexture(stage, kind, 1))
      .setTint(tint);
    stage
      .place(this.#head, spot)
      .setTexture(headTexture(stage, kind, 1))
      .setTint(tint);
    this.#showRange(spot, tierOf({ kind, tier: 1 }).rangePx, isRefused ? "#ff5d5d" : "#b6ffb0");
  }

  #showRange(centre: Point, rangePx: number, color: string): void {
    const band = (radius: number): string =>
      `${oval(0, 0, radius)}M${3 - radius} 0a1 1 0 1 1 ${2 * radius - 6} 0a1 1 0 1 1 ${6 - 2 * radius} 0z`;
    const texture = this.stage.figure(`range ${rangePx} ${color}`, rangePx, () => [
      [`${color}22`, oval(0, 0, rangePx), "flat"],
      [`${color}cc`, band(rangePx) + band(RULES.towerRadiusPx + 8), "flat"],
    ]);
    this.stage.place(this.#range, centre).setTexture(texture);
  }
}

function reachOf(pointer: Phaser.Input.Pointer): number {
  return pointer.wasTouch ? REACH_PX.touch : REACH_PX.mouse;
}
