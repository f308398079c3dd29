import type { Database } from "../database.ts";
import { type PlayerRow, Players } from "../entities.ts";
import { newGuest, upgradeGuest } from "../players.ts";
import { Identities, type IdentityRow } from "./entities.ts";

export type Identity = Pick<IdentityRow, "provider" | "subject">;

/** A guest has neither an email nor an identity. */
export async function isGuest(database: Database, { id, email }: PlayerRow): Promise<boolean> {
  return email === null && !(await database.run((manager) => manager.existsBy(Identities, { playerId: id })));
}

export function findIdentified(database: Database, identity: Identity): Promise<PlayerRow | null> {
  return database.run(async (manager) => {
    const row = await manager.findOneBy(Identities, identity);
    return row && manager.findOneBy(Players, { id: row.playerId });
  });
}

/** Gives a new identity to the guest, or else to a new player of this name. */
export async function addIdentity(
  database: Database,
  identity: Identity,
  name: string,
  guest: PlayerRow | null,
): Promise<PlayerRow> {
  try {
    return await database.transaction(async (manager) => {
      const isKept = guest && (await upgradeGuest(manager, guest));
      const player = isKept ? guest : newGuest(name);
      if (!isKept) await manager.insert(Players, player);
      await manager.insert(Identities, { ...identity, playerId: player.id, createdAt: Date.now() });
      return manager.findOneByOrFail(Players, { id: player.id });
    });
  } catch (error) {
    // The key decides between two who bring the same identity at once.
    return (await findIdentified(database, identity)) ?? Promise.reject(error);
  }
}
