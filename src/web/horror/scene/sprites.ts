import type * as Phaser from "phaser";
import { bake } from "../../kit/drawing/bake.ts";
import { type Figure, paint } from "../../kit/drawing/figure.ts";

export const DEPTH = { floor: 0, hub: 1, door: 2, darkness: 3, loot: 4, body: 5, ghost: 6 };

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
