import { watchFile } from "node:fs";
import { loadSettings } from "../../server/settings.ts";

const ENV_POLL_MS = 300;

/** Becomes `tsx watch`, which runs this script again whenever a module that it imports, a map or `.env` is saved. */
export async function watch(script: string, args: string[]): Promise<void> {
  const { mapsDir } = loadSettings();
  const included = mapsDir ? [`--include=${mapsDir}`] : [];
  // tsx watches no file that starts with a dot, but it restarts on the Return key.
  watchFile(".env", { interval: ENV_POLL_MS }, ({ mtimeMs }, before) => {
    if (mtimeMs !== before.mtimeMs) process.stdin.emit("data", "\n");
  });
  process.argv.splice(2, Infinity, "watch", "--clear-screen=false", ...included, script, ...args);
  // In production the playground answers nothing.
  process.env.NODE_ENV = "development";
  await import(import.meta.resolve("tsx/cli"));
}
