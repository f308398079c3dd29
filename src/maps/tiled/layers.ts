import type { Point } from "../../engine/space/geometry.ts";
import { MAX_GROUP_DEPTH } from "../limits.ts";
import { parse, within } from "../messages.ts";
import { fold, TiledLayer } from "./format.ts";
import { collidesOf, type PropertyReader } from "./properties.ts";

const WALL_LAYER_NAMES = ["walls", "collision"];

export interface Layer extends TiledLayer {
  /** In pixels, with the offsets of the groups round it. */
  offset: Point;
  holdsWalls: boolean;
}

/** Every layer, out of its groups. Hidden ones count, since authors usually hide their collision layer. */
export function flattenLayers(
  entries: unknown[],
  reader: PropertyReader,
  origin: Point = { x: 0, y: 0 },
  depth = 0,
): Layer[] {
  if (depth > MAX_GROUP_DEPTH) throw new Error(`groups are nested over ${MAX_GROUP_DEPTH} deep`);
  return entries.flatMap((entry, index) => {
    const layer = within(`layer ${index + 1}`, () => parse(TiledLayer, entry));
    const offset = { x: origin.x + layer.offsetx, y: origin.y + layer.offsety };
    if (layer.type === "group") return flattenLayers(layer.layers, reader, offset, depth + 1);
    const collides = within(`layer "${layer.name}"`, () =>
      collidesOf([reader.ofClass(layer.class, "layer"), reader.read(layer.properties)]),
    );
    return { ...layer, offset, holdsWalls: collides || WALL_LAYER_NAMES.includes(fold(layer.name)) };
  });
}
