// The package's `duskhold/pm2` entry point. What it exports is a promise to users.
import { join } from "node:path";
import { loadSettings, PORT_PLACEHOLDER } from "../server/settings.ts";

/** After the drain, for saving what is left. */
const STOP_SECONDS = 30;

/** An entry for `apps` in an `ecosystem.config.js`. It runs `duskhold serve` in the working directory, with its settings. */
export function pm2App({ config }: { config?: string } = {}): Record<string, unknown> {
  const { processes, publicAddress, drainSeconds } = loadSettings();
  if (processes > 1 && publicAddress && !publicAddress.includes(PORT_PLACEHOLDER)) {
    throw new Error(`PUBLIC_ADDRESS must hold ${PORT_PLACEHOLDER}, so that clients can reach each process.`);
  }
  return {
    // A deploy starts the new release under another name, beside the old one.
    name: process.env.DEPLOY_NAME || "duskhold",
    script: join(import.meta.dirname, "../cli/main.js"),
    args: config === undefined ? ["serve"] : ["serve", "--config", config],
    cwd: process.cwd(),
    // Not cluster mode: a client must reach the one process that has its room, so each has a port of its own.
    exec_mode: "fork",
    instances: processes,
    wait_ready: true,
    listen_timeout: 60_000,
    kill_timeout: (drainSeconds + STOP_SECONDS) * 1000,
    // pm2 writes a line to its log each time that it finds the process still draining.
    kill_retry_time: 500,
    exp_backoff_restart_delay: 200,
    env: { NODE_ENV: "production" },
  };
}
