import { distanceSquared, isWithin, type Point } from "../../../engine/space/geometry.ts";
import { type Grid, TILE_CM, tileCentre, WALL } from "../../../engine/space/grid.ts";
import { type GameMap, marksOf } from "../../../engine/space/map.ts";
import { FlowCache, FlowField } from "../../../engine/space/paths.ts";
import { type Furnishing, furnish } from "./furnishing.ts";
import { hubZones, isInHub, type Zone } from "./hub.ts";

/** What follows from a map alone. It is worked out once, and shared by every match and bot on that map. */
export interface Site extends Furnishing {
  zones: Zone[];
  /** A spot in the hub that can be walked to, and the way there from everywhere. */
  home: Point;
  homeward: FlowField;
  /** Floor outside the hub, within a stage's walk of it, nearest first. */
  floor: Point[];
  lootMarks: Point[];
  ghostMarks: Point[];
  /** Door tiles that touch are the leaves of one doorway, and move together. */
  doorways: Point[][];
  playerPaths: FlowCache;
  /** On a grid where the hub is wall. */
  ghostPaths: FlowCache;
}

/** On a huge map, unmarked loot and ghosts stay where a team can get to in time. */
const PLAY_STEPS = 60;
const CACHE_BYTES = 4 * 2 ** 20;
/** Beyond this many tiles, a search stops at `PLAY_STEPS` instead of flooding the map. */
const SMALL_MAP_TILES = 80 * 80;

const sites = new WeakMap<GameMap, Site>();

export function siteOf(map: GameMap): Site {
  const site = sites.get(map) ?? survey(map);
  sites.set(map, site);
  return site;
}

function survey(map: GameMap): Site {
  const { grid, marks } = map;
  const [spawn] = marks.spawn;
  if (!spawn) throw new Error(`The map "${map.id}" has no spawn.`);
  const zones = hubZones(map);
  const reachable = new FlowField(grid, spawn).reachableTiles();
  const hubTiles = reachable.filter((tile) => isInHub(zones, tile));
  const centre = zones[0] ?? spawn;
  const home = hubTiles.toSorted((a, b) => distanceSquared(a, centre) - distanceSquared(b, centre))[0] ?? centre;
  const homeward = new FlowField(grid, home);

  const doorKeys = new Set(marks.door.map((door) => grid.indexOf(door)));
  const isClear = (tile: Point): boolean => !doorKeys.has(grid.indexOf(tile));
  const standing = reachable.filter((tile) => isClear(tile) || grid.indexOf(tile) === grid.indexOf(spawn));
  const outside = standing.filter((tile) => !isInHub(zones, tile));
  // A room that is all hub is still playable: ghosts walk there too, and harm nobody.
  const ghostGrid = grid.clone();
  if (outside.length > 0) for (const tile of hubTiles) ghostGrid.setUnder(tile, WALL);
  const floor = (outside.length > 0 ? outside : standing).sort((a, b) => homeward.stepsFrom(a) - homeward.stepsFrom(b));
  const lastStep = homeward.stepsFrom(floor[0] ?? home) + PLAY_STEPS;
  const usable = (points: Point[]): Point[] =>
    points.map(tileCentre).filter((tile) => homeward.reaches(tile) && isClear(tile) && !isInHub(zones, tile));

  const maxSteps = grid.cells.length > SMALL_MAP_TILES ? PLAY_STEPS : undefined;
  return {
    ...furnish(map, zones, homeward, floor),
    zones,
    home,
    homeward,
    floor: floor.filter((tile) => homeward.stepsFrom(tile) <= lastStep),
    lootMarks: usable(marksOf(map, "loot")),
    ghostMarks: usable(marksOf(map, "ghost")),
    doorways: doorwaysOf(grid, marks.door),
    playerPaths: new FlowCache(grid, CACHE_BYTES, maxSteps),
    ghostPaths: new FlowCache(ghostGrid, CACHE_BYTES, maxSteps),
  };
}

function doorwaysOf(grid: Grid, doors: Point[]): Point[][] {
  const left = new Map(doors.map((door) => [grid.indexOf(door), tileCentre(door)]));
  const doorways: Point[][] = [];
  for (const [key, first] of left) {
    left.delete(key);
    const leaves = [first];
    for (const leaf of leaves) {
      for (const offset of [1, -1, grid.width, -grid.width]) {
        const neighbour = left.get(grid.indexOf(leaf) + offset);
        // The key after a row's last tile is the first of the next row.
        if (!neighbour || !isWithin(leaf, neighbour, TILE_CM)) continue;
        left.delete(grid.indexOf(neighbour));
        leaves.push(neighbour);
      }
    }
    doorways.push(leaves);
  }
  return doorways;
}
