import { spawn } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createServer } from "vite";
import { loadSettings } from "../server/settings.ts";

const HOST = "127.0.0.1";
/** The API, the operator's pages, and a room's socket, which is `/process/room?sessionId=`. */
const SERVER_PATHS = "^/(api|auth|matchmake|monitor|metrics|health)\\b|[?&]sessionId=";

const { port } = loadSettings();
const vite = await createServer({
  configFile: join(import.meta.dirname, "vite.config.ts"),
  clearScreen: false,
  server: { host: HOST, proxy: { [SERVER_PATHS]: { target: `http://${HOST}:${port}`, ws: true } } },
});
await vite.listen();

const tsx = fileURLToPath(import.meta.resolve("tsx/cli"));
const main = join(import.meta.dirname, "../cli/main.ts");
const server = spawn(process.execPath, [tsx, "watch", "--clear-screen=false", main, "serve"], {
  // In this process group it would hear Ctrl-C twice, and tsx kills a server that is still saving on the second.
  detached: true,
  stdio: ["ignore", "inherit", "inherit"],
  env: { ...process.env, HOST, DRAIN_SECONDS: "0" },
});
console.log(
  `The client with reload is at ${vite.resolvedUrls?.local[0]}; the server's own address serves the last build.`,
);

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => server.killed || server.kill());
server.on("exit", () => void vite.close());
