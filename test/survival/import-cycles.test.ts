import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchDir } from "../support/scratch.ts";

const BIOME = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
const HUD = "src/web/survival/hud";

it("has no import cycle in the HUD, and a linter that sees one, even of types alone", () => {
  const cwd = scratchDir();
  for (const path of ["biome.json", ".ci/no-ambient-random.grit", HUD])
    cpSync(path, join(cwd, path), { recursive: true });
  const lint = () =>
    spawnSync(process.execPath, [BIOME, "lint", "--vcs-enabled=false", HUD], { cwd, encoding: "utf8" });
  expect(lint()).toMatchObject({ status: 0 });
  appendFileSync(join(cwd, HUD, "parts.tsx"), 'export type { Crafting } from "./recipes.tsx";\n');
  expect(lint()).toMatchObject({ status: 1, stderr: expect.stringContaining("noImportCycles") });
});
