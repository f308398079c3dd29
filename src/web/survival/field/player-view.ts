import type * as Phaser from "phaser";
import { facingToRadians } from "../../../engine/geometry.ts";
import { type ItemKind, weaponOf } from "../../../games/survival/content/items.ts";
import type { CharacterTypeName } from "../../../games/survival/content/rules.ts";
import type { SurvivalPlayer } from "../../../games/survival/state.ts";
import { t } from "../../kit/text.ts";
import { nameText } from "../../room/outcome-words.ts";
import { GRAVE, PERSON_ART } from "../art/creatures.ts";
import { ITEM_ART } from "../art/items.ts";
import { FIST } from "../art/scenery.ts";
import { sound } from "../sounds.ts";
import { burst, flashArc, floatText } from "./effects.ts";
import { Figure } from "./figure.ts";
import { label, type Sprite, type Stage, sprite, textureOf } from "./stage.ts";

const LEVEL_UP = { en: "Level {level}!", ko: "레벨 {level}!" };
const SWING_MS = 180;

export class PlayerView {
  readonly #figure: Figure;
  readonly #weapon: Sprite;
  readonly #armour: Sprite;
  readonly #name: Phaser.GameObjects.Text;
  #seen: Pick<SurvivalPlayer, "swings" | "level">;
  #swungAtMs = -Infinity;

  constructor(
    private readonly stage: Stage,
    private readonly player: SurvivalPlayer,
  ) {
    this.#figure = new Figure(stage, GRAVE, 125, player, player.hp, 0x7fdc9a);
    this.#weapon = sprite(stage, FIST, 30, player);
    this.#armour = sprite(stage, FIST, 52, player);
    this.#name = label(stage, player === stage.me ? "" : nameText(player), "#dff0ff", 22);
    this.#seen = { swings: player.swings, level: player.level };
  }

  swing(facing: number): void {
    this.#swungAtMs = this.stage.time.now;
    flashArc(this.stage, { ...this.stage.poseOf(this.player), facing }, weaponOf(this.player));
  }

  draw(deltaMs: number): void {
    const { stage, player } = this;
    const pose = stage.poseOf(player);
    const radians = facingToRadians(pose.facing);
    const picture = player.alive ? PERSON_ART[player.characterType as CharacterTypeName] : GRAVE;
    this.#figure.body.setTexture(textureOf(stage, picture)).setFlipX(Math.cos(radians) < 0);
    this.#figure.body.setAlpha(player.connected ? 1 : 0.4);
    this.#figure.move(pose, player.alive ? deltaMs : 0);
    this.#name.setPosition(pose.x, this.#figure.top - 8);
    this.#armour.setVisible(player.alive && player.armour !== "").setPosition(pose.x, pose.y - 20);
    this.#armour.setTexture(textureOf(stage, ITEM_ART[player.armour as ItemKind] ?? FIST)).setDepth(pose.y + 0.1);
    this.#drawWeapon(radians);
    this.#react();
  }

  destroy(): void {
    for (const part of [this.#figure, this.#weapon, this.#armour, this.#name]) part.destroy();
  }

  /** Blades sweep through their arc, and everything else jabs. */
  #drawWeapon(facingRadians: number): void {
    const { stage, player } = this;
    const { x, y } = stage.poseOf(player);
    const { family, halfAngle } = weaponOf(player);
    const progress = Math.min(1, (stage.time.now - this.#swungAtMs) / SWING_MS);
    const sweeps = family === "sword" || family === "axe";
    const side = Math.cos(facingRadians) < 0 ? -1 : 1;
    const sweep = progress < 1 ? facingToRadians(halfAngle) * (2 * progress - 1) : -0.6;
    const radians = facingRadians + (sweeps ? side * sweep : 0);
    const outCm = (family === "fists" ? 36 : 56) + Math.sin(progress * Math.PI) * (family === "bow" ? -14 : 45);
    const sizeCm = family === "fists" ? 28 : 78;
    this.#weapon
      .setTexture(textureOf(stage, ITEM_ART[player.weapon as ItemKind] ?? FIST))
      .setVisible(player.alive)
      .setDisplaySize(sizeCm, sizeCm)
      .setPosition(x + Math.cos(radians) * outCm, y - 22 + Math.sin(radians) * outCm * 0.8)
      .setRotation(radians + Math.PI / 4)
      .setDepth(y + Math.sin(radians) + 0.3);
  }

  #react(): void {
    const { stage, player } = this;
    const pose = stage.poseOf(player);
    const isMe = player === stage.me;
    const change = this.#figure.showHealth(player.hp, player.maxHp);
    if (change !== 0)
      floatText(stage, pose, change > 0 ? `+${change}` : `${change}`, change > 0 ? "#8dffa8" : "#ff7a6e");
    if (change < 0 && isMe) {
      stage.cameras.main.shake(120, 0.004);
      sound("hurt");
    }
    // The player's own swing was drawn when it was asked for.
    if (player.swings !== this.#seen.swings && !isMe) this.swing(player.facing);
    if (player.level > this.#seen.level) {
      floatText(stage, { x: pose.x, y: pose.y - 50 }, t(LEVEL_UP, { level: player.level }), "#ffd166");
      burst(stage, pose, 0xffd166, 20);
      if (isMe) sound("level");
    }
    this.#seen = { swings: player.swings, level: player.level };
  }
}
