import { createHash, randomBytes } from "node:crypto";
import { type EntityManager, In } from "typeorm";
import { type Database, forUpdate } from "./database.ts";
import { type PlayerRow, Players } from "./entities.ts";
import { NEWCOMER } from "./records/rating-rules.ts";

/** 72 bits: short, since an id is sent with every change of target. */
const ID_BYTES = 9;

export function findPlayer(database: Database, id: string): Promise<PlayerRow | null> {
  return database.run((manager) => manager.findOneBy(Players, { id }));
}

export function findGuest(database: Database, deviceId: string): Promise<PlayerRow | null> {
  return database.run((manager) => manager.findOneBy(Players, { deviceHash: hashOf(deviceId) }));
}

/** Those who exist. They are locked in one order, so that two transactions with the same players cannot deadlock. */
export function lockPlayers(manager: EntityManager, ids: string[]): Promise<PlayerRow[]> {
  return manager.find(Players, { where: { id: In(ids) }, order: { id: "ASC" }, ...forUpdate(manager) });
}

/** By id. A deleted player has none. */
export async function namesOf(manager: EntityManager, ids: string[]): Promise<Map<string, string>> {
  const players = await manager.find(Players, { select: { id: true, name: true }, where: { id: In(ids) } });
  return new Map(players.map(({ id, name }) => [id, name]));
}

/** The columns that hold a name. The key is hexadecimal, so that a prefix is one range under any collation. */
export function named(name: string): { name: string; nameKey: string } {
  return { name, nameKey: Buffer.from(name.normalize("NFKC").toLowerCase()).toString("hex") };
}

export function newGuest(name: string): PlayerRow {
  const id = randomBytes(ID_BYTES).toString("base64url");
  const credentials = { deviceHash: null, email: null, passwordHash: null, tokenVersion: 0 };
  const { mu, sigma, rating } = NEWCOMER;
  return { id, ...named(name), ...credentials, mu, sigma, rating, createdAt: Date.now() };
}

/** The player that this device signed in as before, or a new one. */
export function findOrCreateGuest(database: Database, name: string, deviceId?: string): Promise<PlayerRow> {
  const deviceHash = deviceId === undefined ? null : hashOf(deviceId);
  const guest = { ...newGuest(name), deviceHash };
  return database.run(async (manager) => {
    await manager.createQueryBuilder().insert().into(Players).values(guest).orIgnore().updateEntity(false).execute();
    return deviceHash === null ? guest : manager.findOneByOrFail(Players, { deviceHash });
  });
}

export async function renamePlayer(database: Database, id: string, name: string): Promise<void> {
  await database.run((manager) => manager.update(Players, { id }, named(name)));
}

/**
 * Makes a guest a player with a login, which the device id and every token that it got must no longer open. It fails
 * if another login has taken the guest since they were read.
 */
export async function upgradeGuest(
  manager: EntityManager,
  guest: PlayerRow,
  changes: Partial<PlayerRow> = {},
): Promise<boolean> {
  const { id, tokenVersion } = guest;
  const upgrade = { ...changes, deviceHash: null, tokenVersion: tokenVersion + 1 };
  return Boolean((await manager.update(Players, { id, tokenVersion }, upgrade)).affected);
}

/** For a secret that is too random to guess. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}
