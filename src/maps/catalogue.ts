import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Game } from "../engine/game.ts";
import type { GameMap, MarkKinds } from "../engine/map.ts";
import { BUILT_IN_MARKS } from "../games/marks.ts";
import { type Warn, within } from "./faults.ts";
import { isMap, readMap } from "./read-map.ts";
import { Sources } from "./sources.ts";

const BUILT_IN_DIR = fileURLToPath(new URL("../../maps", import.meta.url));
/** A name that starts with a dot is an editor's or a file system's own. */
const MAP_FILE = /^[^.].*\.(tmj|tmx|json)$/i;

/** The built-in maps and those in `MAPS_DIR`, by id. One in `MAPS_DIR` replaces a built-in one with its id. */
export function loadMaps(
  mapsDir?: string,
  games: readonly Pick<Game, "marks">[] = [],
  warn: Warn = console.warn,
): Map<string, GameMap> {
  const kinds: MarkKinds = Object.assign({}, BUILT_IN_MARKS, ...games.map((game) => game.marks));
  const added = mapsDir === undefined ? [] : within("MAPS_DIR", () => mapsIn(mapsDir, kinds, warn));
  return new Map([...mapsIn(BUILT_IN_DIR, kinds, warn), ...added].map((map) => [map.id, map]));
}

function mapsIn(folder: string, kinds: MarkKinds, warn: Warn): GameMap[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${folder} is not a folder`);
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && MAP_FILE.test(entry.name))
    .map((entry) => entry.name);
  const filesById = new Map<string, string>();
  return names.sort().flatMap((name) => {
    const file = join(folder, name);
    const sources = new Sources();
    if (/\.json$/i.test(name) && !within(file, () => isMap(sources.read(file)))) return [];
    const map = readMap(file, warn, kinds, sources);
    const rival = filesById.get(map.id);
    if (rival) throw new Error(`${rival} and ${file} would both be the map "${map.id}"; rename or move one`);
    filesById.set(map.id, file);
    return map;
  });
}
