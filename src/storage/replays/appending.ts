import type { EntityManager } from "typeorm";
import type { Piece } from "../../replay/recording/recorder.ts";
import { insertAll } from "../insert-all.ts";
import { ReplayPieces, type ReplayRow, Replays } from "./entities.ts";

/** What a room has added to its replay. It is written with the room's event log, so the two end at the same tick. */
export interface ReplayAppend {
  matchId: string;
  /** Until the database is known to have the replay. */
  opening?: ReplayRow;
  /** If it has changed. */
  inviteCode?: string | null;
  pieces: Piece[];
}

/** Safe to repeat. */
export async function appendToReplays(manager: EntityManager, appends: ReplayAppend[]): Promise<void> {
  const openings = appends.flatMap(({ opening }) => opening ?? []);
  await insertAll(manager, Replays.options.name, openings);
  const rows = appends.flatMap(({ matchId, pieces }) =>
    pieces.map(({ firstTick, position, lastTick, text, ...summary }) => {
      return { matchId, firstTick, position, lastTick, summary: JSON.stringify(summary), text };
    }),
  );
  await insertAll(manager, ReplayPieces.options.name, rows);
  for (const { matchId: id, inviteCode } of appends) {
    if (inviteCode !== undefined) await manager.update(Replays, { id }, { inviteCode });
  }
}
