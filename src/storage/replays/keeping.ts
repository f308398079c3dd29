import { type EntityManager, In, Raw } from "typeorm";
import type { Database } from "../database.ts";
import { insertAll } from "../insert-all.ts";
import { KeptReplays, ReplaySegments, Replays } from "./entities.ts";

const REPLAYS_A_WRITE = 20;
const BACKGROUND = { lane: "background" } as const;

/** Keeps a match's replay however full the store is, or lets it age again. The match need not have started. */
export async function keepReplay(manager: EntityManager, matchId: string, isKept = true): Promise<void> {
  if (isKept) await insertAll(manager, KeptReplays.options.name, [{ matchId }]);
  else await manager.delete(KeptReplays, { matchId });
}

export async function storedBytes(database: Database): Promise<number> {
  const where = { status: In(["open", "whole"]) };
  return Number(await database.run((manager) => manager.sum(Replays, "bytes", where), BACKGROUND));
}

/** Deletes the oldest replays that are neither kept nor running, until the rest fit. Resolves with what they take. */
export async function pruneReplays(database: Database, maxBytes: number): Promise<number> {
  let bytes = await storedBytes(database);
  for (let count = 1; count > 0 && bytes > maxBytes; ) {
    count = await database.transaction(async (manager) => {
      const oldest = await manager.find(Replays, {
        select: { id: true, bytes: true },
        where: { status: "whole", id: Raw((id) => `${id} NOT IN (SELECT "matchId" FROM ${KeptReplays.options.name})`) },
        order: { openedAt: "ASC" },
        take: REPLAYS_A_WRITE,
      });
      const ids: string[] = [];
      for (const replay of oldest) {
        if (bytes <= maxBytes) break;
        bytes -= replay.bytes;
        ids.push(replay.id);
      }
      await manager.delete(ReplaySegments, { matchId: In(ids) });
      await manager.update(Replays, { id: In(ids) }, { status: "gone", bytes: 0, setting: "", inviteCode: null });
      return ids.length;
    }, BACKGROUND);
    // Another process may be pruning too.
    bytes = await storedBytes(database);
  }
  return bytes;
}
