import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { afterAll } from "vitest";
// Hooks run last to first, so programs end before their folders are removed.
import "./scratch.ts";

export interface Running {
  child: ChildProcess;
  output(): string;
  exited: Promise<number | null>;
  /** Sends the signal, and waits for the end. */
  end(signal?: NodeJS.Signals): Promise<void>;
}

const started: Running[] = [];
afterAll(async () => {
  for (const running of started.reverse()) await running.end();
});

/** Starts a program that is ended after the test file, by `lastSignal`. */
export function launch(
  path: string,
  args: string[],
  options: SpawnOptions = {},
  lastSignal: NodeJS.Signals = "SIGKILL",
): Running {
  const child = spawn(path, args, { env: { PATH: process.env.PATH }, ...options });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text) => {
      output += text;
    });
  }
  const exited = once(child, "close").then(([code]) => code);
  const end = async (signal = lastSignal) => {
    child.kill(signal);
    await exited;
  };
  started.push({ child, output: () => output, exited, end });
  return started.at(-1)!;
}

/** Runs a program to its end, and returns what it printed. */
export async function run(path: string, args: string[], options?: SpawnOptions): Promise<string> {
  const running = launch(path, args, options);
  if ((await running.exited) !== 0) throw new Error(`${path} ${args.join(" ")} failed:\n${running.output()}`);
  return running.output();
}

/** Waits until the program has printed this, and fails with its output if it ends first. */
export function printed({ child, output, exited }: Running, pattern: RegExp): Promise<RegExpExecArray> {
  return new Promise((resolve, reject) => {
    const look = () => {
      const match = pattern.exec(output());
      if (!match) return;
      for (const stream of [child.stdout, child.stderr]) stream?.off("data", look);
      resolve(match);
    };
    for (const stream of [child.stdout, child.stderr]) stream?.on("data", look);
    look();
    exited.then(() => reject(new Error(`${child.spawnfile} ended:\n${output()}`)));
  });
}
