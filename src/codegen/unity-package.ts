import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { bindings } from "../csharp/bindings.ts";
import type { Game } from "../engine/game.ts";

export const UNITY_DIR = fileURLToPath(new URL("../../unity", import.meta.url));
const GENERATED_DIR = "Runtime/Generated";
/** Unity does not import what starts with a dot or ends with a tilde. */
const HIDDEN = /(^|\/)\.|~(\/|$)/;

/** The files of the package that Unity imports, by their path in it. */
export function packageFiles(): string[] {
  return readdirSync(UNITY_DIR, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => !HIDDEN.test(path) && statSync(join(UNITY_DIR, path)).isFile());
}

export function isGenerated(path: string): boolean {
  return path.startsWith(`${GENERATED_DIR}/`) || path.endsWith(".meta");
}

/** The bindings, and a `.meta` for every file and folder: Unity ignores what has none in an installed package. */
export function generatedFiles(games: readonly Game[]): Map<string, string> {
  const files = new Map(
    Array.from(bindings(games, "Duskhold"), ([path, source]) => [`${GENERATED_DIR}/${path}`, source]),
  );
  for (const path of [...files.keys(), ...packageFiles().filter((path) => !isGenerated(path))]) {
    files.set(`${path}.meta`, metaOf(path));
    for (let folder = posix.dirname(path); folder !== "."; folder = posix.dirname(folder)) {
      files.set(`${folder}.meta`, `${metaOf(folder)}folderAsset: yes\n`);
    }
  }
  return files;
}

/** The id follows from the path, so references in users' projects outlive a new run. */
function metaOf(path: string): string {
  return `fileFormatVersion: 2\nguid: ${createHash("sha256").update(`duskhold/${path}`).digest("hex").slice(0, 32)}\n`;
}
