import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Point } from "../engine/geometry.ts";
import { parse, within } from "./faults.ts";
import { MAX_TILESETS } from "./limits.ts";
import type { Sources } from "./sources.ts";
import { fold, TiledProperty, TiledTile, TiledTileset, TilesetUse } from "./tiled.ts";

/** The top four bits of a global tile id say how the tile is flipped. */
export const TILE_ID_MASK = 0x0fffffff;

export interface Tile {
  collides: boolean;
  className?: string;
  width?: number;
  height?: number;
  /** Where a tile object's position lies in its rectangle, from 0 to 1 on each axis. */
  anchor: Point;
  /** The name of its tileset's file, if that was not found. */
  missing?: string;
}

export type TileLookup = (gid: number) => Tile;

/** Tiled lists only the tiles that have something of their own. */
interface Tileset {
  plain: Tile;
  listed?: Map<number, Tile>;
}

const BLANK: Tile = { collides: false, anchor: anchorOf("unspecified") };
/** Templates name the same few tileset files over and over. */
const tilesetsByDocument = new WeakMap<object, Tileset>();

/** Reads the tilesets of a map or template in `folder`, and tells what each global tile id stands for. */
export function readTilesets(uses: unknown[], folder: string, sources: Sources): TileLookup {
  if (uses.length > MAX_TILESETS) throw new Error(`the map has over ${MAX_TILESETS} tilesets`);
  const ranges = uses
    .map((use): Tileset & { firstgid: number } => {
      const { firstgid, source } = within("tileset", () => parse(TilesetUse, use));
      if (source === undefined) return { firstgid, ...within("tileset", () => tilesetOf(use)) };
      const file = resolve(folder, source);
      if (!existsSync(file)) return { firstgid, plain: { ...BLANK, missing: source } };
      return { firstgid, ...within(`tileset "${source}"`, () => tilesetOf(sources.read(file))) };
    })
    .sort((a, b) => a.firstgid - b.firstgid);

  return (gid) => {
    const id = gid & TILE_ID_MASK;
    const range = ranges.findLast(({ firstgid }) => firstgid <= id);
    return range ? (range.listed?.get(id - range.firstgid) ?? range.plain) : BLANK;
  };
}

function tilesetOf(document: unknown): Tileset {
  const known = tilesetsByDocument.get(document as object);
  if (known) return known;
  const { tiles, tilewidth: width, tileheight: height, objectalignment } = parse(TiledTileset, document);
  const plain = { collides: false, width, height, anchor: anchorOf(objectalignment) };
  const listed = new Map<number, Tile>();
  for (const entry of tiles) {
    const tile = parse(TiledTile, entry);
    listed.set(tile.id, { ...plain, collides: collides(tile), className: tile.class || tile.type });
  }
  tilesetsByDocument.set(document as object, { plain, listed });
  return { plain, listed };
}

function collides({ properties }: TiledTile): boolean {
  return properties
    .map((property) => parse(TiledProperty, property))
    .some(({ name, value }) => fold(name) === "collides" && (value === true || isTrueText(value)));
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
