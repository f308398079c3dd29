import { Random } from "../../../engine/random.ts";
import { isWithin, type Point } from "../../../engine/space/geometry.ts";
import { DIRECTIONS, type Grid, tileCentre, tileOf } from "../../../engine/space/grid.ts";
import { type GameMap, type Mark, marksOf } from "../../../engine/space/map.ts";
import type { FlowField } from "../../../engine/space/paths.ts";
import { isInHub, type Zone } from "./hub.ts";
import { ROOM_KINDS, type RoomKind, RoomPlan, SIDES } from "./rooms.ts";

/** None of it is solid, so the plan stays as its author drew it and as `/api/maps` serves it. */
export interface Furnishing {
  rooms: (Point & { kind: RoomKind })[];
  /** By tile. */
  hidingPlaces: Map<number, Point>;
}

interface Room extends Point {
  tiles: Point[];
  named?: unknown;
}

/** Both lists are in every player's first state. On a larger map, those nearest to the hub count. */
const MAX_ROOMS = 96;
const MAX_HIDING_PLACES = 128;
const LEAST_ROOM_TILES = 9;
const TILES_PER_HIDING_PLACE = 70;
const MAX_TILES_SEARCHED = 4000;
const APART_CM = 500;
const SMALL_ROOM_TILES = 16;
const SMALL_KINDS: RoomKind[] = ["storeroom", "cell", "bedroom"];
const LARGE_KINDS: RoomKind[] = [
  "library",
  "dining",
  "bedroom",
  "kitchen",
  "chapel",
  "parlour",
  "storeroom",
  "ballroom",
];

/** Follows the map's marks, and makes up the rest from the plan alone. `floor` is nearest to the hub first. */
export function furnish(map: GameMap, zones: Zone[], homeward: FlowField, floor: Point[]): Furnishing {
  const { grid, marks } = map;
  const plan = new RoomPlan(grid, marks.door);
  const rooms = findRooms(map, plan, floor);
  const random = new Random(floor.length);
  const kinds = random.shuffled(LARGE_KINDS);
  let dealt = 0;
  const guessKind = ({ tiles }: Room): RoomKind => {
    if (tiles.some((tile) => isInHub(zones, tile))) return "hall";
    if (!tiles.some((tile) => isRoomy(grid, tile))) return "corridor";
    return tiles.length <= SMALL_ROOM_TILES ? random.pick(SMALL_KINDS) : (kinds[dealt++ % kinds.length] as RoomKind);
  };
  const labels = rooms.map((room) => ({
    ...tileCentre(room),
    kind: ROOM_KINDS.find((kind) => kind === room.named) ?? guessKind(room),
  }));

  const isUsable = (tile: Point): boolean =>
    homeward.reaches(tile) && !isInHub(zones, tile) && !plan.isDoor(tileOf(tile.x), tileOf(tile.y));
  const marked = marksOf(map, "hide").map(tileCentre).filter(isUsable);
  const taken = new Set([...marksOf(map, "loot"), ...marks.spawn].map((mark) => grid.indexOf(mark)));
  const added = rooms.flatMap(({ tiles }, index) => {
    if (marked.some(({ x, y }) => plan.roomAt(tileOf(x), tileOf(y)) === index)) return [];
    const free = tiles.slice(0, MAX_TILES_SEARCHED).filter(isUsable);
    return chooseHidingPlaces(grid, plan, random.shuffled(free), taken);
  });
  const places = [...marked, ...added].slice(0, MAX_HIDING_PLACES);
  return { rooms: labels, hidingPlaces: new Map(places.map((place) => [grid.indexOf(place), place])) };
}

function findRooms(map: GameMap, plan: RoomPlan, floor: Point[]): Room[] {
  const marks = marksOf(map, "furnish").slice(0, MAX_ROOMS);
  const rooms = plan.add(marks).map((tiles, index): Room => {
    const { x, y, properties } = marks[index] as Mark;
    return { x, y, tiles, named: properties.kind };
  });
  for (const tile of [...map.marks.spawn, ...floor]) {
    if (rooms.length === MAX_ROOMS) break;
    if (plan.isFree(tileOf(tile.x), tileOf(tile.y)))
      rooms.push({ x: tile.x, y: tile.y, tiles: plan.add([tile]).flat() });
  }
  return rooms;
}

/** Whether it has floor on every side, which no tile of a corridor has. */
function isRoomy(grid: Grid, { x, y }: Point): boolean {
  return DIRECTIONS.every(([dx, dy]) => !grid.isSolid(tileOf(x) + dx, tileOf(y) + dy));
}

/** Corners first, then walls, then open floor; never beside a door or in a passage. */
function chooseHidingPlaces(grid: Grid, plan: RoomPlan, tiles: Point[], taken: Set<number>): Point[] {
  if (tiles.length < LEAST_ROOM_TILES) return [];
  const ranked = tiles
    .filter((tile) => !taken.has(grid.indexOf(tile)))
    .map((tile) => ({ tile, rank: snugness(grid, plan, tileOf(tile.x), tileOf(tile.y)) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => b.rank - a.rank);
  const wanted = Math.min(MAX_HIDING_PLACES, Math.ceil(tiles.length / TILES_PER_HIDING_PLACE));
  const places: Point[] = [];
  for (const { tile } of ranked) {
    if (places.length === wanted) break;
    if (!places.some((place) => isWithin(place, tile, APART_CM))) places.push(tile);
  }
  return places;
}

/** How many walls the tile has, or -1 if it is in the way. */
function snugness(grid: Grid, plan: RoomPlan, column: number, row: number): number {
  const [east, west, south, north] = SIDES.map(([dx, dy]) => grid.isSolid(column + dx, row + dy));
  const walls = [east, west, south, north].filter(Boolean).length;
  const isPassage = walls === 2 && east === west;
  return isPassage || SIDES.some(([dx, dy]) => plan.isDoor(column + dx, row + dy)) ? -1 : walls;
}
