import type * as Phaser from "phaser";
import { BARRIER, centreOf, FLOOR, TILE_CM } from "../../engine/grid.ts";
import type { HorrorDoor, HorrorHub, HorrorState } from "../../games/horror/state.ts";
import { bake } from "../kit/playfield.tsx";
import type { FloorPlan } from "../walking/floor-plan.ts";
import { DOOR } from "./figures.ts";
import { FLAGSTONES, FLOORS, paintTile } from "./floor-art.ts";
import { DEPTH, figureTexture, scaleFor } from "./sprites.ts";

const CHUNK_TILES = 5;
const CHUNK_CM = CHUNK_TILES * TILE_CM;
const MAX_CHUNKS = 48;
const HUB_COLOR = 0x7ff0b4;
/** The hinge, as a share of the door's texture. */
const HINGE = 0.11;
const SWING_MS = 180;

interface Leaf {
  image: Phaser.GameObjects.Image;
  column: number;
  row: number;
  shutAngle: number;
  swingAngle: number;
  open: boolean;
}

/** The floor, walls, hub and doors. The floor is painted in chunks as the camera nears, so a map may be any size. */
export class Building {
  readonly #chunks = new Map<string, Phaser.GameObjects.Image>();
  readonly #leaves = new Map<number, Leaf>();
  readonly #rooms: Uint32Array;
  readonly #hubRoom: number | undefined;
  #stage = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly plan: FloorPlan,
    hubs: readonly HorrorHub[],
  ) {
    this.#rooms = numberRooms(plan);
    this.#hubRoom = hubs[0] && this.#rooms[plan.grid.indexOf(hubs[0])];
    for (const hub of hubs) this.#markHub(hub);
    for (const { column, row } of plan.doors) this.#hang(column, row);
  }

  /** A door that is not being sent stays as it was last seen, until a new stage shuts them all. */
  update(state: HorrorState, onSwing: (door: HorrorDoor) => void): void {
    this.#layFloor();
    const isNewStage = state.stage !== this.#stage;
    this.#stage = state.stage;
    if (isNewStage) for (const leaf of this.#leaves.values()) this.#swing(leaf, false);
    state.doors.forEach((door) => {
      const leaf = this.#leaves.get(this.plan.grid.indexOf(door));
      if (!leaf || leaf.open === door.open) return;
      this.#swing(leaf, door.open);
      onSwing(door);
    });
  }

  #swing(leaf: Leaf, open: boolean): void {
    leaf.open = open;
    this.plan.grid.set(leaf.column, leaf.row, open ? FLOOR : BARRIER);
    this.scene.tweens.killTweensOf(leaf.image);
    const rotation = leaf.shutAngle + (open ? leaf.swingAngle : 0);
    this.scene.tweens.add({ targets: leaf.image, rotation, scaleY: scaleFor(open ? 30 : 100), duration: SWING_MS });
  }

  #hang(column: number, row: number): void {
    const { rows, grid, width } = this.plan;
    const isAcross = rows[row]?.[column - 1] !== "." && rows[row]?.[column + 1] !== ".";
    // The second leaf of a double door hangs from the far side.
    const isSecond = (isAcross ? rows[row]?.[column - 1] : rows[row - 1]?.[column]) === "+";
    const shutAngle = (isAcross ? 0 : Math.PI / 2) + (isSecond ? Math.PI : 0);
    const { x, y } = centreOf(column, row);
    const image = this.scene.add
      .image(
        x - (Math.cos(shutAngle) * TILE_CM) / 2,
        y - (Math.sin(shutAngle) * TILE_CM) / 2,
        figureTexture(this.scene, "door", DOOR),
      )
      .setOrigin(HINGE, 0.5)
      .setScale(scaleFor(TILE_CM))
      .setRotation(shutAngle)
      .setDepth(DEPTH.door);
    this.#leaves.set(row * width + column, {
      image,
      column,
      row,
      shutAngle,
      swingAngle: isSecond ? 1.5 : -1.5,
      open: false,
    });
    grid.set(column, row, BARRIER);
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

  #layFloor(): void {
    const { midPoint, displayWidth, displayHeight } = this.scene.cameras.main;
    const span = (middle: number, length: number): number[] =>
      [middle - length / 2 - TILE_CM, middle + length / 2 + TILE_CM].map((cm) => Math.floor(cm / CHUNK_CM));
    const [left = 0, right = 0] = span(midPoint.x, displayWidth);
    const [top = 0, bottom = 0] = span(midPoint.y, displayHeight);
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

  #chunk(x: number, y: number): string {
    const key = `floor ${x} ${y}`;
    if (this.#chunks.has(key)) return key;
    const isWall = (column: number, row: number): boolean => (this.plan.rows[row]?.[column] ?? "#") === "#";
    bake(this.scene, key, CHUNK_CM, CHUNK_CM, (context) => {
      for (let index = 0; index < CHUNK_TILES ** 2; index++) {
        const [across, down] = [index % CHUNK_TILES, Math.floor(index / CHUNK_TILES)];
        const [column, row] = [x * CHUNK_TILES + across, y * CHUNK_TILES + down];
        const room = this.#rooms[row * this.plan.width + column] ?? 0;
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
