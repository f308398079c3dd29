import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { BUILT_IN_GAMES } from "../games/index.ts";
import { generatedFiles, isGenerated, packageFiles, UNITY_DIR } from "./unity-package.ts";

const files = generatedFiles(BUILT_IN_GAMES);
for (const path of packageFiles()) {
  if (isGenerated(path) && !files.has(path)) rmSync(join(UNITY_DIR, path));
}
for (const [path, text] of files) {
  const file = join(UNITY_DIR, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
console.log(`Wrote ${files.size} files in ${UNITY_DIR}.`);
