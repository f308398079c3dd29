import { type MigrationInterface, type QueryRunner, type Table, TableColumn } from "typeorm";
import { expect, it } from "vitest";
import { createDataSource } from "../../src/storage/data-source.ts";
import { type FreshStorage, open, sql } from "./records.ts";

type Step = Pick<MigrationInterface, "up">;

/** Copies, since the runner edits the tables that it has loaded. */
async function tablesOf(runner: QueryRunner): Promise<Table[]> {
  const tables = await runner.getTables(runner.connection.entityMetadatas.map(({ tableName }) => tableName));
  return tables.map((table) => table.clone());
}

/** What a process that still writes the older tables would trip over. */
function* breakages(before: Table[], after: Table[]): Iterable<string> {
  for (const old of before) {
    const table = after.find(({ name }) => name === old.name);
    for (const { name, type, isNullable } of old.columns) {
      const column = table?.findColumnByName(name);
      if (column?.type !== type || (isNullable && !column.isNullable)) yield `${old.name}.${name} changed`;
    }
    for (const { name, isNullable, default: fallback } of table?.columns ?? []) {
      if (!old.findColumnByName(name) && !isNullable && fallback === undefined) yield `${old.name}.${name} is required`;
    }
  }
}

export function migrationTests(fresh: FreshStorage): void {
  async function breakagesWith(...extra: Step[]): Promise<string[]> {
    const source = await createDataSource(await fresh(), "migrating").initialize();
    const runner = source.createQueryRunner();
    const found: string[] = [];
    for (const step of [...source.migrations, ...extra]) {
      const before = await tablesOf(runner);
      await step.up(runner);
      found.push(...breakages(before, await tablesOf(runner)));
    }
    await runner.release();
    await source.destroy();
    return found;
  }

  it("build exactly the schema that the entities describe", async () => {
    const { source } = await open(await fresh());
    const { upQueries } = await source.driver.createSchemaBuilder().log();
    expect(upQueries.map(({ query }) => query)).toEqual([]);
  });

  it("leave the previous release able to write", async () => {
    expect(await breakagesWith()).toEqual([]);
    const planted: Step = {
      async up(runner) {
        await runner.addColumn("matches", new TableColumn({ name: "region", type: "text" }));
        await runner.addColumn("matches", new TableColumn({ name: "note", type: "text", isNullable: true }));
        await runner.dropColumn("matches", "seed");
      },
    };
    expect(await breakagesWith(planted)).toEqual(["matches.seed changed", "matches.region is required"]);
  });

  it("run once when processes start together", async () => {
    const settings = await fresh();
    const [database] = await Promise.all([open(settings), open(settings), open(settings)]);
    expect(await sql(database, "SELECT name FROM migrations")).toHaveLength(database.source.migrations.length);
  });

  it("refuse a database from a newer release, and leave it as it is", async () => {
    const settings = await fresh();
    const database = await open(settings);
    // With its own migrations unrecorded, a release that went on would try to run them.
    await sql(database, "DELETE FROM migrations");
    await sql(database, `INSERT INTO migrations ("timestamp", name) VALUES (1900000000000, 'Later1900000000000')`);
    await expect(open(settings)).rejects.toThrow(/^Cannot open the database .*newer release.*Later1900000000000\)\.$/);
    expect(await sql(database, "SELECT name FROM migrations")).toEqual([{ name: "Later1900000000000" }]);
  });
}
