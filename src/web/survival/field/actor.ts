import * as Phaser from "phaser";
import type { Point } from "../../../engine/space/geometry.ts";
import type { Figure } from "../../kit/drawing/figure.ts";
import { LABEL_DEPTH } from "../../walking/labels.ts";
import { DEPTH, glow, type Sprite, type Stage, standing } from "./stage.ts";

const FLASH_MS = 110;
const BAR_CM = 70;

/** A body with a shadow and a health bar, which bobs as it walks and flashes when it is hurt. */
export class Actor {
  readonly body: Sprite;
  readonly #shadow: Sprite;
  readonly #bar: [Phaser.GameObjects.Rectangle, Phaser.GameObjects.Rectangle];
  #last: Point;
  #phase = Math.random() * 10;
  #flashUntilMs = 0;

  constructor(
    private readonly stage: Stage,
    figure: Figure,
    readonly sizeCm: number,
    at: Point,
    private hp: number,
    barColor: number,
  ) {
    this.body = standing(stage, figure, sizeCm, at);
    this.#shadow = glow(stage, at, sizeCm * 0.75, 0, 0.3).setDepth(DEPTH.marks);
    const strip = (width: number, height: number, color: number): Phaser.GameObjects.Rectangle =>
      stage.add.rectangle(0, 0, width, height, color).setOrigin(0, 0.5).setDepth(LABEL_DEPTH);
    this.#bar = [strip(BAR_CM + 6, 13, 0x17121f), strip(BAR_CM, 7, barColor)];
    this.#last = { x: at.x, y: at.y };
  }

  /** Just over the head. */
  get top(): number {
    return this.#last.y - this.sizeCm * 0.85;
  }

  /** `swell` puffs the body up, for a monster that is about to strike. */
  move({ x, y }: Point, deltaMs: number, swell = 1): void {
    const isWalking = Math.abs(x - this.#last.x) + Math.abs(y - this.#last.y) > 0.3;
    this.#phase += deltaMs / (isWalking ? 65 : 330);
    const squash = Math.sin(this.#phase) * (isWalking ? 0.055 : 0.025);
    const size = this.sizeCm * swell;
    this.body
      .setPosition(x, y)
      .setDepth(y)
      .setDisplaySize(size * (1 - squash), size * (1 + squash));
    this.body.setRotation(isWalking ? Math.sin(this.#phase / 2) * 0.07 : 0);
    this.body.setTintMode(this.stage.time.now < this.#flashUntilMs ? Phaser.TintModes.FILL : Phaser.TintModes.MULTIPLY);
    this.#shadow.setPosition(x, y + this.sizeCm * 0.08);
    this.#last = { x, y };
  }

  /** Returns how much the health has changed since the last frame. */
  showHealth(hp: number, maxHp: number): number {
    const change = hp - this.hp;
    this.hp = hp;
    if (change < 0) this.#flashUntilMs = this.stage.time.now + FLASH_MS;
    const [back, front] = this.#bar;
    const left = this.#last.x - BAR_CM / 2;
    back.setVisible(hp > 0 && hp < maxHp).setPosition(left - 3, this.top);
    front
      .setVisible(back.visible)
      .setPosition(left, this.top)
      .setScale(hp / maxHp, 1);
    return change;
  }

  destroy(): void {
    for (const part of [this.body, this.#shadow, ...this.#bar]) part.destroy();
  }
}
