import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, expect, it } from "vitest";
import { countIn } from "../../src/games/survival/slots.ts";
import { call, entered, signIn, type TestRoom, until } from "../support/players.ts";
import { scratchDir } from "../support/scratch.ts";
import { linkTo } from "./support/link.ts";
import { startPostgres } from "./support/postgres.ts";
import { startRedis } from "./support/redis.ts";
import { buildRelease, startServer, type TestServer } from "./support/release.ts";

let release: string;
let postgres: Awaited<ReturnType<typeof startPostgres>>;
const servers: TestServer[] = [];
beforeAll(async () => {
  [release, postgres] = await Promise.all([buildRelease(), startPostgres()]);
});
afterEach(() => Promise.all(servers.splice(0).map((server) => server.end())));

async function arrive(url: string, name: string, roomId?: string) {
  const { client, id } = await signIn(url, { deviceId: name.padEnd(20, "-") });
  const room: TestRoom = await entered(roomId ? client.joinById(roomId) : client.create("survival", { private: true }));
  await until(() => room.state.phase === "playing");
  const berries = () => countIn(room.state.players.get(id).inventory, "berries");
  async function dropBerries() {
    await room.request("drop", { slot: 0 });
    await until(() => berries() === 0);
  }
  return { id, room, berries, dropBerries };
}

/** Ann and Bob play on machine A, which loses its database. Both drop their berries, and Ann leaves. */
async function outageOnA({ sharesSaves = true } = {}) {
  const [redis, DATABASE_URL, dataDir] = [await startRedis(), await postgres.createDatabase(), scratchDir()];
  if (!sharesSaves) await redis.ask((client) => client.acl("SETUSER", "default", "-setex"));
  const link = await linkTo(DATABASE_URL);
  const a = await startServer(release, { ...redis.settings, DATABASE_URL: link.url, DATA_DIR: dataDir });
  const ann = await arrive(a.url, "ann");
  const bob = await arrive(a.url, "bob", ann.room.roomId);
  const b = await startServer(release, { ...redis.settings, DATABASE_URL, DATA_DIR: scratchDir() });
  servers.push(a, b);
  const startingBerries = ann.berries();
  expect(startingBerries).toBeGreaterThan(0);

  link.cut();
  await Promise.all([ann.dropBerries(), bob.dropBerries()]);
  await ann.room.leave();
  const spooled = () => readdirSync(join(dataDir, "spool"));
  /** Mends A's link, and has Bob leave and come back. */
  async function bobAfterwards() {
    link.mend();
    await until(async () => (await call(a.url, "/health")).status === 200 && spooled().length === 0);
    await (await arrive(a.url, "cat", bob.room.roomId)).dropBerries();
    expect(bob.room.state.phase).toBe("playing");
    await bob.room.leave();
    return arrive(a.url, "bob");
  }
  return { a, b, redis, ann, startingBerries, bobAfterwards };
}

it("hands a leaver's waiting save to the next machine, and nobody loses anything", async () => {
  const { a, b, redis, bobAfterwards } = await outageOnA();
  expect((await arrive(b.url, "ann")).berries()).toBe(0);
  expect((await bobAfterwards()).berries()).toBe(0);
  expect(a.output()).not.toContain("dropped");
  await expect.poll(() => redis.ask((client) => client.keys("duskhold:waiting-saves*"))).toEqual([]);
});

it("drops and logs only the leaver's save when Redis cannot carry it either", async () => {
  const { a, b, ann, startingBerries, bobAfterwards } = await outageOnA({ sharesSaves: false });
  expect((await arrive(b.url, "ann")).berries()).toBe(startingBerries);
  expect((await bobAfterwards()).berries()).toBe(0);
  const dropped = a.output().match(/^.*a save was dropped.*$/gm) ?? [];
  expect(new Set(dropped.map((line) => JSON.parse(line).playerId))).toEqual(new Set([ann.id]));
});
