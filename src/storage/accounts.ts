import { type EntityManager, IsNull } from "typeorm";
import { type Database, forUpdate } from "./database.ts";
import { Characters, Gifts, MatchPlayers, type PlayerRow, Players, Ratings, SignOuts, Standings } from "./entities.ts";
import { deleteLogsOf } from "./logs/keeping.ts";
import { newGuest } from "./players.ts";

export interface Credentials {
  email: string;
  passwordHash: string;
}

/** The form in which an email is stored and looked up. */
export function normalEmail(typed: string): string {
  return typed.normalize("NFC").trim().toLowerCase();
}

export function findAccount(database: Database, email: string): Promise<PlayerRow | null> {
  return database.run((manager) => manager.findOneBy(Players, { email }));
}

/** Upgrades a guest in place, or makes a new player. Nothing is returned if the email is taken. */
export async function register(
  database: Database,
  credentials: Credentials,
  name: string,
  guest: PlayerRow | null,
): Promise<PlayerRow | undefined> {
  try {
    return await database.transaction(async (manager) => {
      // The device id, and every token that it got, must no longer open the account.
      const upgrade = guest && { ...credentials, name, deviceHash: null, tokenVersion: guest.tokenVersion + 1 };
      const upgraded = upgrade && (await manager.update(Players, { id: guest.id, email: IsNull() }, upgrade));
      if (!upgraded?.affected) await manager.insert(Players, { ...newGuest(name), ...credentials });
      return manager.findOneByOrFail(Players, { email: credentials.email });
    });
  } catch (error) {
    // The unique index decides between two who register at once.
    if (await findAccount(database, credentials.email)) return undefined;
    throw error;
  }
}

/** Also ends every token signed so far. */
export function setPassword(database: Database, id: string, passwordHash: string): Promise<PlayerRow> {
  return database.transaction(async (manager) => {
    await manager.update(Players, { id }, { passwordHash, tokenVersion: () => '"tokenVersion" + 1' });
    return manager.findOneByOrFail(Players, { id });
  });
}

/**
 * The player's matches stay, without the name, so that their opponents' histories are whole. `first` runs while the
 * player's rows are still there.
 */
export async function deletePlayer(manager: EntityManager, id: string, first?: () => unknown): Promise<void> {
  if (!(await manager.findOne(Players, { where: { id }, ...forUpdate(manager) }))) return;
  await first?.();
  await manager.delete(Players, { id });
  await manager.delete(SignOuts, { playerId: id });
  await manager.delete(Ratings, { playerId: id });
  await manager.delete(Standings, { playerId: id });
  await manager.delete(Characters, { playerId: id });
  await manager.delete(Gifts, { playerId: id });
  await deleteLogsOf(manager, id);
  await manager.update(MatchPlayers, { playerId: id }, { name: "" });
}
