import { randomUUID } from "node:crypto";
import { type EntityManager, In } from "typeorm";
import { type Database, forUpdate } from "./database.ts";
import { type CharacterRow, Characters } from "./entities.ts";

export type CharacterSave = Pick<CharacterRow, "playerId" | "claimId" | "version" | "data">;

/** A room's changed characters. They are stored all or none, or an item that changed hands could be in two of them. */
export interface CharacterBatch {
  game: string;
  saves: CharacterSave[];
}

/** Loads a character and takes the right to save it away from any earlier room. */
export function claimCharacter(database: Database, game: string, playerId: string): Promise<CharacterSave> {
  return database.transaction(async (manager) => {
    const row = await manager.findOne(Characters, { where: { game, playerId }, ...forUpdate(manager) });
    const save = { playerId, claimId: randomUUID(), version: row?.version ?? 0, data: row?.data ?? null };
    await manager.upsert(Characters, { ...save, game, claimedVersion: save.version }, ["playerId", "game"]);
    return save;
  });
}

/** Safe to repeat. Stores nothing, and returns false, if another room has loaded one of them from before this save. */
export async function saveCharacters(manager: EntityManager, { game, saves }: CharacterBatch): Promise<boolean> {
  const rows = await manager.find(Characters, {
    where: { game, playerId: In(saves.map((save) => save.playerId)) },
    order: { playerId: "ASC" },
    ...forUpdate(manager),
  });
  const pairs = rows.flatMap((row) =>
    saves.filter((save) => save.playerId === row.playerId).map((save) => ({ row, save })),
  );
  if (pairs.some(({ row, save }) => row.claimId !== save.claimId && row.claimedVersion < save.version)) return false;
  const newer = pairs.filter(({ row, save }) => row.claimId === save.claimId && row.version < save.version);
  // One statement: on a busy process each query waits for a turn of the event loop.
  const updated = newer.map(({ row, save }) => ({ ...row, ...save }));
  if (updated.length > 0) await manager.upsert(Characters, updated, ["playerId", "game"]);
  return true;
}
