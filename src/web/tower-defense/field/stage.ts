import type * as Phaser from "phaser";
import type { Point } from "../../../engine/space/geometry.ts";
import type { DuelTables } from "../../../games/tower-defense/content/tables.ts";
import { bake } from "../../kit/drawing/bake.ts";
import { type Figure, INK, paint } from "../../kit/drawing/figure.ts";
import { OUTLINE } from "../art/style.ts";
import { Fit } from "./fit.ts";

export type Image = Phaser.GameObjects.Image;

export const DEPTHS = {
  ground: 0,
  range: 1,
  /** Up to 3, by how far down the screen a tower stands. */
  tower: 2,
  castle: 4,
  monster: 5,
  boss: 6,
  bar: 7,
  effect: 8,
  label: 9,
};

/**
 * Turns a lane's places and pictures into a canvas's.
 * Textures are baked at the size that they are shown at, so they are sharp in the large lane and in the small one.
 */
export class Stage extends Fit {
  readonly width: number;
  readonly height: number;
  readonly transform: DOMMatrix;
  readonly #textures = new Set<string>();

  constructor(
    readonly scene: Phaser.Scene,
    readonly tables: DuelTables,
  ) {
    super(tables.rules, scene.scale);
    const { isUpright, zoom, origin } = this;
    this.width = scene.scale.width;
    this.height = scene.scale.height;
    const axes = isUpright ? [0, zoom, zoom, 0] : [zoom, 0, 0, zoom];
    this.transform = new DOMMatrix([...axes, origin.x, origin.y]);
  }

  /** `liftPx` is up on the screen, whichever way the lane lies. */
  place(image: Image, point: Point, liftPx = 0): Image {
    const { x, y } = this.toBox(point);
    return image.setPosition(x, y - liftPx * this.zoom);
  }

  image(texture: string, depth: number): Image {
    return this.scene.add.image(0, 0, texture).setDepth(depth);
  }

  /** A texture that reaches `radiusPx` from the origin. The figure is asked for only the first time. */
  figure(key: string, radiusPx: number, figure: () => Figure, size = 1): string {
    const side = Math.ceil(2 * radiusPx * size * this.zoom) + 2;
    return this.texture(key, side, side, (context) => {
      context.setTransform(size * this.zoom, 0, 0, size * this.zoom, side / 2, side / 2);
      paint(context, figure(), OUTLINE);
    });
  }

  /** Each text is a texture, so it is for the few that recur. */
  text(text: string, color: string): string {
    const fontPx = Math.ceil(22 * this.zoom);
    const [width, height] = [fontPx * (text.length + 1), fontPx * 2];
    return this.texture(`text ${text} ${color}`, width, height, (context) => {
      const font = `800 ${fontPx}px system-ui, sans-serif`;
      Object.assign(context, { font, textAlign: "center", textBaseline: "middle", lineJoin: "round" });
      Object.assign(context, { fillStyle: color, strokeStyle: INK, lineWidth: fontPx / 4 });
      context.strokeText(text, width / 2, height / 2);
      context.fillText(text, width / 2, height / 2);
    });
  }

  texture(key: string, width: number, height: number, draw: (context: CanvasRenderingContext2D) => void): string {
    this.#textures.add(key);
    return bake(this.scene, key, width, height, draw);
  }

  /** A plain rectangle to stretch into bars and beams. */
  block(color: string): string {
    return this.texture(`block ${color}`, 4, 4, (context) => {
      context.fillStyle = color;
      context.fillRect(0, 0, 4, 4);
    });
  }

  forgetTextures(): void {
    for (const key of this.#textures) this.scene.textures.remove(key);
  }
}
