import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { enter, inPhase, useBrowser } from "../support/browser.ts";
import { until } from "../support/players.ts";
import { freePort, scratchDir } from "../support/scratch.ts";

const browser = useBrowser();

it("`npm run dev` plays on its first run, without reloading the page", async () => {
  rmSync("node_modules/.vite/deps", { recursive: true, force: true });
  const settings = { PORT: String(await freePort()), DATA_DIR: scratchDir(), OVERLOAD_GUARD: "off" };
  const dev = spawn(process.execPath, ["--import", "tsx", "src/web/dev.ts"], { env: { ...process.env, ...settings } });
  const closed = once(dev, "close");
  onTestFinished(async () => {
    dev.kill();
    await closed;
  });
  let output = "";
  for (const stream of [dev.stdout, dev.stderr]) stream.on("data", (text) => (output += text));
  await until(() => output.includes("Play:"), 60_000);

  const page = await browser.open(/reload is at (\S+);/.exec(output)![1]!);
  await enter(page, "tower_defense", "Practice");
  await inPhase(page, "playing");
  expect(output).not.toMatch(/failed|reloading/i);
});
