import type * as Phaser from "phaser";
import type { Point } from "../../../engine/geometry.ts";
import type { SurvivalState } from "../../../games/survival/state.ts";
import { watchedBy } from "../../../games/survival/view.ts";
import { bake } from "../../kit/playfield.tsx";
import type { WalkingScene } from "../../walking/walking-scene.ts";
import { OUTLINE, type Picture, paint } from "../art/picture.ts";

export type Stage = WalkingScene<SurvivalState>;
export type Sprite = Phaser.GameObjects.Image;

/** Whatever stands is drawn at the depth of its `y`, between these. */
export const DEPTH = { ground: -3000, marks: -2000, night: 100_000, labels: 100_001 };

const TEXTURE_PX = 128;
const keys = new Map<Picture, string>();

export function textureOf(scene: Phaser.Scene, picture: Picture): string {
  const key = keys.get(picture) ?? `picture-${keys.size}`;
  keys.set(picture, key);
  return bake(scene, key, TEXTURE_PX, TEXTURE_PX, (context) => {
    context.scale(TEXTURE_PX / 100, TEXTURE_PX / 100);
    paint(context, picture);
  });
}

export function sprite(scene: Phaser.Scene, picture: Picture, sizeCm: number, { x, y }: Point): Sprite {
  return scene.add.image(x, y, textureOf(scene, picture)).setDisplaySize(sizeCm, sizeCm).setDepth(y);
}

/** A sprite whose feet are on the point. */
export function standing(scene: Phaser.Scene, picture: Picture, sizeCm: number, at: Point): Sprite {
  return sprite(scene, picture, sizeCm, at).setOrigin(0.5, 0.82);
}

/** A soft round patch of colour on the ground. */
export function glow(scene: Phaser.Scene, { x, y }: Point, widthCm: number, color: number, alpha: number): Sprite {
  const key = bake(scene, "glow", 64, 64, (context) => paintGlow(context, { x: 32, y: 32 }, 32));
  const image = scene.add.image(x, y, key).setDisplaySize(widthCm, widthCm * 0.6);
  return image.setTint(color).setAlpha(alpha).setDepth(DEPTH.ground);
}

export function paintGlow(context: CanvasRenderingContext2D, { x, y }: Point, radius: number): void {
  const gradient = context.createRadialGradient(x, y, radius * 0.45, x, y, radius);
  gradient.addColorStop(0, "#fff");
  gradient.addColorStop(1, "#fff0");
  context.fillStyle = gradient;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

export function label(scene: Phaser.Scene, text: string, color: string, sizeCm: number): Phaser.GameObjects.Text {
  const style = { font: `bold ${sizeCm}px system-ui, sans-serif`, color, stroke: OUTLINE.color, strokeThickness: 6 };
  return scene.add.text(0, 0, text, style).setOrigin(0.5, 1).setDepth(DEPTH.labels);
}

/** The middle and size of what is on screen in this frame. The camera's own `worldView` is a frame behind. */
export function viewOf(stage: Stage): Point & { width: number; height: number } {
  const { displayWidth: width, displayHeight: height } = stage.cameras.main;
  const { x, y } = stage.poseOf(watchedBy(stage.state, stage.me));
  return { x, y, width, height };
}
