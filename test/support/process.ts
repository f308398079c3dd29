import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { scratchDir } from "./scratch.ts";

const MAIN = fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url));
const TSX = new URL("../../node_modules/tsx/dist/loader.mjs", import.meta.url).href;

const children: ChildProcess[] = [];
afterAll(() => {
  for (const child of children) child.kill("SIGKILL");
});

export interface Cli {
  child: ChildProcess;
  /** Everything printed so far, on both streams. */
  output(): string;
  exited: Promise<number | null>;
}

/** Runs the `duskhold` command from source, with only the given settings. */
export function runCli(args: string[], env: Record<string, string> = {}, cwd = scratchDir()): Cli {
  const child = spawn(process.execPath, ["--import", TSX, MAIN, ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  children.push(child);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output += text;
    });
  }
  return { child, output: () => output, exited: once(child, "close").then(([code]) => code) };
}

/** Starts the real server process on a free loopback port. Pass the same `DATA_DIR` again to restart it. */
export async function startProcess(env: Record<string, string> = {}): Promise<Cli & { url: string }> {
  const cli = runCli(["serve"], { PORT: "0", RATE_LIMITS: "off", OVERLOAD_GUARD: "off", ...env });
  const url = await new Promise<string>((resolve, reject) => {
    cli.child.stdout?.on("data", () => {
      const address = /Play: +(\S+)/.exec(cli.output())?.[1];
      if (address) resolve(address);
    });
    cli.exited.then(() => reject(new Error(`The server did not start:\n${cli.output()}`)));
  });
  return { ...cli, url };
}
