import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { launch, run } from "../../support/launch.ts";
import { serving } from "../../support/process.ts";
import { scratchDir } from "../../support/scratch.ts";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const MONITOR_PASSWORD = "a password for the cluster tests";
/** The guard would turn rooms away whenever the machine that runs the tests is busy. */
export const TEST_SETTINGS = { PATH: process.env.PATH!, MONITOR_PASSWORD, RATE_LIMITS: "off", OVERLOAD_GUARD: "off" };

/** Builds the present source into a folder that is laid out as a release is. */
export async function buildRelease(): Promise<string> {
  const release = scratchDir();
  const build = [
    "-p",
    "src/tsconfig.build.json",
    "--noCheck",
    "--declaration",
    "false",
    "--outDir",
    join(release, "dist"),
  ];
  await run(process.execPath, ["node_modules/typescript/bin/tsc", ...build], { cwd: ROOT });
  for (const name of ["package.json", "ecosystem.config.js"]) cpSync(join(ROOT, name), join(release, name));
  for (const name of ["node_modules", "maps"]) symlinkSync(join(ROOT, name), join(release, name));
  return release;
}

/** One process of the built server, without pm2. */
export async function startServer(release: string, settings: Record<string, string>, args: string[] = []) {
  const env = { ...TEST_SETTINGS, PORT: "0", ...settings };
  return serving(launch(process.execPath, [join(release, "dist/cli/main.js"), ...args], { cwd: scratchDir(), env }));
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;
