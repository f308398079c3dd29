import type * as Phaser from "phaser";

/** Paints a texture once, and returns its key. */
export function bake(
  scene: Phaser.Scene,
  key: string,
  width: number,
  height: number,
  paint: (context: CanvasRenderingContext2D) => void,
): string {
  if (scene.textures.exists(key)) return key;
  const texture = scene.textures.createCanvas(key, width, height) as Phaser.Textures.CanvasTexture;
  paint(texture.context);
  texture.refresh();
  return key;
}
