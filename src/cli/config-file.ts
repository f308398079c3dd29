import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Game } from "../engine/game.ts";
import type { ServerConfig } from "../server/config.ts";

export interface ConfigOption {
  /** The module whose default export is what `serve` takes. Without one, the built-in games are meant. */
  config?: string;
}

/** Read the settings before this: a config that imports `colyseus` loads other files into the environment. */
export async function loadConfig({ config: file }: ConfigOption): Promise<ServerConfig> {
  if (file === undefined) return (await import("../app.config.ts")).default;
  if (!existsSync(file)) throw new Error(`--config: there is no file ${file}.`);
  if (/\.[cm]?tsx?$/.test(file)) await import(import.meta.resolve("tsx"));
  const { default: config } = await import(pathToFileURL(file).href).catch((error) => {
    throw new Error(`${file} could not be loaded.\n${error?.stack ?? error}`);
  });
  // As CommonJS it would get a second copy of Duskhold, whose classes the server does not know.
  if (config?.__esModule) throw new Error(`${file} must be an ES module. Add "type": "module" to package.json.`);
  if (!config?.games && !config?.rooms)
    throw new Error(`${file} must export what serve takes as its default, such as { games: [myGame] }.`);
  return config;
}

/** The built-in games are read without loading the server. */
export async function loadGames(options: ConfigOption): Promise<readonly Game[]> {
  if (options.config === undefined) return (await import("../games/index.ts")).BUILT_IN_GAMES;
  return (await import("../server/served-rooms.ts")).gamesOf(await loadConfig(options));
}
