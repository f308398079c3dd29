import { existsSync, readFileSync } from "node:fs";
import dotenv from "dotenv";
import type { Game } from "../engine/game.ts";
import type { GameMap } from "../engine/space/map.ts";
import { loadMaps } from "../maps/catalogue.ts";
import { withoutColyseusFiles } from "../server/colyseus-env.ts";

/** The maps that the project's server would have. `MAPS_DIR` is the one setting that tests share with it. */
export function projectMaps(games: readonly Game[], mapsDir = mapsDirSetting()): Map<string, GameMap> {
  return loadMaps(mapsDir?.trim() || undefined, games);
}

function mapsDirSetting(): string | undefined {
  return (
    withoutColyseusFiles().MAPS_DIR ?? (existsSync(".env") ? dotenv.parse(readFileSync(".env")).MAPS_DIR : undefined)
  );
}
