import { join } from "node:path";
import { BUILT_IN_GAMES } from "../games/index.ts";
import { loadMaps } from "../maps/catalogue.ts";
import { boot } from "../server/server.ts";
import { loadSettings } from "../server/settings.ts";

export async function serve(): Promise<void> {
  const settings = loadSettings();
  const server = await boot({ games: BUILT_IN_GAMES, maps: loadMaps(settings.mapsDir), settings });
  // Whether a stray rejection stops Node depends on which packages are installed, unless someone listens.
  process.on("unhandledRejection", (error) => server.services.log.error({ err: error }, "unhandled rejection"));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => server.stop().then(() => process.exit(0)));
  const password = settings.monitorPassword ? "MONITOR_PASSWORD" : join(settings.dataDir, "monitor-password");
  console.log(`Play:    ${server.url}\nMonitor: ${server.url}/monitor/  (user admin, password in ${password})`);
}
