import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import dotenv from "dotenv";

export type Environment = Record<string, string | undefined>;

/**
 * The environment without what an import of `colyseus` has put there. That import loads `/etc/environment` over the
 * environment, and then `.env.<NODE_ENV>` or `.env`, from two folders up in preference to the project's own.
 */
export function withoutColyseusFiles(): Environment {
  const atStart = environmentAtStart();
  const loaded = filesOfColyseus().flatMap((file) => Object.entries(dotenv.parse(readFileSync(file))));
  const changed = loaded.filter(([name, value]) => process.env[name] === value && atStart[name] !== value);
  if (changed.length === 0) return process.env;
  return { ...process.env, ...Object.fromEntries(changed.map(([name]) => [name, atStart[name]])) };
}

/** The same, for a program that may not have imported it, and may have set those values itself. */
export async function ownEnvironment(): Promise<Environment> {
  const without = withoutColyseusFiles();
  return without === process.env || (await wasColyseusImported()) ? without : process.env;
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

let probe: Promise<boolean> | undefined;

/** Its loader leaves no mark, but it runs once and always prints a line. So it is run here, with its effects undone. */
function wasColyseusImported(): Promise<boolean> {
  probe ??= (async () => {
    const { env } = process;
    const { info, log, error } = console;
    let hasRun = false;
    const hearLine = (): void => {
      hasRun = true;
    };
    process.env = { ...env };
    Object.assign(console, { info: hearLine, log: () => {}, error: () => {} });
    await import("@colyseus/tools/loadenv").finally(() => {
      process.env = env;
      Object.assign(console, { info, log, error });
    });
    return !hasRun;
  })();
  return probe;
}
