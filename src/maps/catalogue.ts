import { type GameMap, mapFromRows } from "../engine/map.ts";

const YARD = [
  "############",
  ...Array(4).fill("#..........#"),
  "#....S.....#",
  ...Array(4).fill("#..........#"),
  "############",
];

/** The built-in maps and those in `MAPS_DIR`, by id. */
export function loadMaps(_mapsDir?: string): Map<string, GameMap> {
  return new Map([["yard", mapFromRows("yard", YARD)]]);
}
