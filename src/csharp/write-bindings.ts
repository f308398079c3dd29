import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Game } from "../engine/game.ts";
import { bindings } from "./bindings.ts";
import { isIdentifier, sourceFile } from "./syntax.ts";

/**
 * Writes C# for these games into a folder of a Unity project that has the Duskhold package, and returns the files'
 * paths. It replaces what an earlier run wrote there, and touches no other file.
 */
export function writeBindings(games: readonly Game[], folder: string, namespace = "DuskholdGames"): string[] {
  if (!namespace.split(".").every(isIdentifier)) throw new Error(`"${namespace}" cannot be a C# namespace.`);
  if (namespace === "Duskhold") throw new Error('The Unity package has the namespace "Duskhold". Choose another.');
  const files = new Map(Array.from(bindings(games, namespace), ([path, source]) => [join(folder, path), source]));

  mkdirSync(folder, { recursive: true });
  const present = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith(".cs"))
    .map((entry) => join(entry.parentPath, entry.name));
  const earlier = present.filter((path) => isGeneratedIn(namespace, readFileSync(path, "utf8")));
  const foreign = present.find((path) => files.has(path) && !earlier.includes(path));
  if (foreign) throw new Error(`${foreign} was not generated for "${namespace}". Move it, or choose another folder.`);

  for (const path of earlier.filter((path) => !files.has(path))) {
    for (const file of [path, `${path}.meta`]) rmSync(file, { force: true });
  }
  for (const [path, source] of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, source);
  }
  return [...files.keys()];
}

/** Compared by lines, since git may have changed their ends. */
function isGeneratedIn(namespace: string, source: string): boolean {
  const headOf = (text: string): string => text.split(/\r?\n/, 3).join();
  return headOf(source) === headOf(sourceFile(namespace, []));
}
