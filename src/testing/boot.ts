import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { GameMap } from "../engine/space/map.ts";
import type { Timeouts } from "../rooms/services.ts";
import type { Environment } from "../server/colyseus-env.ts";
import type { ServerConfig } from "../server/config.ts";
import { gamesOf } from "../server/served-rooms.ts";
import { boot as bootServer } from "../server/server.ts";
import { parseSettings } from "../server/settings.ts";
import { projectMaps } from "./maps.ts";
import { TestServer } from "./test-server.ts";

export interface BootOptions {
  /** Settings by their names, such as `{ RATE_LIMITS: "on" }`. */
  env?: Environment;
  /** Beside the built-in ones and those in `MAPS_DIR`. */
  maps?: readonly GameMap[];
  /** In seconds, such as how long a dropped player's seat is held. */
  timeouts?: Partial<Timeouts>;
}

const TEST_SETTINGS = { PORT: "0", LOG_LEVEL: "error", RATE_LIMITS: "off", OVERLOAD_GUARD: "off" };

let isRunning = false;

/** Runs the real server in this process, on a free loopback port and a temporary database. */
export async function boot(config: ServerConfig, { env, maps = [], timeouts }: BootOptions = {}): Promise<TestServer> {
  if (isRunning) throw new Error("Colyseus runs one server in a process. Await shutdown() before the next boot().");
  const folder = mkdtempSync(join(tmpdir(), "duskhold-"));
  let isReleased = false;
  const release = (): void => {
    if (!isReleased) isRunning = false;
    isReleased = true;
    rmSync(folder, { recursive: true, force: true });
  };
  isRunning = true;
  try {
    const settings = parseSettings({ ...TEST_SETTINGS, DATA_DIR: folder, ...env });
    const allMaps = projectMaps(gamesOf(config), settings.mapsDir);
    for (const map of maps) allMaps.set(map.id, map);
    const server = await bootServer({ config, maps: allMaps, settings, timeouts });
    return new TestServer(server, settings, release);
  } catch (error) {
    release();
    throw error;
  }
}
