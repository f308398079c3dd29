import { type MigrationInterface, type QueryRunner, type Table, TableColumn } from "typeorm";
import { expect, it } from "vitest";
import { createDataSource } from "../../src/storage/data-source.ts";
import { Ratings } from "../../src/storage/entities.ts";
import { type FreshStorage, finish, open, ratedDuel, ratingOf, sql } from "./records.ts";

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

  it.each(["tower_defense", "chess"])("give the one rating that players had to %s, if that was rated", async (game) => {
    const settings = await fresh();
    const release = await createDataSource(settings, "migrating").initialize();
    release.migrations.splice(1);
    await release.runMigrations();
    for (const values of [
      "players VALUES ('ann', 'Ann', NULL, NULL, NULL, 0, 30.5, 6, 1222, 0)",
      `matches VALUES ('m1', 'retired', 'ended', 'p', 1, '{}', true, 1, 2, 'won')`,
      `matches VALUES ('m2', '${game}', 'ended', 'p', 1, '{}', true, 3, 4, 'won')`,
      `matches VALUES ('m3', 'horror', 'ended', 'p', 1, '{}', false, 5, 6, 'won')`,
      "match_players VALUES ('m1', 'ann', 0, 'Ann', false, 'win', 0, 120, 2)",
      "match_players VALUES ('m2', 'ann', 0, 'Ann', false, 'win', 0, 102, 4)",
      "match_players VALUES ('m3', 'ann', 0, 'Ann', false, 'win', 70, NULL, 6)",
      `standings VALUES ('ann', 'retired', 1120), ('ann', '${game}', 1222), ('ann', 'horror', 70)`,
    ]) {
      await release.query(`INSERT INTO ${values}`);
    }
    await release.destroy();

    const database = await open(settings);
    expect(await database.run((manager) => manager.find(Ratings, { order: { rating: "DESC" } }))).toEqual([
      { playerId: "ann", game, mu: 30.5, sigma: 6, rating: 1222, matchCount: 1 },
      { playerId: "ann", game: "retired", mu: 28, sigma: 6, rating: 1120, matchCount: 1 },
    ]);
    expect(await ratingOf(database, "ann", game === "chess" ? "tower_defense" : "chess")).toBe(1000);

    // A process of that release ends a match while it drains, and each goes on from what the other wrote.
    await sql(database, "UPDATE players SET mu = 32.5, rating = 1300");
    expect(await ratingOf(database, "ann", game)).toBe(1300);
    await finish(database, ratedDuel("someone", "ann", { game }));
    const [{ mu, rating }] = await sql(database, "SELECT mu, rating FROM players");
    expect([rating < 1300, rating]).toEqual([true, Math.round(mu * 40)]);
    expect(await ratingOf(database, "ann", game)).toBe(rating);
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
