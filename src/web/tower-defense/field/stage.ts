import type * as Phaser from "phaser";
import type { Point } from "../../../engine/geometry.ts";
import { bake } from "../../kit/bake.ts";
import { type Figure, paint } from "../../kit/figure.ts";
import { OUTLINE } from "../art/style.ts";
import { fitLane } from "./fit.ts";

export type Image = Phaser.GameObjects.Image;

export const DEPTHS = {
  ground: 0,
  range: 1,
  tower: 2,
  head: 3,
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
export class Stage {
  readonly width: number;
  readonly height: number;
  /** Canvas pixels to a lane pixel. */
  readonly zoom: number;
  readonly transform: DOMMatrix;
  readonly #isUpright: boolean;
  readonly #origin: Point;
  readonly #textures = new Set<string>();

  constructor(readonly scene: Phaser.Scene) {
    const { width, height } = scene.scale;
    const { isUpright, zoom, origin } = fitLane(width, height);
    this.width = width;
    this.height = height;
    this.zoom = zoom;
    this.#isUpright = isUpright;
    this.#origin = origin;
    const axes = isUpright ? [0, zoom, zoom, 0] : [zoom, 0, 0, zoom];
    this.transform = new DOMMatrix([...axes, origin.x, origin.y]);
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
      paint(context, figure(), OUTLINE);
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
    return this.#isUpright ? { x: y, y: x } : { x, y };
  }
}
