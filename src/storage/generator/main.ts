import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type DataSource, MigrationExecutor } from "typeorm";
import { describe } from "../describe.ts";
import { missingSteps, type Step } from "./steps.ts";

const FOLDER = "src/storage/migrations";
const BIOME = "node_modules/@biomejs/biome/bin/biome";
/** TypeORM orders migrations by the milliseconds at the end of their names. */
const TIMESTAMP_DIGITS = 13;

/** `npm run migration:generate -- NAME`: writes a migration for what the entities have gained, and registers it. */
async function generate(configFile: string, name: string): Promise<string> {
  if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(name)) throw new Error("Give it a name, such as add-region.");
  const source: DataSource = (await import(pathToFileURL(resolve(configFile)).href)).default;
  await source.initialize();
  const steps = await stepsOf(source).finally(() => source.destroy());
  const earlier = source.migrations.map((migration) => Number(migration.name?.slice(-TIMESTAMP_DIGITS)));
  const timestamp = Math.max(Date.now(), ...earlier.map((time) => time + 1));
  const className = name.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase()) + timestamp;
  const fileName = `${timestamp}-${name}.ts`;
  const [file, index] = [join(FOLDER, fileName), join(FOLDER, "index.ts")];
  writeFileSync(file, migrationText(className, steps));
  const listed = readFileSync(index, "utf8").replace(/,?\s*\];\s*$/, `, ${className}];\n`);
  writeFileSync(index, `import { ${className} } from "./${fileName}";\n${listed}`);
  execFileSync(process.execPath, [BIOME, "check", "--write", file, index], { stdio: "pipe" });
  return file;
}

async function stepsOf(source: DataSource): Promise<Step[]> {
  const pending = await new MigrationExecutor(source).getPendingMigrations();
  if (pending.length > 0) throw new Error("The database is behind. First: npm run migration:run");
  const steps = await missingSteps(source);
  if (steps.length === 0) throw new Error("The entities have nothing that the database lacks.");
  return steps;
}

function migrationText(className: string, steps: Step[]): string {
  const body = (calls: string[]) => calls.map((call) => `await runner.${call};`).join("\n");
  const up = body(steps.map((step) => step.up));
  const classes = ["Table", "TableColumn", "TableIndex"].filter((name) => up.includes(`new ${name}(`));
  return `import { type MigrationInterface, type QueryRunner, ${classes.join()} } from "typeorm";

export class ${className} implements MigrationInterface {
  readonly name = "${className}";

  async up(runner: QueryRunner): Promise<void> {
${up}
  }

  async down(runner: QueryRunner): Promise<void> {
${body(steps.map((step) => step.down).reverse())}
  }
}
`;
}

try {
  const [configFile = "", name = ""] = process.argv.slice(2);
  console.info(`Wrote ${await generate(configFile, name)}`);
} catch (error) {
  console.error(`Cannot generate a migration: ${describe(error)}`);
  process.exitCode = 1;
}
