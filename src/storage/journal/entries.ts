import type { Logger } from "pino";
import type { EntityManager } from "typeorm";
import { type CharacterBatch, type CharacterSave, saveCharacters } from "../characters.ts";
import type { Database } from "../database.ts";
import type { MatchResult, MatchStart } from "../records/match-records.ts";
import { recordResult, recordStart } from "../records/matches.ts";

export type MatchEntry = { kind: "start"; match: MatchStart } | { kind: "result"; match: MatchResult };

/** What the journal writes, and what a file of the spool holds. Every entry is safe to apply twice. */
export type Entry = MatchEntry | { kind: "characters"; batch: CharacterBatch };

/** The most rooms whose characters share a transaction. A sign-in on SQLite may have to wait for one of these. */
export const MAX_SHARING_ROOMS = 50;

/** An entry replaces the earlier ones with the same key. */
export function keyOf(entry: Entry): string | undefined {
  return entry.kind === "characters" ? entry.batch.key : `${entry.kind} ${entry.match.id}`;
}

/**
 * Applies the entries in one transaction, and returns the saves that were dropped.
 * `take` is called once the transaction has begun, so that entries can still join while it waits.
 */
export async function applyEntries(
  { database, log }: { database: Database; log: Logger },
  take: () => Entry[],
  signal?: AbortSignal,
): Promise<Set<CharacterSave>> {
  const batches: CharacterBatch[] = [];
  const apply = async (manager: EntityManager) => {
    for (const entry of take()) {
      if (entry.kind === "characters") batches.push(entry.batch);
      else if (entry.kind === "start") await recordStart(manager, entry.match);
      else await recordResult(manager, entry.match, database.queuesEndings);
    }
    return batches.length > 0 ? saveCharacters(manager, batches) : new Set<CharacterSave>();
  };
  const dropped = await database.transaction(apply, { lane: "background", signal });
  for (const { game, saves } of batches) {
    for (const { playerId, version, data } of saves.filter((save) => dropped.has(save))) {
      log.warn(
        { game, playerId, version, character: data },
        "a save was dropped: another room has loaded this character, or one that it took things from",
      );
    }
  }
  return dropped;
}
