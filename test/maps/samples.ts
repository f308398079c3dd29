import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readMap } from "../../src/maps/read-map.ts";
import { scratchDir } from "../support/scratch.ts";

/** Maps and tilesets exported by Tiled 1.8.2, and two templates that it opens. Every map draws `COTTAGE`. */
export const FIXTURES = fileURLToPath(new URL("fixtures", import.meta.url));
export const COTTAGE = ["##########", "#....#...#", "#....#...#", "#....+...#", "#....#...#", "##########"];
const TILE_PX = 16;

export function fixtureText(name: string): string {
  return readFileSync(join(FIXTURES, name), "utf8");
}

export function write(name: string, content: string | Buffer | object, folder = scratchDir()): string {
  const isRaw = typeof content === "string" || Buffer.isBuffer(content);
  writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
  return join(folder, name);
}

/** An object measured in tiles. */
export function object(type: string, x: number, y: number, width = 0, height = 0, more: object = {}) {
  return { type, x: x * TILE_PX, y: y * TILE_PX, width: width * TILE_PX, height: height * TILE_PX, ...more };
}

/** Tiled's JSON for a plan in which `#` is a wall. */
export function tiledMap(rows: string[], objects: object[] = [object("spawn", 1.5, 1.5)]): any {
  const size = { width: rows[0]!.length, height: rows.length };
  const data = [...rows.join("")].map((symbol) => (symbol === "#" ? 1 : 0));
  const layers = [
    { type: "tilelayer", name: "walls", ...size, data },
    { type: "objectgroup", name: "marks", objects },
  ];
  return { type: "map", orientation: "orthogonal", ...size, tilewidth: TILE_PX, tileheight: TILE_PX, layers };
}

export function read(source: string | object) {
  const warnings: string[] = [];
  const file = typeof source === "string" ? source : write("map.tmj", source);
  return { ...readMap(file, (message) => warnings.push(message)), warnings };
}
