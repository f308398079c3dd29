import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import dotenv from "dotenv";

export type Environment = Record<string, string | undefined>;

/**
 * The environment without what an import of `colyseus` has put there. That import loads `/etc/environment` over the
 * environment, and then `.env.<NODE_ENV>` or `.env`, from two folders up in preference to the project's own.
 */
export function ownEnvironment(): Environment {
  const atStart = environmentAtStart();
  const loaded = filesOfColyseus().flatMap((file) => Object.entries(dotenv.parse(readFileSync(file))));
  const suspects = loaded.filter(([name, value]) => process.env[name] === value && atStart[name] !== value);
  // Without that import, the program has set them itself.
  if (suspects.length === 0 || !wasColyseusImported()) return process.env;
  return { ...process.env, ...Object.fromEntries(suspects.map(([name]) => [name, atStart[name]])) };
}

function filesOfColyseus(): string[] {
  const { NODE_ENV = "development", REGION } = process.env;
  const firstOf = (...names: string[]) =>
    names.flatMap((name) => [resolve("../..", name), resolve(name)]).find(existsSync);
  const files = [
    "/etc/environment",
    firstOf(`.env.${NODE_ENV}`, ".env"),
    REGION && firstOf(`.env.${REGION.toLowerCase()}.${NODE_ENV}`),
  ];
  return files.flatMap((file) => (file && existsSync(file) ? file : []));
}

/** Only Linux keeps it, and only Linux has an `/etc/environment` to overwrite it. */
function environmentAtStart(): Environment {
  const entries = existsSync("/proc/self/environ") ? readFileSync("/proc/self/environ", "utf8").split("\0") : [];
  return Object.fromEntries(entries.map((entry) => entry.split(/=(.*)/s, 2)));
}

let wasImported: boolean | undefined;

/** Its loader leaves no mark, but it runs once and always prints a line. So it is run here, with its effects undone. */
function wasColyseusImported(): boolean {
  if (wasImported !== undefined) return wasImported;
  const before = { env: process.env, console: { ...console } };
  const hearLine = (): void => {
    wasImported = false;
  };
  wasImported = true;
  process.env = { ...before.env };
  Object.assign(console, { info: hearLine, log: hearLine, error: hearLine });
  try {
    createRequire(import.meta.url)("@colyseus/tools");
  } finally {
    process.env = before.env;
    Object.assign(console, before.console);
  }
  return wasImported;
}
