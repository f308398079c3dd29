import { gunzipSync, inflateSync } from "node:zlib";
import { Allowance, MAX_BYTES, MAX_MEGABYTES } from "../limits.ts";
import { parse, within } from "../messages.ts";
import { TiledChunk, type TiledMap } from "./format.ts";
import type { Layer } from "./layers.ts";
import { TILE_ID_MASK } from "./tilesets.ts";

const GID_BYTES = 4;
const INFLATERS = new Map([
  ["zlib", inflateSync],
  ["gzip", gunzipSync],
]);

/** A rectangle of tiles, row by row, placed in the map's own tile coordinates. */
export interface Patch {
  column: number;
  row: number;
  width: number;
  gids: Uint32Array;
  layer: Layer;
}

export function readPatches(map: TiledMap, layers: Layer[]): Patch[] {
  const inflated = new Allowance(MAX_BYTES, `the map is too large: its layers inflate past ${MAX_MEGABYTES} MB`);
  const patchesOf = (layer: Layer): Patch[] =>
    chunksOf(map, layer).map((chunk) => ({
      column: chunk.x + Math.round(layer.offset.x / map.tilewidth),
      row: chunk.y + Math.round(layer.offset.y / map.tileheight),
      width: chunk.width,
      gids: gidsOf(chunk, layer.compression, inflated),
      layer,
    }));
  return layers
    .filter((layer) => layer.type === "tilelayer")
    .flatMap((layer) => within(`layer "${layer.name}"`, () => patchesOf(layer)));
}

/** Visits every place in the patch that holds a tile. */
export function eachTile(patch: Patch, visit: (column: number, row: number, gid: number) => void): void {
  patch.gids.forEach((gid, index) => {
    if (gid & TILE_ID_MASK)
      visit(patch.column + (index % patch.width), patch.row + Math.floor(index / patch.width), gid);
  });
}

function chunksOf(map: TiledMap, { chunks, data, width = map.width, height = map.height }: Layer): TiledChunk[] {
  const isChunked = chunks?.length || (map.infinite && !data?.length);
  const entries = isChunked ? (chunks ?? []) : [{ x: 0, y: 0, width, height, data }];
  return entries.map((chunk) => parse(TiledChunk, chunk));
}

function gidsOf({ data, width, height }: TiledChunk, compression: string, inflated: Allowance): Uint32Array {
  const gids = typeof data === "string" ? unpack(inflate(data, compression, inflated)) : listed(data);
  if (gids.length === width * height) return gids;
  const problem = gids.length < width * height ? "is cut short" : "is too long";
  throw new Error(`its data ${problem}: ${gids.length} tiles, where ${width} x ${height} takes ${width * height}`);
}

function listed(values: unknown[]): Uint32Array {
  const bad = values.findIndex((value) => typeof value !== "number" || value !== value >>> 0);
  if (bad >= 0) throw new Error(`entry ${bad + 1} of its data is not a tile id`);
  return Uint32Array.from(values as number[]);
}

function unpack(bytes: Buffer): Uint32Array {
  return new Uint32Array(Math.floor(bytes.length / GID_BYTES)).map((_, index) => bytes.readUInt32LE(index * GID_BYTES));
}

function inflate(base64: string, compression: string, inflated: Allowance): Buffer {
  const packed = Buffer.from(base64, "base64");
  if (compression === "") return packed;
  const inflater = INFLATERS.get(compression);
  if (!inflater) {
    throw new Error(`${compression} compression is not read; set the map's Tile Layer Format to CSV, zlib or gzip`);
  }
  let bytes: Buffer;
  try {
    bytes = inflater(packed, { maxOutputLength: inflated.left + 1 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") throw new Error(inflated.complaint);
    throw new Error(`its ${compression} data is cut short or damaged (${(error as Error).message})`);
  }
  inflated.spend(bytes.length);
  return bytes;
}
