import { dirname, join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_BYTES } from "../../src/maps/limits.ts";
import { scratchDir } from "../support/scratch.ts";
import { COTTAGE, FIXTURES, fixtureText, object, project, properties, read, tiledMap, write } from "./samples.ts";

const SPAWN = object("spawn", 1.5, 1.5);
const SPLIT = ["#####", "#.#.#", "#####"];
const CHECKERED = ["####", "#.##", "##.#", "####"];
const XML = fixtureText("csv.tmx");

const json = (map: object) => () => write("bad.tmj", map);
const xml = (text: string) => () => write("bad.tmx", text);
const fixture = (name: string) => () => join(FIXTURES, name);
const marked = (rows: string[], ...objects: object[]) => json(tiledMap(rows, objects));

function withLayers(count: number, changes: object, mapChanges: object = {}) {
  const map = { ...tiledMap(COTTAGE), ...mapChanges };
  map.layers.splice(0, 1, ...Array(count).fill({ ...map.layers[0], ...changes }));
  return json(map);
}

function inProject(content: object | string, objects: object[] = [SPAWN]) {
  return () => write("bad.tmj", tiledMap(COTTAGE, objects), dirname(write("game.tiled-project", content)));
}

/** A field with one tile painted all over it. */
function paved(side: number, tile: object, name = "walls") {
  const map = tiledMap(Array(side).fill("#".repeat(side)), []);
  map.layers[0].name = name;
  return { ...map, tilesets: [{ firstgid: 1, tiles: [{ id: 0, ...tile }] }] };
}

const NESTED_IN_ITSELF = {
  type: "class",
  name: "spawn",
  members: [{ name: "next", propertyType: "spawn", value: {} }],
};
const LONG_NAMED = properties({ ["a".repeat(640_000)]: Array(100).fill(1) });
const ZIGZAG = { polygon: Array.from({ length: 1000 }, (_, x) => ({ x, y: (x % 2) * 64 })) };
const zlibOf = (bytes: number) => ({ compression: "zlib", data: deflateSync(Buffer.alloc(bytes)).toString("base64") });
const chunkAt = (x: number) => ({ x, y: 0, width: 1, height: 1, data: [1] });
const nested = (open: string, close: string) => open.repeat(20_000) + close.repeat(20_000);

test.each<[string, () => string, RegExp]>([
  ["a missing file", fixture("nowhere.tmj"), /no such file/],
  ["a folder", () => scratchDir(), /not a file/],
  ["another kind of file", () => write("bad.png", "?"), /does not end as Tiled's do/],
  ["a tileset", fixture("stone.tsx"), /not a Tiled map/],
  ["JSON that is no object", () => write("bad.tmj", "null"), /not a Tiled map/],
  ["an empty file", xml(""), /the file is empty/],
  ["a mistake among several lines", () => write("bad.tmj", '{\n"width":\nNaN\n}'), /^.*not valid JSON.*NaN.*$/],
  ["an isometric map", fixture("isometric.tmx"), /only orthogonal.*"isometric"/],
  ["zstd in XML", fixture("zstd.tmx"), /layer "walls": zstd compression is not read; set/],
  ["zstd in JSON", fixture("zstd.tmj"), /layer "walls": zstd compression is not read; set/],
  ["513 columns", marked([".".repeat(513)], SPAWN), /513 x 1 tiles, over 512 x 512/],
  ["a size in XML, before the body is read", xml(XML.replace('width="10"', 'width="513"').slice(0, -50)), /513 x 6/],
  ["no rows", json({ ...tiledMap(COTTAGE), height: 0 }), /empty/],
  ["chunks far apart", withLayers(1, { chunks: [chunkAt(-1e9), chunkAt(1e9)] }, { infinite: true }), /over 512 x 512/],
  ["an infinite map with nothing on it", withLayers(0, {}, { infinite: true }), /empty/],
  ["a file over 16 MB", () => write("bad.tmx", XML.padEnd(MAX_BYTES + 1)), /over 16 MB/],
  ["a zlib bomb", withLayers(1, zlibOf(MAX_BYTES + 1)), /inflate past 16 MB/],
  [
    "a gzip bomb",
    withLayers(1, { compression: "gzip", data: gzipSync(Buffer.alloc(2 * MAX_BYTES)).toString("base64") }),
    /inflate past 16 MB/,
  ],
  ["layers that add up to one", withLayers(17, { width: 512, height: 512, ...zlibOf(2 ** 20) }), /inflate past 16 MB/],
  ["too few tiles", withLayers(1, { data: [1, 1] }), /cut short: 2 tiles, where 10 x 6 takes 60/],
  ["too few packed tiles", withLayers(1, zlibOf(239)), /cut short: 59 tiles/],
  ["too many tiles", withLayers(1, zlibOf(244)), /too long: 61 tiles/],
  ["a layer without tiles", withLayers(1, { data: undefined }), /layer "walls": data: expected the layer's tiles/],
  ["damaged zlib", withLayers(1, { compression: "zlib", data: "eJzt1lEK" }), /zlib data is cut short or damaged/],
  ["a negative tile", withLayers(1, { data: [1, -1] }), /entry 2 of its data is not a tile id/],
  ["a gap in CSV", xml(XML.replace("5,5", "5,")), /entry 2 of its data is not a tile id/],
  ["a position in words", xml(XML.replace('x="24"', 'x="left"')), /layer "marks", object 1: x: /],
  ["XML entities", xml(XML.replace("<map", '<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map')), /entities/],
  ["endless XML groups", xml(XML.replace("</map>", `${nested("<group>", "</group>")}</map>`)), /nested/i],
  [
    "endless JSON groups",
    () =>
      write(
        "bad.tmj",
        fixtureText("csv.tmj").replace('"layers":[', `$&${nested('{"type":"group","layers":[', "]}")},`),
      ),
    /nested over 32 deep/,
  ],
  ["too many objects", marked(COTTAGE, ...Array(50_001).fill({})), /over 50000 objects/],
  [
    "too many points",
    marked(COTTAGE, { type: "exit", polygon: Array(50_001).fill({ x: 0, y: 0 }) }),
    /over 50000 points/,
  ],
  ["a project cut short", inProject('{"folders":'), /project ".*game\.tiled-project": the file is cut short/],
  [
    "a class that holds itself",
    inProject({ propertyTypes: [NESTED_IN_ITSELF] }),
    /class "spawn": .*nested over 16 deep/,
  ],
  ["properties that multiply", inProject(project({}), [{ ...SPAWN, ...LONG_NAMED }]), /over 1000000 properties/],
  [
    "collision shapes that multiply",
    json({
      ...paved(1, { objectgroup: { objects: [ZIGZAG] } }),
      layers: [{ type: "objectgroup", objects: Array(1001).fill({ gid: 1 }) }],
    }),
    /collision shapes have over 1000000 points/,
  ],
  [
    "huge tiles painted everywhere",
    json(paved(256, { imagewidth: 1e9, imageheight: 1e9 })),
    /too many large or detailed walls/,
  ],
  ["too many painted spawns", json(paved(65, {}, "start")), /over 4096 painted spawn marks/],
  ["too many doors", marked(Array(65).fill(".".repeat(65)), SPAWN, object("door", 0, 0, 65, 65)), /4096 door marks/],
  ["the tileset of its walls missing", xml(fixtureText("external-tsx.tmx")), /tileset "stone.tsx" is missing/],
  ["a template missing", xml(fixtureText("templates.tmx")), /template "hub.tj": there is no such file/],
  [
    "the tilesets of Tiled 1.1",
    json({ ...tiledMap(COTTAGE), tilesets: [{ firstgid: 1, tileproperties: { 0: { collides: true } } }] }),
    /save it again/,
  ],
  ["no spawn", marked(COTTAGE), /no spawn/],
  ["a spawn in a wall", marked(COTTAGE, SPAWN, object("spawn", 5.5, 1.5)), /spawn at tile 5, 1 is inside a wall/],
  ["a spawn off the map", marked(COTTAGE, object("spawn", 10, 1)), /spawn at tile 10, 1 is outside the map/],
  [
    "a spawn in an infinite map's wall",
    xml(fixtureText("infinite-csv.tmx").replace('x="-40"', 'x="-56"')),
    /spawn at tile -4, -1 is inside a wall/,
  ],
  ["a walled-off exit", marked(SPLIT, SPAWN, object("exit", 2, 1, 2, 1)), /no way from the spawn .* to the exit/],
  ["an exit past a corner", marked(CHECKERED, SPAWN, object("exit", 2.5, 2.5)), /no way .* exit at tile 2, 2/],
  ["spawns apart", marked(SPLIT, SPAWN, object("spawn", 3.5, 1.5)), /no way from the spawn at tile 3, 1 to the spawn/],
])("refuses %s, naming the file and the cause", (_what, make, cause) => {
  const file = make();
  expect(() => read(file)).toThrow(`${file}: `);
  expect(() => read(file)).toThrow(cause);
});

test.each(["csv.tmx", "zlib.tmj", "infinite-csv.tmx"])("%s cut anywhere is refused in one short line", (name) => {
  const text = fixtureText(name).trimEnd();
  const check = fc.property(fc.nat(text.length - 1), (length) => {
    expect(() => read(write(name, text.slice(0, length)))).toThrow(/^.*cut short.{0,240}$/);
  });
  fc.assert(check, { seed: 1, numRuns: 60, examples: [[0], [text.length - 1]] });
});

test("the largest map is read", () => {
  const rows = Array(512).fill("#".padEnd(512, "."));
  const { grid, marks } = read(tiledMap(rows, [SPAWN, object("exit", 511.5, 511.5)]));
  expect([grid.width, grid.height, marks.exit[0]?.x]).toEqual([512, 512, 51_150]);
});
