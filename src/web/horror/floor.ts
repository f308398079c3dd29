import type * as Phaser from "phaser";
import { TILE_CM } from "../../engine/grid.ts";
import type { HorrorHub, HorrorState } from "../../games/horror/state.ts";
import { bake } from "../kit/bake.ts";
import type { FloorPlan } from "../walking/floor-plan.ts";
import type { WalkingScene } from "../walking/walking-scene.ts";
import { FLAGSTONES, FLOORS, paintTile } from "./floor-art.ts";
import { DEPTH } from "./sprites.ts";

const CHUNK_TILES = 5;
const CHUNK_CM = CHUNK_TILES * TILE_CM;
const MAX_CHUNKS = 48;
const HUB_COLOR = 0x7ff0b4;

/** The floor, walls and hub. They are painted in chunks as the camera nears, so a map may be any size. */
export class Floor {
  readonly #chunks = new Map<string, Phaser.GameObjects.Image>();
  readonly #rooms: Uint32Array;
  readonly #hubRoom: number | undefined;

  constructor(private readonly scene: WalkingScene<HorrorState>) {
    const { plan, state } = scene;
    this.#rooms = numberRooms(plan);
    this.#hubRoom = state.hubs[0] && this.#rooms[plan.grid.indexOf(state.hubs[0])];
    for (const hub of state.hubs) this.#markHub(hub);
  }

  draw(): void {
    const view = this.scene.viewport;
    const span = (middle: number, length: number): number[] =>
      [middle - length / 2 - TILE_CM, middle + length / 2 + TILE_CM].map((cm) => Math.floor(cm / CHUNK_CM));
    const [left = 0, right = 0] = span(view.x, view.width);
    const [top = 0, bottom = 0] = span(view.y, view.height);
    const wanted = new Set<string>();
    for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) wanted.add(this.#chunk(x, y));
    for (const [key, image] of this.#chunks) {
      image.setVisible(wanted.has(key));
      if (image.visible || this.#chunks.size <= MAX_CHUNKS) continue;
      this.#chunks.delete(key);
      image.destroy();
      this.scene.textures.remove(key);
    }
  }

  #markHub({ x, y, width, height, radius }: HorrorHub): void {
    for (const [insetCm, fillAlpha, lineCm] of [
      [0, 0.13, 6],
      [22, 0, 2],
    ] as const) {
      const shape =
        radius > 0
          ? this.scene.add.circle(x, y, radius - insetCm)
          : this.scene.add.rectangle(x, y, width - 2 * insetCm, height - 2 * insetCm);
      if (fillAlpha > 0) shape.setFillStyle(HUB_COLOR, fillAlpha);
      shape.setStrokeStyle(lineCm, HUB_COLOR, 0.8).setDepth(DEPTH.hub);
    }
  }

  #chunk(x: number, y: number): string {
    const key = `floor ${x} ${y}`;
    if (this.#chunks.has(key)) return key;
    const isWall = (column: number, row: number): boolean => (this.scene.plan.rows[row]?.[column] ?? "#") === "#";
    bake(this.scene, key, CHUNK_CM, CHUNK_CM, (context) => {
      for (let index = 0; index < CHUNK_TILES ** 2; index++) {
        const [across, down] = [index % CHUNK_TILES, Math.floor(index / CHUNK_TILES)];
        const [column, row] = [x * CHUNK_TILES + across, y * CHUNK_TILES + down];
        const room = this.#rooms[row * this.scene.plan.width + column] ?? 0;
        const floor = room === 0 || room === this.#hubRoom ? FLAGSTONES : FLOORS[room % FLOORS.length];
        context.setTransform(1, 0, 0, 1, across * TILE_CM, down * TILE_CM);
        paintTile(context, column, row, isWall(column, row) ? undefined : floor, isWall);
      }
    });
    // A centimetre of overlap hides the seams.
    const image = this.scene.add.image(x * CHUNK_CM, y * CHUNK_CM, key).setOrigin(0);
    this.#chunks.set(key, image.setDisplaySize(CHUNK_CM + 1, CHUNK_CM + 1).setDepth(DEPTH.floor));
    return key;
  }
}

/** Gives the floor between walls and doors one number a room, from 1 up. */
function numberRooms({ width, height, rows }: FloorPlan): Uint32Array {
  const rooms = new Uint32Array(width * height);
  const symbols = rows.join("");
  let count = 0;
  for (let first = 0; first < rooms.length; first++) {
    if (symbols[first] !== "." || rooms[first]) continue;
    rooms[first] = ++count;
    const tiles = [first];
    for (const tile of tiles) {
      for (const next of [
        tile - width,
        tile + width,
        tile % width ? tile - 1 : -1,
        (tile + 1) % width ? tile + 1 : -1,
      ]) {
        if (symbols[next] !== "." || rooms[next]) continue;
        rooms[next] = count;
        tiles.push(next);
      }
    }
  }
  return rooms;
}
