import { beforeAll, expect, it } from "vitest";
import type { Database } from "../../src/storage/database.ts";
import { findOrCreateGuest } from "../../src/storage/players.ts";
import { open, sql } from "../storage/records.ts";
import { scratchDir } from "../support/scratch.ts";
import { linkTo } from "./support/link.ts";
import { query, startPostgres } from "./support/postgres.ts";

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});

const openAt = (databaseUrl: string) => open({ dataDir: scratchDir(), databaseUrl });
const times = <T>(count: number, job: () => Promise<T>) => Promise.all(Array.from({ length: count }, job));
const fillPool = (database: Database) => times(10, () => sql(database, "SELECT pg_sleep(0.1)"));
const signsIn = (database: Database) =>
  findOrCreateGuest(database, "Ann").then(
    () => true,
    () => false,
  );

it("lets a burst wait for a connection for longer than a connection may take to open", async () => {
  const database = await openAt(await postgres.createDatabase());
  expect(await times(600, () => sql(database, "SELECT pg_sleep(0.05)"))).toHaveLength(600);
  const [{ count }] = await sql(database, "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()");
  expect(Number(count)).toBeLessThanOrEqual(10);
});

it("replaces all connections when one goes silent, and frees the rows that it had locked", async () => {
  const link = await linkTo(await postgres.createDatabase());
  const database = await openAt(link.url);
  const { id } = await findOrCreateGuest(database, "Ann");
  const rename = (name: string) => `UPDATE players SET name = '${name}' WHERE id = '${id}'`;
  const halfDone = database.transaction(async (manager) => {
    await manager.query(rename("Half"));
    await fillPool(database);
    link.silence();
    link.mend();
    await manager.query("SELECT 1");
  });
  await expect(halfDone).rejects.toThrow("did not answer");
  expect(await times(10, () => signsIn(database))).not.toContain(false);
  expect(await sql(database, `SELECT name FROM players WHERE id = '${id}' FOR UPDATE`)).toEqual([{ name: "Ann" }]);
});

it("refuses all that waits as soon as no connection can be opened", async () => {
  const link = await linkTo(await postgres.createDatabase());
  const database = await openAt(link.url);
  link.cut();
  await expect.poll(() => signsIn(database)).toBe(false);
  link.silence();
  const failures = await times(500, () => sql(database, "SELECT 1").catch((error) => error.message));
  expect(new Set(failures)).toEqual(new Set(["it does not answer."]));
  link.mend();
  expect(await signsIn(database)).toBe(true);
});

it.each(["an address that moves", "a list of hosts"])("leaves a demoted primary, given %s", async (kind) => {
  const [first, second] = [await startPostgres(), await startPostgres()];
  const [oldUrl, newUrl] = [await first.createDatabase(), await second.createDatabase()];
  await openAt(newUrl);
  const link = await linkTo(oldUrl);
  const bothHosts = oldUrl.replace(`:${first.port}`, `:${first.port},127.0.0.1:${second.port}`);
  const database = await openAt(kind === "a list of hosts" ? bothHosts : link.url);
  await fillPool(database);

  link.mend(newUrl);
  await query(oldUrl, "ALTER SYSTEM SET default_transaction_read_only = on");
  await query(oldUrl, "SELECT pg_reload_conf()");
  await expect.poll(() => signsIn(database)).toBe(false);
  expect(await times(10, () => signsIn(database))).not.toContain(false);
  expect(await query(newUrl, "SELECT id FROM players")).toHaveLength(10);
});
