import type { Match } from "../engine/match.ts";
import type { Ticket } from "../matchmaking/listing.ts";
import type { CharacterSave } from "../storage/characters.ts";
import type { RoomLogRow } from "../storage/entities.ts";
import type { LogStart } from "./room-log.ts";

/** What every room's note holds. */
export interface SeatsNote {
  tickets: Ticket[];
  kickedIds: string[];
}

/** What a room is opened with when it comes back from its log. */
export interface Restored<Note extends SeatsNote = SeatsNote> {
  row: RoomLogRow;
  start: LogStart;
  note: Note;
  /** A party has none. */
  match?: Match;
  /** Its players' characters, claimed anew. */
  characters: CharacterSave[];
  /** Its last owner is running, and sends its players over at once. */
  isHandover: boolean;
}

export function noteOf(row: RoomLogRow): SeatsNote {
  return { tickets: [], kickedIds: [], ...JSON.parse(row.note) };
}
