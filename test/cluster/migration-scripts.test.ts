import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { run } from "../support/launch.ts";
import { scratchDir } from "../support/scratch.ts";
import { startPostgres } from "./support/postgres.ts";
import { ROOT } from "./support/release.ts";

const NEW_TABLE = `const Notes = new EntitySchema<{ id: string; text: string; isRead: boolean }>({
  name: "notes",
  columns: { id: key, text: { ...text, default: "none" }, isRead: { type: "boolean", default: false } },
  indices: [{ name: "notes_by_text", columns: ["text"], unique: true }],
});
export const ENTITIES = [Notes, `;

it("generates a migration on SQLite that is registered, passes the linter, and also runs on PostgreSQL", async () => {
  const cwd = scratchDir();
  const copied = ["src", ".ci", ".gitignore", "biome.json", "ormconfig.ts", "package.json", "tsconfig.json"];
  for (const name of copied) cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"));
  const npm = (args: string, settings = {}) =>
    run("npm", ["run", "--silent", ...args.split(" ")], { cwd, env: { PATH: process.env.PATH, ...settings } });
  const edit = (from: string, to: string) => {
    const path = join(cwd, "src/storage/entities.ts");
    writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  };

  await expect(npm("migration:generate -- add-notes")).rejects.toThrow("npm run migration:run");
  await npm("migration:run");
  edit("export const ENTITIES = [", NEW_TABLE);
  edit("    seed: integer,", "    seed: integer, region: text,");
  edit(
    '{ name: "matches_by_status"',
    '{ name: "matches_by_region", columns: ["region"] }, { name: "matches_by_status"',
  );
  await expect(npm("migration:generate -- add-notes")).rejects.toThrow("matches.region must be nullable");
  edit("region: text", "region: { ...text, nullable: true }");
  expect(await npm("migration:generate -- add-notes")).toMatch(/^Wrote src\/storage\/migrations\/\d+-add-notes\.ts\n$/);
  await run("node_modules/.bin/biome", ["ci", "--error-on-warnings", "src/storage/migrations"], { cwd });

  const schemaLog = ["--import", "tsx", "node_modules/typeorm/cli.js", "-d", "ormconfig.ts", "schema:log"];
  for (const settings of [{}, { DATABASE_URL: await (await startPostgres()).createDatabase() }]) {
    expect(await npm("migration:run", settings)).toMatch(/AddNotes\d+ has been executed/);
    expect(await run(process.execPath, schemaLog, { cwd, env: settings })).toContain("up to date");
  }
  expect(await npm("migration:show")).toMatch(/\[X\] \d+ AddNotes/);
});
