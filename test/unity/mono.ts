import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { UNITY_DIR } from "../../src/codegen/unity-package.ts";
import { scratchDir } from "../support/scratch.ts";

const CSHARP_DIR = fileURLToPath(new URL("csharp", import.meta.url));
const STAND_INS = ["ColyseusStandIn.cs", "UnityStandIn.cs"].map((name) => join(CSHARP_DIR, name));

function run(program: string, args: string[], input?: string): string {
  // The C locale makes mono read and print numbers as JavaScript does.
  const result = spawnSync(program, args, { input, encoding: "utf8", env: { ...process.env, LC_ALL: "C" } });
  if (result.error) {
    const hint = "Install Mono with its C# compiler: `apt-get install mono-mcs`, or `brew install mono`.";
    throw new Error(`Could not run ${program} (${result.error.message}). ${hint}`);
  }
  if (result.status !== 0) throw new Error(`${program} failed:\n${result.stdout}${result.stderr}`);
  return result.stdout;
}

export function sourcesIn(folder: string): string[] {
  const names = readdirSync(join(UNITY_DIR, folder), { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(".cs")).map((name) => join(UNITY_DIR, folder, name));
}

/** Compiles against the stand-ins. A warning is a failure. */
export function compile(sources: string[], target: "library" | "exe"): string {
  const file = join(scratchDir(), "out.exe");
  run("mcs", [`-target:${target}`, `-out:${file}`, "-warnaserror", "-d:UNITY_5_3_OR_NEWER", ...STAND_INS, ...sources]);
  return file;
}

/** Builds one of the programs in csharp/ with the package, or with other sources, and returns the lines that it prints. */
export function outputOf(program: string, { input = "", sources = sourcesIn("Runtime") } = {}): string[] {
  const file = compile([join(CSHARP_DIR, `${program}.cs`), ...sources], "exe");
  return run("mono", [file], input).trimEnd().split("\n");
}
