import type * as Phaser from "phaser";
import { bake } from "../kit/playfield.tsx";
import { type Figure, paint } from "./figures.ts";

export const DEPTH = { floor: 0, hub: 1, door: 2, darkness: 3, loot: 4, body: 5, ghost: 6, label: 7 };

const TEXTURE_PX = 192;
/** A figure's box is 100 wide, and the rest is room for its glow. */
const BOX = 128;

export function figureTexture(scene: Phaser.Scene, key: string, figure: Figure, glow?: string): string {
  return bake(scene, key, TEXTURE_PX, TEXTURE_PX, (context) => {
    context.translate(TEXTURE_PX / 2, TEXTURE_PX / 2);
    context.scale(TEXTURE_PX / BOX, TEXTURE_PX / BOX);
    Object.assign(context, { shadowColor: glow ?? "transparent", shadowBlur: 16 });
    paint(context, figure);
    context.shadowColor = "transparent";
    paint(context, figure);
  });
}

/** The scale at which a figure's box is this wide in the world. */
export function scaleFor(widthCm: number): number {
  return (widthCm / 100) * (BOX / TEXTURE_PX);
}

export function label(scene: Phaser.Scene, words: string, color: string, sizeCm: number): Phaser.GameObjects.Text {
  const style = { font: `700 ${sizeCm}px system-ui, sans-serif`, color, stroke: "#05070c", strokeThickness: 6 };
  return scene.add.text(0, 0, words, style).setOrigin(0.5).setDepth(DEPTH.label);
}

/** Words that rise from a spot and fade. */
export function floatWords(
  scene: Phaser.Scene,
  { x, y }: { x: number; y: number },
  words: string,
  color: string,
): void {
  const text = label(scene, words, color, 44).setPosition(x, y - 70);
  scene.tweens.add({
    targets: text,
    y: y - 190,
    alpha: 0,
    duration: 1400,
    ease: "Quad.In",
    onComplete: () => text.destroy(),
  });
}
