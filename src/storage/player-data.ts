import type { EntityManager, ObjectLiteral } from "typeorm";
import { forUpdate } from "./database.ts";
import { ENTITIES, MatchPlayers, Players } from "./entities.ts";
import { deleteLogsOf } from "./logs/keeping.ts";
import { Audit, Blocks, Reports } from "./moderation/entities.ts";
import { deleteReportsOf } from "./moderation/reports.ts";

// A row belongs to the player in its `playerId` column. So a new table is exported and deleted without a line here.

/** Their rows outlast the player, with nothing left in them but the id. */
const KEPT: unknown[] = [MatchPlayers, Audit];
const SECRET = /Hash$/;

/**
 * The player's matches stay, without the name, so that their opponents' histories are whole. `first` runs while the
 * player's rows are still there.
 */
export async function deletePlayer(manager: EntityManager, id: string, first?: () => unknown): Promise<void> {
  if (!(await manager.findOne(Players, { where: { id }, ...forUpdate(manager) }))) return;
  await first?.();
  await manager.delete(Players, { id });
  await deleteLogsOf(manager, id);
  await deleteReportsOf(manager, id);
  await manager.delete(Blocks, { blockedId: id });
  await manager.update(MatchPlayers, { playerId: id }, { name: "" });
  await manager.update(Audit, { playerId: id }, { details: "{}" });
  for (const entity of ENTITIES.filter((entity) => "playerId" in entity.options.columns && !KEPT.includes(entity)))
    await manager.delete(entity.options.name, { playerId: id });
}

/** The player's rows by table, a user's own tables too, without the hashes of their secrets. */
export async function exportPlayer(manager: EntityManager, id: string): Promise<Record<string, ObjectLiteral[]>> {
  const tables: Record<string, ObjectLiteral[]> = { players: await manager.findBy(Players, { id }) };
  for (const table of manager.connection.entityMetadatas) {
    if (table.findColumnWithPropertyName("playerId"))
      tables[table.tableName] = await manager.findBy<ObjectLiteral>(table.target, { playerId: id });
  }
  // The export is for the player, who must not learn from it who reported them, or where an operator is.
  const about = tables[Reports.options.name]?.map(({ reporterId: _, ...report }) => report) ?? [];
  tables[Reports.options.name] = [...about, ...(await manager.findBy(Reports, { reporterId: id }))];
  tables[Audit.options.name] = tables[Audit.options.name]?.map(({ address: _, ...entry }) => entry) ?? [];
  return Object.fromEntries(Object.entries(tables).map(([name, rows]) => [name, rows.map(withoutSecrets)]));
}

function withoutSecrets(row: ObjectLiteral): ObjectLiteral {
  return Object.fromEntries(Object.entries(row).filter(([column]) => !SECRET.test(column)));
}
