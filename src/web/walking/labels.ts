import type * as Phaser from "phaser";
import type { Point } from "../../engine/space/geometry.ts";
import { INK } from "../kit/drawing/figure.ts";

/** Above whatever a game draws, its darkness too. */
export const LABEL_DEPTH = 1_000_000;
/** Larger words stay longer. */
const FLOAT_MS_PER_CM = 30;

export function label(scene: Phaser.Scene, words: string, color: string, sizeCm: number): Phaser.GameObjects.Text {
  const style = { font: `bold ${sizeCm}px system-ui, sans-serif`, color, stroke: INK, strokeThickness: 6 };
  return scene.add.text(0, 0, words, style).setOrigin(0.5).setDepth(LABEL_DEPTH);
}

/** Words that rise from a body and fade. They start a little to one side, so that two at once can both be read. */
export function floatLabel(scene: Phaser.Scene, { x, y }: Point, words: string, color: string, sizeCm = 32): void {
  const text = label(scene, words, color, sizeCm).setPosition(x + (Math.random() - 0.5) * 40, y - 100);
  scene.tweens.add({
    targets: text,
    y: y - 190,
    alpha: { value: 0, ease: "Cubic.In" },
    ease: "Cubic.Out",
    duration: sizeCm * FLOAT_MS_PER_CM,
    onComplete: () => text.destroy(),
  });
}
