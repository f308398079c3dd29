// The package's `duskhold` entry point. What it exports is a promise to users.
import type { Game } from "../engine/game.ts";
import { runServer } from "../server/run.ts";

export { BUILT_IN_GAMES } from "../games/index.ts";
export { loadMaps } from "../maps/catalogue.ts";

export interface DuskholdServer {
  url: string;
  /** Records running matches as `void`, and closes everything. */
  stop(): Promise<void>;
}

/** Serves these games as `duskhold serve` does: with the same settings, storage, signals and monitor. Once a process. */
export async function serve(options: { games: readonly Game[] }): Promise<DuskholdServer> {
  const { url, stop } = await runServer(options.games);
  return { url, stop };
}
