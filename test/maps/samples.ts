import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { rowsOf } from "../../src/engine/space/map.ts";
import { readMap } from "../../src/maps/read-map.ts";
import { scratchDir } from "../support/scratch.ts";
import { tmxOf } from "./tmx-writer.ts";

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

/** Reads a map as JSON and as XML, which must agree. Each of `files` is written beside it, in the form that its name asks. */
export function readBoth(map: object, files: Record<string, object | string> = {}) {
  const folder = scratchDir();
  for (const [name, content] of Object.entries(files))
    write(name, /\.ts?x$/.test(name) ? tmxOf(content) : content, folder);
  const [json, xml] = [read(write("map.tmj", map, folder)), read(write("map.tmx", tmxOf(map), folder))];
  const warnings = (result: typeof json) => result.warnings.map((warning) => warning.replace(/^.*?map\.tm.: /, ""));
  expect([rowsOf(xml), xml.marks, warnings(xml)]).toEqual([rowsOf(json), json.marks, warnings(json)]);
  return { ...json, rows: rowsOf(json), warnings: warnings(json) };
}

export function properties(values: object) {
  return { properties: Object.entries(values).map(([name, value]) => ({ name, value })) };
}

/** Corners in tiles, as x and y in turn. */
export function points(...numbers: number[]) {
  return numbers.flatMap((x, index) => (index % 2 ? [] : { x: x * TILE_PX, y: numbers[index + 1]! * TILE_PX }));
}

/** A project with classes, given by their members' values. */
export function project(classes: Record<string, object>, useAs = ["property", "object", "tile", "layer"]) {
  const propertyTypes = Object.entries(classes).map(([name, values]) => {
    return { type: "class", name, useAs, members: properties(values).properties };
  });
  return { folders: ["."], propertyTypes };
}
