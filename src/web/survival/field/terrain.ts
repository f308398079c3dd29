import * as Phaser from "phaser";
import { clamp, type Point } from "../../../engine/geometry.ts";
import { centreOf, TILE_CM, tileOf, WALL } from "../../../engine/grid.ts";
import type { Figure } from "../../kit/figure.ts";
import { Mirror } from "../../kit/mirror.ts";
import { BIOMES, type Biome } from "../art/scenery.ts";
import { DEPTH, glow, type Sprite, type Stage, sprite, standing } from "./stage.ts";

const MARGIN_TILES = 2;
const SMALLEST_BIOME_CM = 1500;
const { IntegerToColor, Interpolate } = Phaser.Display.Color;

/** The same number from 0 to 1 for a tile every time, so that the scenery stays put. */
function noise(column: number, row: number, salt: number): number {
  const wave = Math.sin(column * 127.1 + row * 311.7 + salt * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Trees, rocks and grass, for the tiles on screen only, so that the size of the map costs nothing. */
export class Terrain {
  readonly #tiles: Mirror<Point, { destroy(): void }>;
  #window = "";

  constructor(private readonly stage: Stage) {
    this.#tiles = new Mirror((tile) => {
      const sprites = this.#dress(tile);
      return {
        destroy() {
          for (const each of sprites) each.destroy();
        },
      };
    });
  }

  draw(): void {
    const { x, y, width, height } = this.stage.viewport;
    const [left, top] = [tileOf(x - width / 2) - MARGIN_TILES, tileOf(y - height / 2) - MARGIN_TILES];
    const [right, bottom] = [tileOf(x + width / 2) + MARGIN_TILES, tileOf(y + height / 2) + MARGIN_TILES];
    const window = [left, top, right, bottom].join();
    if (window === this.#window) return;
    this.#window = window;
    const tiles = new Map<string, Point>();
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) tiles.set(`${column},${row}`, centreOf(column, row));
    }
    this.#tiles.sync(tiles);
    this.#tintGround({ x, y });
  }

  #tintGround(at: Point): void {
    const wildness = this.#wildnessAt(at);
    const groundOf = (index: number): Phaser.Display.Color => IntegerToColor((BIOMES[index] as Biome).ground);
    const [inner, outer] = [groundOf(Math.floor(wildness)), groundOf(Math.ceil(wildness))];
    this.stage.cameras.main.setBackgroundColor(Interpolate.ColorWithColor(inner, outer, 1, wildness % 1));
  }

  /** An index into the biomes, with a fraction. Distance is in steps along the axes, as it is for the rings. */
  #wildnessAt(point: Point): number {
    const { coreX, coreY, lairX, lairY } = this.stage.state;
    const fromCore = ({ x, y }: Point): number => Math.abs(x - coreX) + Math.abs(y - coreY);
    const biomeCm = Math.max(SMALLEST_BIOME_CM, fromCore({ x: lairX, y: lairY }) / (BIOMES.length + 0.3));
    return clamp(fromCore(point) / biomeCm - 1, 0, BIOMES.length - 1);
  }

  #dress(tile: Point): Sprite[] {
    const { stage } = this;
    const [column, row] = [tileOf(tile.x), tileOf(tile.y)];
    const roll = (salt: number): number => noise(column, row, salt);
    const pick = (figures: Figure[], share: number): Figure => figures[Math.floor(share * figures.length)] ?? [];
    const biome = BIOMES[Math.floor(this.#wildnessAt(tile) + roll(0) * 0.999)] as Biome;
    if (stage.plan.grid.at(column, row) === WALL) {
      const grove = 0.75 * noise(column >> 2, row >> 2, 1) + 0.25 * roll(1);
      const foot = { x: tile.x + (roll(3) - 0.5) * 20, y: tile.y + 14 + roll(4) * 16 };
      return [
        glow(stage, foot, 170, 0, 0.25),
        standing(stage, pick(biome.solids, grove), 145 + 35 * roll(2), foot).setFlipX(roll(5) < 0.5),
      ];
    }
    const spot = { x: tile.x + (roll(3) - 0.5) * TILE_CM, y: tile.y + (roll(4) - 0.5) * TILE_CM };
    if (roll(5) < 0.06) return [glow(stage, spot, 420, roll(6) < 0.5 ? 0 : 0xffffaa, 0.07)];
    return roll(5) < 0.42 ? [sprite(stage, pick(biome.specks, roll(6)), 70, spot).setDepth(DEPTH.ground)] : [];
  }
}
