import { DataSource } from "typeorm";
import { beforeAll, expect, it } from "vitest";
import { inTransaction } from "../../src/storage/transaction.ts";
import { storageSuite } from "../storage/suite.ts";
import { scratchDir } from "../support/scratch.ts";
import { query, startPostgres } from "./support/postgres.ts";

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});

storageSuite(async () => ({ dataDir: scratchDir(), databaseUrl: await postgres.createDatabase() }));

it("never commits half of a transaction that timed out together with its rollback", async () => {
  const url = await postgres.createDatabase();
  await query(url, "CREATE TABLE notes (text text)");
  const blocker = (await new DataSource({ type: "postgres", url }).initialize()).createQueryRunner();
  await blocker.query("SELECT pg_advisory_lock(1)");
  const source = await new DataSource({
    type: "postgres",
    url,
    poolSize: 1,
    extra: { query_timeout: 1500 },
  }).initialize();

  const halfDone = inTransaction(source, async (manager) => {
    await manager.query("INSERT INTO notes VALUES ('half')");
    await manager.query("SELECT pg_advisory_lock(1)");
  });
  await expect(halfDone).rejects.toThrow("timeout");
  await blocker.connection.destroy();
  await inTransaction(source, (manager) => manager.query("INSERT INTO notes VALUES ('whole')"));
  await source.destroy();

  expect(await query(url, "SELECT text FROM notes")).toEqual([{ text: "whole" }]);
});
