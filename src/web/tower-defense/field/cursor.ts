import type { Point } from "../../../engine/space/geometry.ts";
import { tierOf } from "../../../games/tower-defense/content/lookup.ts";
import type { DuelPlayer } from "../../../games/tower-defense/state.ts";
import { oval } from "../../kit/drawing/figure.ts";
import type { Orders } from "../orders.ts";
import { DEPTHS, type Image, type Stage } from "./stage.ts";
import { TowerSprite } from "./tower-view.ts";

/** In one player's lane: the tower about to be built there, or the range of the chosen one. */
export class Cursor {
  readonly #range: Image;
  readonly #planned: TowerSprite;

  constructor(
    private readonly stage: Stage,
    private readonly orders: Orders,
    private readonly player: DuelPlayer,
  ) {
    this.#range = stage.image(stage.block("#00000000"), DEPTHS.range);
    this.#planned = new TowerSprite(stage);
  }

  update(): void {
    const { orders, player } = this;
    const plan = player === orders.me ? orders.plan() : undefined;
    const chosen = player.towers.get(orders.chosenId.value);
    for (const image of [this.#planned.body, this.#planned.head]) image.setAlpha(plan ? 0.85 : 0);
    this.#range.setVisible(Boolean(plan ?? chosen));
    if (plan) {
      const tower = { kind: plan.kind, tier: 1 };
      this.#planned.show(tower, plan.spot);
      this.#planned.tint(plan.refusal ? 0xff6666 : 0xffffff);
      this.#showRange(plan.spot, tierOf(orders.tables, tower).rangePx, plan.refusal ? "#ff5d5d" : "#b6ffb0");
    } else if (chosen) this.#showRange(chosen, tierOf(orders.tables, chosen).rangePx, "#ffffff");
  }

  #showRange(centre: Point, rangePx: number, color: string): void {
    const texture = this.stage.figure(`range ${rangePx} ${color}`, Math.max(rangePx, 40) + 2, () => [
      [`${color}22`, oval(0, 0, rangePx), "flat"],
      [`${color}cc`, oval(0, 0, rangePx) + oval(0, 17, 35, 15), 3],
    ]);
    this.stage.place(this.#range, centre).setTexture(texture);
  }
}
