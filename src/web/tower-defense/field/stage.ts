import type * as Phaser from "phaser";
import type { Point } from "../../../engine/geometry.ts";
import { RULES } from "../../../games/tower-defense/content/rules.ts";
import { bake } from "../../kit/playfield.tsx";
import { type Figure, paint } from "../art/figure.ts";

export type Image = Phaser.GameObjects.Image;

export const DEPTHS = { ground: 0, range: 1, tower: 2, head: 3, castle: 4, monster: 5, bar: 6, effect: 7, label: 8 };

/** Room for the portal and the castle, which stand on the lane's two ends. */
const END_MARGIN_PX = 44;
const SIDE_MARGIN_PX = 6;

/**
 * Fits a lane into a canvas, from top to bottom if the canvas is upright.
 * Textures are baked at the size that they are shown at, so they are sharp in the large lane and in the small one.
 */
export class Stage {
  readonly width: number;
  readonly height: number;
  readonly isUpright: boolean;
  /** Canvas pixels to a lane pixel. */
  readonly zoom: number;
  readonly transform: DOMMatrix;
  readonly #origin: Point;
  readonly #textures = new Set<string>();

  constructor(readonly scene: Phaser.Scene) {
    const { width, height } = scene.scale;
    const { laneWidthPx, laneHeightPx } = RULES;
    this.width = width;
    this.height = height;
    this.isUpright = height > width;
    const zoom = Math.min(
      Math.max(width, height) / (laneWidthPx + 2 * END_MARGIN_PX),
      Math.min(width, height) / (laneHeightPx + 2 * SIDE_MARGIN_PX),
    );
    this.zoom = zoom;
    const size = this.#turned(laneWidthPx * zoom, laneHeightPx * zoom);
    this.#origin = { x: (width - size.x) / 2, y: (height - size.y) / 2 };
    const axes = this.isUpright ? [0, zoom, zoom, 0] : [zoom, 0, 0, zoom];
    this.transform = new DOMMatrix([...axes, this.#origin.x, this.#origin.y]);
  }

  toCanvas(point: Point): Point {
    const { x, y } = this.#turned(point.x * this.zoom, point.y * this.zoom);
    return { x: x + this.#origin.x, y: y + this.#origin.y };
  }

  toLane({ x, y }: Point): Point {
    return this.#turned((x - this.#origin.x) / this.zoom, (y - this.#origin.y) / this.zoom);
  }

  /** On the canvas, between two points of the lane. */
  angle(from: Point, to: Point): number {
    const { x, y } = this.#turned(to.x - from.x, to.y - from.y);
    return Math.atan2(y, x);
  }

  /** `liftPx` is up on the screen, whichever way the lane lies. */
  place(image: Image, point: Point, liftPx = 0): Image {
    const { x, y } = this.toCanvas(point);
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
      paint(context, figure());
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

  #turned(x: number, y: number): Point {
    return this.isUpright ? { x: y, y: x } : { x, y };
  }
}
