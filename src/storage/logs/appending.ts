import { type EntityManager, In } from "typeorm";
import { forUpdate } from "../database.ts";
import { type RoomLogChunkRow, RoomLogChunks, type RoomLogRow, RoomLogs } from "../entities.ts";

/** What a room's log is opened with, and keeps through every change of owner. */
export type LogHeader = Pick<RoomLogRow, "id" | "roomName" | "roomId" | "rated" | "setup">;

/** One room's part of a process's write. It is safe to apply twice. */
export interface Append {
  header: LogHeader;
  /** The epoch at which the writer took the log. 0 is its first owner. */
  epoch: number;
  /** Until the database is known to have the log. */
  isNew: boolean;
  chunks: RoomLogChunkRow[];
  changes: Partial<Pick<RoomLogRow, "note" | "status" | "processId" | "attempts">>;
}

/** Well within the number of parameters that a statement may have. */
const ROWS_A_STATEMENT = 1000;

/** Stores what each room has added, and returns the ids of the logs that are no longer the writer's to add to. */
export async function appendToLogs(
  manager: EntityManager,
  processId: string,
  appends: Append[],
  touches: boolean,
): Promise<Set<string>> {
  const touchedAt = Date.now();
  const opened = appends
    .filter(({ isNew }) => isNew)
    .map(({ header }) => ({
      ...header,
      note: "{}",
      status: "open" as const,
      processId,
      epoch: 0,
      attempts: 0,
      touchedAt,
      bytes: 0,
    }));
  await insertAll(manager, RoomLogs.options.name, opened);

  // The lock makes another process's claim wait until this write is whole.
  const rows = await manager.find(RoomLogs, {
    select: { id: true, epoch: true },
    where: { id: In(appends.map(({ header }) => header.id)) },
    order: { id: "ASC" },
    ...forUpdate(manager),
  });
  const epochs = new Map(rows.map(({ id, epoch }) => [id, epoch]));
  const owned = appends.filter(({ header, epoch }) => epochs.get(header.id) === epoch);
  await insertAll(
    manager,
    RoomLogChunks.options.name,
    owned.flatMap(({ chunks }) => chunks),
  );
  for (const { header, changes } of owned) {
    if (Object.keys(changes).length > 0) await manager.update(RoomLogs, { id: header.id }, { ...changes, touchedAt });
  }
  const ownedIds = new Set(owned.map(({ header }) => header.id));
  if (touches && ownedIds.size > 0) await manager.update(RoomLogs, { id: In([...ownedIds]) }, { touchedAt });
  return new Set(appends.map(({ header }) => header.id).filter((id) => !ownedIds.has(id)));
}

/** In plain SQL, since this runs several times a second, and TypeORM's builder costs more than the database does. */
async function insertAll(manager: EntityManager, table: string, rows: object[]): Promise<void> {
  const { driver } = manager.connection;
  for (let start = 0; start < rows.length; start += ROWS_A_STATEMENT) {
    const values: unknown[] = [];
    const parameter = (value: unknown): string => driver.createParameter("", values.push(value) - 1);
    const tuples = rows.slice(start, start + ROWS_A_STATEMENT).map((row) => `(${Object.values(row).map(parameter)})`);
    const columns = Object.keys(rows[0] as object).map((name) => driver.escape(name));
    await manager.query(`INSERT INTO ${table} (${columns}) VALUES ${tuples} ON CONFLICT DO NOTHING`, values);
  }
}
