import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterAll } from "vitest";
import { launch, run } from "../../support/launch.ts";
import { scratchDir } from "../../support/scratch.ts";
import { ROOT, TEST_SETTINGS } from "./release.ts";

const PATH = [join(ROOT, "node_modules/.bin"), TEST_SETTINGS.PATH].join(delimiter);
const closers: (() => Promise<void>)[] = [];
afterAll(() => Promise.all(closers.map((close) => close())));

/** A pm2 with a home and a daemon of its own, that works in a release's folder. */
export function privatePm2(release: string) {
  const home = scratchDir();
  // Without the last two, pm2 calls its maker's server.
  const own = { HOME: home, PM2_HOME: home, PM2_DISCRETE_MODE: "true", PM2_DISABLE_VERSION_CHECK: "true" };
  const env = { ...TEST_SETTINGS, ...own, PATH };
  const filesIn = (folder: string) =>
    readdirSync(join(home, folder)).map((name) => readFileSync(join(home, folder, name), "utf8"));

  const pm2 = {
    /** Runs a program that finds this pm2 on its PATH. */
    beside: (program: string, args: string[], settings: Record<string, string> = {}) =>
      run(program, args, { cwd: release, env: { ...env, ...settings } }),
    launch: (program: string, args: string[]) => launch(program, args, { cwd: release, env }),
    run: (args: string[], settings: Record<string, string> = {}): Promise<string> =>
      pm2.beside(process.execPath, [join(ROOT, "node_modules/pm2/bin/pm2"), ...args], settings),
    async list(): Promise<any[]> {
      return JSON.parse(await pm2.run(["jlist", "--silent"]));
    },
    logs: () => filesIn("logs").join(""),
  };
  closers.push(async () => {
    // A failed test may leave matches running, which `pm2 kill` would wait for.
    for (const { pid } of await pm2.list()) if (pid) process.kill(pid, "SIGKILL");
    await pm2.run(["kill"]);
  });
  return pm2;
}
