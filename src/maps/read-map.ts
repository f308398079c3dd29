import { dirname, parse as parsePath } from "node:path";
import { WALL } from "../engine/grid.ts";
import { type GameMap, type MarkKinds, noMarks } from "../engine/map.ts";
import { BUILT_IN_MARKS } from "../games/marks.ts";
import { type Warn, within } from "./faults.ts";
import { flattenLayers } from "./layers.ts";
import { readFeatures } from "./objects.ts";
import { drawPlan, paintedArea } from "./plan.ts";
import { makePlayable } from "./playable.ts";
import { Sources } from "./sources.ts";
import { eachTile, type Patch, readPatches } from "./tile-layers.ts";
import { parseMap, type TiledMap } from "./tiled.ts";
import { readTilesets, type TileLookup } from "./tilesets.ts";

const HOW_TO_DRAW_WALLS = 'name a layer "walls" or "collision", or give tiles a true "collides" property';

/** Reads a file that Tiled saved. Throws one line, with the file and the cause, if it cannot be played. */
export function readMap(
  file: string,
  warn: Warn,
  kinds: MarkKinds = BUILT_IN_MARKS,
  sources: Sources = new Sources(),
): GameMap {
  return within(file, () => {
    const document = sources.read(file);
    if (!isMap(document)) throw new Error("this is not a Tiled map");
    return buildMap(file, parseMap(document), kinds, sources, (message) => warn(`${file}: ${message}`));
  });
}

/** Tells a map, even a faulty one, from the tilesets, templates and other JSON that are kept beside maps. */
export function isMap(document: unknown): boolean {
  const { type, orientation } = Object(document);
  return type === "map" || (type === undefined && orientation !== undefined);
}

function buildMap(file: string, map: TiledMap, kinds: MarkKinds, sources: Sources, warn: Warn): GameMap {
  const folder = dirname(file);
  const tileOf = readTilesets(map.tilesets, folder, sources);
  const layers = flattenLayers(map.layers);
  const patches = readPatches(map, layers);
  const missing = missingTilesets(patches, tileOf);
  const features = readFeatures(map, layers, {
    folder,
    sources,
    tileOf,
    missing,
    markKinds: Object.keys(noMarks(kinds)),
  });
  const area = map.infinite
    ? paintedArea(patches, features)
    : { left: 0, top: 0, right: map.width, bottom: map.height };
  const plan = drawPlan(area, patches, features, tileOf, kinds);

  // Only `collides` and classes are lost with a tileset, so a map that has a layer for its walls can do without one.
  for (const source of missing) {
    const fault = `the tileset "${source}" is missing, so its tiles cannot be checked for "collides" or a class`;
    if (!layers.some((layer) => layer.holdsWalls)) throw new Error(fault);
    warn(fault);
  }
  if (!plan.grid.cells.includes(WALL)) warn(`the map has no walls; ${HOW_TO_DRAW_WALLS}`);
  return makePlayable({ id: parsePath(file).name, ...plan }, kinds, area, warn);
}

function missingTilesets(patches: Patch[], tileOf: TileLookup): Set<string> {
  const sources = new Set<string>();
  for (const patch of patches.filter(({ holdsWalls }) => !holdsWalls)) {
    eachTile(patch, (_column, _row, gid) => {
      const { missing } = tileOf(gid);
      if (missing !== undefined) sources.add(missing);
    });
  }
  return sources;
}
