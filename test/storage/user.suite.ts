import { EntitySchema, type QueryRunner, Table, TableColumn } from "typeorm";
import { expect, it, vi } from "vitest";
import { MAX_TRANSACTION_MS, UserDatabase } from "../../src/storage/user/database.ts";
import { Purchases, Shop1700000000000 } from "../support/shop.ts";
import { type FreshStorage, open, sql } from "./records.ts";

const user = { entities: [Purchases], migrations: [Shop1700000000000] };
const purchase = (id: string) => ({ id, playerId: "ann" });

function migration(up: (runner: QueryRunner) => Promise<unknown>) {
  return class Later1700000000001 {
    up = up;
    async down() {}
  };
}

export function userTests(fresh: FreshStorage): void {
  async function shopDatabase() {
    const database = new UserDatabase(await open(await fresh(), { user }));
    const ids = async () => (await database.query<any[]>("SELECT id FROM purchases ORDER BY id")).map(({ id }) => id);
    return { database, ids };
  }

  it("migrate once, apart from ours, and let the database open without them", async () => {
    const settings = await fresh();
    await Promise.all([open(settings, { user }), open(settings, { user })]);
    const plain = await open(settings);
    expect(await sql(plain, "SELECT name FROM duskhold_user_migrations")).toEqual([{ name: "Shop1700000000000" }]);
  });

  it("stop the start when they take one of our names, or have no migration", async () => {
    const settings = await fresh();
    const entity = (names: object) => new EntitySchema({ ...Purchases.options, ...names });
    for (const schema of [
      { entities: [entity({ name: "players" })] },
      { entities: [entity({ name: "Mine", tableName: "Matches" })] },
      { entities: [entity({ name: "duskhold_shop" })] },
      { migrations: [migration((runner) => runner.query('CREATE TABLE IF NOT EXISTS "ratings" (id text)'))] },
      { migrations: [migration((runner) => runner.createTable(new Table({ name: "characters" }), true))] },
    ]) {
      await expect(open(settings, { user: schema })).rejects.toThrow("belongs to Duskhold");
    }
    await expect(open(settings, { user: { entities: [Purchases] } })).rejects.toThrow('creates the table "purchases"');
  });

  it("keep the rows that refer to a table which a migration changes", async () => {
    const change = migration(async (runner) => {
      await runner.query("CREATE TABLE notes (id varchar REFERENCES purchases (id) ON DELETE CASCADE)");
      await runner.manager.save(Purchases, purchase("a"));
      await runner.query("INSERT INTO notes VALUES ('a')");
      await runner.addColumn("purchases", new TableColumn({ name: "note", type: "text", isNullable: true }));
    });
    const database = await open(await fresh(), { user: { ...user, migrations: [Shop1700000000000, change] } });
    expect(await sql(database, "SELECT id FROM notes")).toEqual([{ id: "a" }]);
  });

  it("roll back only the transactions that throw, nested or side by side, and pass the error on", async () => {
    const { database, ids } = await shopDatabase();
    const error = new Error("mine");
    const add = (id: string, inside?: () => Promise<unknown>) =>
      database.transaction(async (manager) => {
        await manager.save(Purchases, purchase(id));
        await inside?.();
      });
    const fail = () => Promise.reject(error);
    await Promise.all([
      add("a", () => Promise.all([expect(add("b", fail)).rejects.toBe(error), add("c", () => add("d")), ids()])),
      expect(add("e", () => add("f").then(fail))).rejects.toBe(error),
      add("g"),
    ]);
    expect(await ids()).toEqual(["a", "c", "d", "g"]);
  });

  it("roll back a transaction that hangs, and take no query from it afterwards", async () => {
    const { database, ids } = await shopDatabase();
    const timers = vi.spyOn(globalThis, "setTimeout");
    let kept: any;
    const hanging = database.transaction(async (manager) => {
      kept = manager;
      await manager.insert(Purchases, purchase("a"));
      timers.mock.calls.findLast(([, ms]) => ms === MAX_TRANSACTION_MS)![0]();
      await new Promise(() => {});
    });
    await expect(hanging.finally(() => timers.mockRestore())).rejects.toThrow("rolled back");
    await expect(kept.insert(Purchases, purchase("b"))).rejects.toThrow("has ended");
    expect(await ids()).toEqual([]);
  });
}
