import { dirname, resolve } from "node:path";
import { parse, within } from "./faults.ts";
import type { Layer } from "./layers.ts";
import { Allowance, MAX_OBJECTS, MAX_POLYGON_POINTS } from "./limits.ts";
import { type Outline, outlineOf } from "./outlines.ts";
import type { Sources } from "./sources.ts";
import { fold, type TiledMap, TiledObject, TiledTemplate } from "./tiled.ts";
import { readTilesets, type Tile, type TileLookup } from "./tilesets.ts";

/** An object that means something to the server. */
export interface Feature extends Outline {
  /** `wall`, or a kind of mark. */
  kind: string;
}

/** Where a map's objects find their templates and tiles. */
export interface Library {
  folder: string;
  sources: Sources;
  tileOf: TileLookup;
  markKinds: string[];
  /** Gathers the tileset files that were needed and not found. */
  missing: Set<string>;
}

export function readFeatures(map: TiledMap, layers: Layer[], library: Library): Feature[] {
  const objects = new Allowance(MAX_OBJECTS, `the map has over ${MAX_OBJECTS} objects`);
  const points = new Allowance(MAX_POLYGON_POINTS, `the map's polygons have over ${MAX_POLYGON_POINTS} points`);
  const featureOf = (entry: unknown, layer: Layer): Feature[] => {
    objects.spend(1);
    const { object, tile } = resolveObject(parse(TiledObject, entry), library);
    const kind = markKindOf(object, tile, library.markKinds) ?? (isWall(object, tile, layer) ? "wall" : undefined);
    if (!kind && tile?.missing !== undefined) library.missing.add(tile.missing);
    if (!kind) return [];
    points.spend((object.polygon ?? object.polyline ?? []).length);
    return [{ kind, ...outlineOf(object, tile, layer.offset, map) }];
  };
  return layers.flatMap((layer) =>
    layer.objects.flatMap((entry, index) =>
      within(`layer "${layer.name}", object ${index + 1}`, () => featureOf(entry, layer)),
    ),
  );
}

/** Fills in what an object leaves to its template. A template's tile id counts from the template's own tileset. */
function resolveObject(own: TiledObject, { folder, sources, tileOf }: Library): { object: TiledObject; tile?: Tile } {
  const ownTile = own.gid ? tileOf(own.gid) : undefined;
  if (own.template === undefined) return { object: own, tile: ownTile };
  const file = resolve(folder, own.template);
  return within(`template "${own.template}"`, () => {
    const { object: base, tileset } = parse(TiledTemplate, sources.read(file));
    const baseTile = base.gid && tileset ? readTilesets([tileset], dirname(file), sources)(base.gid) : undefined;
    const type = own.class || own.type || base.class || base.type;
    return { object: { ...base, ...own, class: type, type }, tile: ownTile ?? baseTile };
  });
}

function markKindOf(object: TiledObject, tile: Tile | undefined, kinds: string[]): string | undefined {
  return [object.class || object.type || tile?.className, object.name]
    .map((name = "") => kinds.find((kind) => fold(kind) === fold(name)))
    .find((kind) => kind !== undefined);
}

function isWall(object: TiledObject, tile: Tile | undefined, layer: Layer): boolean {
  return tile?.collides || (layer.holdsWalls && !object.point && object.text === undefined);
}
