import type { Bots } from "../../engine/bots.ts";
import type { Match } from "../../engine/match.ts";
import type { EventLog } from "./event-log.ts";
import type { SeatedRoom } from "./seats.ts";

/** A game's room, as its parts see it. */
export interface MatchRoom extends SeatedRoom {
  readonly match: Match;
  readonly bots: Bots;
  readonly eventLog: EventLog;
  /** Ends the match as `void`, saves what can be saved, and closes. */
  abort(reason: string): Promise<void>;
}
