import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rowsOf } from "../../src/engine/space/map.ts";
import { COTTAGE, FIXTURES, fixtureText, read, write } from "./samples.ts";

const PLAYABLE = readdirSync(FIXTURES).filter((name) => /\.tm[jx]$/.test(name) && !/^(zstd|isometric)/.test(name));

function expectCottage(file: string): void {
  const map = read(file);
  expect(rowsOf(map)).toEqual(COTTAGE);
  expect(Object.keys(map.marks).map((kind) => `${kind} ${map.marks[kind].map(({ x, y }) => `${x},${y}`)}`)).toEqual([
    "spawn 150,150",
    "door 550,350",
    "exit 200,400",
    "loot 850,150",
    "ghost 750,450",
    "furnish ",
    "hide ",
    "core 350,250",
    "ruin ",
  ]);
  expect(map.marks.exit[0]).toMatchObject({ width: 200, height: 200 });
  expect(map.warnings).toEqual([]);
}

test.each(PLAYABLE)("%s, as Tiled saved it, is the cottage", (name) => expectCottage(join(FIXTURES, name)));

test.each([
  ["class for type, in XML", "a.tmx", fixtureText("csv.tmx").replaceAll(" type=", " class=")],
  [
    "class for type, in JSON",
    "a.tmj",
    fixtureText("csv.tmj").replace(/"type":(?="(?!map|tilel|objectg))/g, '"class":'),
  ],
  ["the ending .json", "a.json", fixtureText("zlib.tmj")],
  ["an ending in capitals", "A.TMX", fixtureText("gzip.tmx")],
  ["a byte-order mark", "a.tmj", `\ufeff${fixtureText("csv.tmj")}`],
  ["Windows line ends", "a.tmx", fixtureText("csv.tmx").replaceAll("\n", "\r\n")],
  ["a DTD reference", "a.tmx", fixtureText("csv.tmx").replace("<map", '<!DOCTYPE map SYSTEM "map.dtd">\n<map')],
  ["a comment among the tiles", "a.tmx", fixtureText("csv.tmx").replace("5,\n", "5,<!-- top -->\n")],
])("a map with %s is the cottage", (_what, name, text) => expectCottage(write(name, text)));

test("a tileset's name may hold characters that XML escapes", () => {
  const file = write("a.tmx", fixtureText("external-tsx.tmx").replace("stone.tsx", "r&amp;d é.tsx"));
  write("r&d é.tsx", fixtureText("stone.tsx"), join(file, ".."));
  expectCottage(file);
});
