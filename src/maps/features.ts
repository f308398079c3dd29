import { type Cover, type Outline, outlineOf } from "./drawing/outlines.ts";
import type { MarkOutline } from "./drawing/plan.ts";
import type { TileOutlines } from "./drawing/tile-outlines.ts";
import { Allowance, MAX_POLYGON_POINTS } from "./limits.ts";
import { within } from "./messages.ts";
import { fold } from "./tiled/format.ts";
import type { MapObject } from "./tiled/objects.ts";
import { collidesOf, type PropertyReader } from "./tiled/properties.ts";
import { takesUpRoom } from "./tiled/templates.ts";

/** What a map's objects mean to the server. */
export interface Features {
  walls: Cover[];
  marks: MarkOutline[];
  /** Objects that are no mark, and of which nothing says whether they block. */
  unread: MapObject[];
}

/** The kind of each object that is a mark: by its class or, failing that, its name. */
export function markKindsOf(objects: MapObject[], kinds: string[]): Map<MapObject, string> {
  const byName = new Map(kinds.map((kind) => [fold(kind), kind]));
  return new Map(
    objects.flatMap((object) => {
      const kind = byName.get(fold(object.className)) ?? byName.get(fold(object.name));
      return kind === undefined ? [] : [[object, kind] as const];
    }),
  );
}

export function readFeatures(
  objects: MapObject[],
  kindOf: Map<MapObject, string>,
  outlines: TileOutlines,
  reader: PropertyReader,
): Features {
  const points = new Allowance(MAX_POLYGON_POINTS, `the map's polygons have over ${MAX_POLYGON_POINTS} points`);
  const outline = ({ shape, tile, layer }: MapObject, part: "whole" | "solid"): Outline => {
    points.spend((shape.polygon ?? shape.polyline ?? []).length);
    const holder = outlines.layerAt(layer.offset);
    return tile ? outlines[part](outlines.placed(tile, shape, holder)) : outlineOf(shape, holder);
  };
  const features: Features = { walls: [], marks: [], unread: [] };
  for (const object of objects) {
    within(object.place, () => {
      const [kind, blocks] = [kindOf.get(object), blocksOf(object)];
      if (kind) features.marks.push({ kind, ...outline(object, "whole"), properties: reader.merge(object.properties) });
      else if (blocks) for (const cover of outline(object, "solid").cover) features.walls.push(cover);
      else if (blocks === undefined) features.unread.push(object);
    });
  }
  return features;
}

function blocksOf({ shape, layer, tile, properties, ownCollides }: MapObject): boolean | undefined {
  if (!tile && !takesUpRoom(shape)) return undefined;
  if (layer.holdsWalls) return ownCollides ?? true;
  return collidesOf(properties) ?? (tile?.shapes.length ? true : undefined);
}
