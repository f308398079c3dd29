import { fileURLToPath } from "node:url";
import { launch } from "../support/launch.ts";
import { serving } from "../support/process.ts";
import { scratchDir } from "../support/scratch.ts";

const SCRIPT = fileURLToPath(new URL("shop-process.ts", import.meta.url));
const TSX = new URL("../../node_modules/tsx/dist/loader.mjs", import.meta.url).href;

export function startShop(settings: Record<string, string>) {
  const env = { PATH: process.env.PATH, PORT: "0", OVERLOAD_GUARD: "off", ...settings };
  return serving(launch(process.execPath, ["--import", TSX, SCRIPT], { cwd: scratchDir(), env }));
}
