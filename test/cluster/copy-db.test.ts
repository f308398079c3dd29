import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EntitySchema, type QueryRunner, Table } from "typeorm";
import { beforeAll, expect, it } from "vitest";
import { copyToPostgres } from "../../src/storage/copy/to-postgres.ts";
import type { Database, OpenOptions } from "../../src/storage/database.ts";
import { ENTITIES } from "../../src/storage/entities.ts";
import { lockFolder } from "../../src/storage/folder-lock.ts";
import { Spool } from "../../src/storage/spool.ts";
import { finish, open, ratedDuel, ratingOf, sql, twoPlayers } from "../storage/records.ts";
import { call } from "../support/players.ts";
import { runCli, startProcess } from "../support/process.ts";
import { scratchDir } from "../support/scratch.ts";
import { query, startPostgres } from "./support/postgres.ts";

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});

/** A stopped server's folder, and an empty database to copy it to. */
async function prepared(fill: (database: Database) => Promise<unknown>, options?: OpenOptions) {
  const dataDir = scratchDir();
  const database = await open({ dataDir }, options);
  await fill(database);
  await database.close();
  return { dataDir, databaseUrl: await postgres.createDatabase() };
}

async function copy(settings: { dataDir: string; databaseUrl: string }, options: OpenOptions = {}) {
  const notes: string[] = [];
  await copyToPostgres(settings, options, { onProgress() {}, onNote: (words) => notes.push(words) });
  return notes;
}

function running(...statements: string[]) {
  return async (database: Database) => {
    for (const statement of statements) await sql(database, statement);
  };
}

const migrating = (up: (runner: QueryRunner) => Promise<unknown>) => [
  class Shop1700000000000 {
    up = up;
    async down() {}
  },
];

function filesOf(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => name !== "process.lock" && statSync(join(folder, name)).isFile())
    .map((name) => [name, readFileSync(join(folder, name), "base64")]);
}

it("moves a killed server, whose players then sign in on PostgreSQL", async () => {
  const [DATA_DIR, DATABASE_URL, cwd] = [scratchDir(), await postgres.createDatabase(), scratchDir()];
  const before = await startProcess({ DATA_DIR });
  const account = { email: "ada@example.com", password: "a long password", name: "에이다 🦊" };
  const { user, token } = (await call(before.url, "/auth/register", { body: account })).body;
  await before.end("SIGKILL");
  const files = filesOf(DATA_DIR);
  const config = `export default { games: [], migrations: [class Shop1700000000000 {
    up(runner) { return runner.query("CREATE TABLE hats (name text)"); } }] };`;
  writeFileSync(join(cwd, "config.mjs"), config);

  const copying = runCli(["copy-db", DATABASE_URL, "--config", "config.mjs"], { DATA_DIR }, cwd);
  expect(await copying.exited, copying.output()).toBe(0);
  expect(copying.output()).toMatch(/hats: 0 of 0 rows\n.*players: 1 of 1 rows\n.*the two databases agree/s);
  expect(filesOf(DATA_DIR)).toEqual(files);

  const after = await startProcess({ DATA_DIR, DATABASE_URL });
  expect((await call(after.url, "/auth/login", { body: account })).body.user).toEqual(user);
  expect((await call(after.url, "/api/me", { token })).body.name).toBe(account.name);
  await after.end();
});

it("carries a row of each of our tables, with every column", async () => {
  const samples: Record<string, unknown> = {
    boolean: true,
    integer: -7,
    bigint: 1_800_000_000_123,
    "double precision": 0.1 + 0.2,
    varchar: "a'b",
    text: '\\x00 "한글" 🦊',
  };
  const rowsOf = (database: Database) =>
    Promise.all(ENTITIES.map((entity) => database.source.manager.find<any>(entity)));
  let rows: unknown[][] = [];
  const settings = await prepared(async (database) => {
    for (const entity of ENTITIES) {
      const { columns } = database.source.getMetadata(entity);
      const row = columns.map(({ propertyName, type }) => [propertyName, samples[String(type)] ?? randomBytes(99)]);
      await database.source.manager.insert<any>(entity, Object.fromEntries(row));
    }
    rows = await rowsOf(database);
  });
  expect(await copy(settings)).toEqual([]);
  expect(rows.filter((table) => table.length === 0)).toEqual([]);
  expect(await rowsOf(await open(settings))).toEqual(rows);
});

it("includes the writes that wait in the spool, which then count only once", async () => {
  let result!: ReturnType<typeof ratedDuel>;
  const settings = await prepared(async (database) => {
    result = ratedDuel(...(await twoPlayers(database)));
  });
  await new Spool(join(settings.dataDir, "spool")).add({ kind: "result", match: result });
  const files = filesOf(settings.dataDir);
  await copy(settings);
  expect(filesOf(settings.dataDir)).toEqual(files);
  const database = await open(settings);
  const rating = await ratingOf(database, result.players[0]!.id);
  expect(rating).toBeGreaterThan(1000);
  await finish(database, result);
  expect(await ratingOf(database, result.players[0]!.id)).toBe(rating);
});

const Orders = new EntitySchema<any>({
  name: "orders",
  columns: {
    id: { type: "integer", primary: true, generated: true },
    item: { type: "text" },
    isPaid: { type: "boolean", default: false },
  },
});
const user = {
  entities: [Orders],
  migrations: migrating(async (runner) => {
    const columns = [
      { name: "id", type: "integer", isPrimary: true, isGenerated: true, generationStrategy: "increment" as const },
      { name: "item", type: "text" },
      { name: "isPaid", type: "boolean", default: false },
    ];
    await runner.createTable(new Table({ name: "orders", columns }));
    await runner.query("INSERT INTO orders (item) VALUES ('seeded')");
    await runner.query(
      "CREATE TABLE Lines (id integer PRIMARY KEY, orderId integer REFERENCES orders (id), price numeric(8, 2), tags jsonb)",
    );
  }),
};

it.each([{ user }, {}])(
  "carries a user's tables, and numbers their rows on, with the config or without",
  async (given) => {
    const fill = running(
      `INSERT INTO orders (item, "isPaid") VALUES ('hat', 1), ('gone', 0)`,
      "DELETE FROM orders WHERE item = 'gone'",
      `INSERT INTO Lines VALUES (5, 2, 9.5, '{"b":1,"a":[]}')`,
    );
    const settings = await prepared(fill, { user });
    expect(await copy(settings, given)).toEqual([]);
    const database = await open(settings, { user });
    await database.source.manager.insert(Orders, { item: "new" });
    expect(await database.source.manager.find(Orders, { order: { id: "ASC" } })).toEqual([
      { id: 1, item: "seeded", isPaid: false },
      { id: 2, item: "hat", isPaid: true },
      { id: 4, item: "new", isPaid: false },
    ]);
    await sql(database, "INSERT INTO lines (orderId) VALUES (4)");
    expect(await sql(database, "SELECT id, price::float, tags FROM lines ORDER BY id")).toEqual([
      { id: 5, price: 9.5, tags: { a: [], b: 1 } },
      { id: 6, price: null, tags: null },
    ]);
    await expect(sql(database, "INSERT INTO lines (orderId) VALUES (99)")).rejects.toThrow("foreign key");
    const next = await sql(
      database,
      "INSERT INTO duskhold_user_migrations (timestamp, name) VALUES (1, 'x') RETURNING id",
    );
    expect(next).toEqual([{ id: 2 }]);
  },
);

it("translates tables whose migrations only SQLite can run, and names what it leaves out", async () => {
  const migrations = migrating(async (runner) => {
    await runner.query(`CREATE TABLE "odd ""one""" (id integer PRIMARY KEY AUTOINCREMENT, big integer, data blob, loose,
      "at" datetime DEFAULT (datetime('now')), code text UNIQUE DEFAULT 'check (', coins integer CHECK (coins >= (0)))`);
    await runner.query("CREATE TABLE pairs (a integer, b text, PRIMARY KEY (b, a)) WITHOUT ROWID");
    await runner.query("CREATE VIEW total AS SELECT count(*) AS count FROM pairs");
    await runner.query("CREATE TRIGGER noisy AFTER DELETE ON pairs BEGIN SELECT 1; END");
  });
  const data = randomBytes(5_000_000);
  const settings = await prepared(
    async (database) => {
      const insert = `INSERT INTO "odd ""one""" (big, data, loose, "at", code) VALUES (9007199254740993, ?, ?, '2026-03-01 12:00:00.250', ?)`;
      for (const code of [1, "two"]) await database.source.query(insert, [data, code, code]);
      const numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2500)";
      await sql(database, `${numbers} INSERT INTO pairs SELECT i, i % 7 FROM n`);
    },
    { user: { migrations } },
  );
  await query(settings.databaseUrl, "ALTER ROLE duskhold SET timezone = 'Asia/Seoul'");
  expect(await copy(settings, { user: { migrations } })).toEqual([
    expect.stringContaining("Your migrations fail on PostgreSQL"),
    expect.stringContaining("the trigger noisy"),
  ]);
  const database = await open(settings, { user: { migrations } });
  const rows = await sql(database, `SELECT * FROM "odd ""one""" ORDER BY id`);
  const alike = { big: "9007199254740993", at: new Date("2026-03-01T12:00:00.250Z"), data: true };
  expect(rows.map((row) => ({ ...row, data: data.equals(row.data) }))).toMatchObject([
    { ...alike, loose: "1" },
    { ...alike, loose: "two" },
  ]);
  expect(await sql(database, "SELECT * FROM total")).toEqual([{ count: "2500" }]);
  const insert = (what: string) => sql(database, `INSERT INTO "odd ""one""" ${what} RETURNING id, "at", code`);
  expect(await insert("DEFAULT VALUES")).toEqual([{ id: 3, at: expect.any(Date), code: "check (" }]);
  await expect(insert("(code) VALUES ('two')")).rejects.toThrow("unique");
  await expect(insert("(code, coins) VALUES ('x', -1)")).rejects.toThrow("check");
});

it("leaves nothing behind when it fails, and can be run again", async () => {
  const settings = await prepared(async (database) => {
    await twoPlayers(database);
    await running("CREATE TABLE words (text text)", "INSERT INTO words VALUES ('a' || char(0))")(database);
  });
  const files = filesOf(settings.dataDir);
  await expect(copy(settings)).rejects.toThrow(/the table words: .*0x00/);
  expect(await query(settings.databaseUrl, "SELECT * FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
  expect(filesOf(settings.dataDir)).toEqual(files);

  await sql(await open({ dataDir: settings.dataDir }), "DELETE FROM words");
  await copy(settings);
  await expect(copy(settings)).rejects.toThrow("not empty: its table players has rows");
  expect(await query(settings.databaseUrl, "SELECT id FROM players")).toHaveLength(2);
});

it("stores nothing if the two databases differ at the end", async () => {
  const settings = await prepared(running("CREATE TABLE words (text text)", "INSERT INTO words VALUES ('a')"));
  await query(
    settings.databaseUrl,
    `CREATE TABLE words (text text);
     CREATE FUNCTION shout() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.text = upper(NEW.text); RETURN NEW; END';
     CREATE TRIGGER shout BEFORE INSERT ON words FOR EACH ROW EXECUTE FUNCTION shout();
     ALTER TABLE words ENABLE ALWAYS TRIGGER shout`,
  );
  await expect(copy(settings)).rejects.toThrow("the table words: its rows in PostgreSQL differ");
  await query(settings.databaseUrl, "ALTER TABLE words ENABLE TRIGGER shout");
  await copy(settings);
  const after = await query(
    settings.databaseUrl,
    "INSERT INTO words VALUES ('b') RETURNING (SELECT text FROM words) AS copied, text",
  );
  expect(after).toEqual([{ copied: "a", text: "B" }]);
});

it("refuses a folder that a server is using, or that has no database", async () => {
  const settings = await prepared(twoPlayers);
  const unlock = await lockFolder(settings.dataDir, "shared");
  await expect(copy(settings)).rejects.toThrow("Stop the server first.");
  await unlock();
  await expect(copy({ ...settings, dataDir: scratchDir() })).rejects.toThrow("there is no database at");
});
