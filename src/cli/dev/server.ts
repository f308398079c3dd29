import type { Server as HttpServer } from "node:http";
import { runServer } from "../../server/run.ts";
import { loadSettings } from "../../server/settings.ts";
import { newPlayer } from "../../testing/players.ts";
import { type ConfigOption, loadConfig } from "../config-file.ts";
import { delaySockets } from "./latency.ts";
import { PLAYGROUND_PATH, servePlayground } from "./playground.ts";

const WATCHER_POLL_MS = 500;

/** The process that `duskhold dev` restarts. It never waits for a match to end. */
export async function serveForDevelopment(options: ConfigOption & { latency?: number }): Promise<void> {
  endWithWatcher();
  const settings = { ...loadSettings(), drainSeconds: 0 };
  const server = await runServer(await loadConfig(options), settings);
  server.services.checksDeterminism = true;
  const http = server.colyseus.transport.server as HttpServer;
  servePlayground(http, async () => (await newPlayer(server)).token);
  if (options.latency) delaySockets(http, options.latency);
  console.log(`Rooms:   ${server.url}${PLAYGROUND_PATH}  (the playground, from this machine only)`);
}

/** A watcher that is killed cannot pass that on, and the port and the data folder would stay taken. */
function endWithWatcher(): void {
  const watcherId = process.ppid;
  setInterval(() => process.ppid !== watcherId && process.kill(process.pid), WATCHER_POLL_MS).unref();
}
