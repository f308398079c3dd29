import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { run } from "../support/launch.ts";
import { scratchDir } from "../support/scratch.ts";

const TSX = import.meta.resolve("tsx");
const COLYSEUS = `import "${import.meta.resolve("colyseus")}";`;
const SETTINGS = `import { loadSettings } from "${import.meta.resolve("../../src/server/settings.ts")}";
import { ownEnvironment } from "${import.meta.resolve("../../src/server/colyseus-env.ts")}";`;

/** The settings of a program whose project has a `.env`, with another two folders up. */
async function settingsOf(lines: string[], env = {}) {
  const outer = scratchDir();
  const cwd = join(outer, "projects/game");
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(outer, ".env"), "PORT=1111\nHOST=0.0.0.0\nLOG_LEVEL=debug\nDRAIN_SECONDS=1");
  writeFileSync(join(cwd, ".env"), "PORT=2222");
  writeFileSync(
    join(cwd, "main.mjs"),
    `${lines.join("\n")}\nconsole.log("\\n" + JSON.stringify(loadSettings(await ownEnvironment())));`,
  );
  const output = await run(process.execPath, ["--import", TSX, "main.mjs"], { cwd, env });
  return JSON.parse(output.match(/^\{.*\}$/m)![0]);
}

it.each([
  ["before", [COLYSEUS, SETTINGS]],
  ["after", [SETTINGS, COLYSEUS]],
])("keeps its settings when colyseus is imported %s", async (_when, lines) => {
  const settings = await settingsOf([...lines, 'process.env.DRAIN_SECONDS = "9";'], { LOG_LEVEL: "warn" });
  expect(settings).toMatchObject({ port: 2222, host: "127.0.0.1", logLevel: "warn", drainSeconds: 9 });
});

it("keeps what a program sets itself, even if such a file says the same", async () => {
  expect(await settingsOf([SETTINGS, 'process.env.PORT = "1111";'])).toMatchObject({ port: 1111, host: "127.0.0.1" });
});
