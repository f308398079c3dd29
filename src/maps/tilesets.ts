import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Point } from "../engine/geometry.ts";
import { parse, within } from "./faults.ts";
import { MAX_TILESETS } from "./limits.ts";
import type { Sources } from "./sources.ts";
import { fold, TiledProperty, TiledTile, TiledTileset, TilesetUse } from "./tiled.ts";

/** The top four bits of a global tile id say how the tile is flipped. */
export const TILE_ID_MASK = 0x0fffffff;

interface Tileset {
  tiles: Map<number, { collides: boolean; className: string | undefined }>;
  width?: number;
  height?: number;
  /** Where a tile object's position lies in its rectangle, from 0 to 1 on each axis. */
  anchor: Point;
  /** The file's name, if it was not found. */
  missing?: string;
}

export interface Tile extends Omit<Tileset, "tiles"> {
  collides: boolean;
  className?: string;
}

export type TileLookup = (gid: number) => Tile;

const BLANK: Tileset = { tiles: new Map(), anchor: anchorOf("unspecified") };
/** Templates name the same few tileset files over and over. */
const parsed = new WeakMap<object, Tileset>();

/** Reads the tilesets of a map or template in `folder`, and tells what each global tile id stands for. */
export function readTilesets(uses: unknown[], folder: string, sources: Sources): TileLookup {
  if (uses.length > MAX_TILESETS) throw new Error(`the map has over ${MAX_TILESETS} tilesets`);
  const ranges = uses
    .map((use) => {
      const { firstgid, source } = within("tileset", () => parse(TilesetUse, use));
      if (source === undefined) return { firstgid, tileset: within("tileset", () => tilesetOf(use)) };
      const file = resolve(folder, source);
      if (!existsSync(file)) return { firstgid, tileset: { ...BLANK, missing: source } };
      return { firstgid, tileset: within(`tileset "${source}"`, () => tilesetOf(sources.read(file))) };
    })
    .sort((a, b) => a.firstgid - b.firstgid);

  const known = new Map<number, Tile>();
  return (gid) => {
    const id = gid & TILE_ID_MASK;
    let tile = known.get(id);
    if (tile) return tile;
    const { firstgid = 0, tileset = BLANK } = ranges.findLast((range) => range.firstgid <= id) ?? {};
    const { tiles, ...shared } = tileset;
    tile = { ...shared, collides: false, ...tiles.get(id - firstgid) };
    known.set(id, tile);
    return tile;
  };
}

function tilesetOf(document: unknown): Tileset {
  const { tiles, tilewidth: width, tileheight: height, objectalignment } = parse(TiledTileset, document);
  const tileset = parsed.get(document as object) ?? {
    tiles: new Map(tiles.map((tile) => tileEntry(parse(TiledTile, tile)))),
    width,
    height,
    anchor: anchorOf(objectalignment),
  };
  parsed.set(document as object, tileset);
  return tileset;
}

function tileEntry(tile: TiledTile): [number, { collides: boolean; className: string | undefined }] {
  const collides = tile.properties
    .map((property) => parse(TiledProperty, property))
    .some(({ name, value }) => fold(name) === "collides" && (value === true || isTrueText(value)));
  return [tile.id, { collides, className: tile.class || tile.type }];
}

function isTrueText(value: unknown): boolean {
  return typeof value === "string" && fold(value) === "true";
}

function anchorOf(alignment: string): Point {
  if (alignment === "unspecified") return { x: 0, y: 1 };
  return {
    x: alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5,
    y: alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5,
  };
}
