import { spawnSync } from "node:child_process";
import { existsSync, openSync } from "node:fs";
import { expect, it } from "vitest";

const FULL_DISK = "/dev/full";
const LOG = new URL("../../src/server/log.ts", import.meta.url).href;

it.runIf(existsSync(FULL_DISK))("goes on, and can exit, when the log's disk is full", () => {
  const script = `const log = (await import("${LOG}")).createLog("info"); log.info("one"); setTimeout(() => log.info("two"), 50);`;
  const { status } = spawnSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script], {
    stdio: ["ignore", openSync(FULL_DISK, "w"), "ignore"],
    timeout: 60_000,
    killSignal: "SIGKILL",
  });
  expect(status).toBe(0);
});
