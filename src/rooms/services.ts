import type { Logger } from "pino";
import type { Game } from "../engine/game.ts";
import type { GameMap } from "../engine/space/map.ts";
import type { Admission } from "../matchmaking/admission.ts";
import type { Capacity } from "../matchmaking/capacity.ts";
import type { Directory } from "../matchmaking/directory.ts";
import type { Seating } from "../matchmaking/seating.ts";
import type { Board } from "../moderation/board.ts";
import type { LogWriter } from "../resuming/log-writer.ts";
import type { Recovery } from "../resuming/recovery.ts";
import type { Database } from "../storage/database.ts";
import type { GiftPost } from "../storage/deliveries/gift-post.ts";
import type { Journal } from "../storage/journal.ts";
import type { ReplayStore } from "../storage/replays/store.ts";

/** What rooms count. */
export interface Meters {
  tick(durationMs: number, latenessMs: number): void;
  sent(bytes: number): void;
  refused(code: string): void;
  queueWait(seconds: number): void;
}

/** How long things wait, in seconds. */
export const TIMEOUTS = {
  /** For a dropped player to return. */
  reconnect: 60,
  /** The same in a private lobby or a party, whose host may have switched apps to send the invite. */
  invite: 600,
  /** For a match that has lost its process to go on. */
  resume: 900,
  /** For a reserved seat to be taken. */
  reservation: 10,
  /** For a new socket to acknowledge its join. */
  acknowledge: 5,
  /** For a match to start. */
  lobby: 1800,
  /** For the rest of a public room to ask for a rematch, after the first has. */
  rematch: 20,
  /** For a finished room to be left. */
  over: 300,
};
export type Timeouts = typeof TIMEOUTS;

/** What a room is given by the process that it lives in. */
export interface Services {
  database: Database;
  journal: Journal;
  giftPost: GiftPost;
  board: Board;
  logWriter: LogWriter;
  replays: ReplayStore;
  recovery: Recovery;
  directory: Directory;
  seating: Seating;
  admission: Admission;
  capacity: Capacity;
  games: ReadonlyMap<string, Game>;
  maps: ReadonlyMap<string, GameMap>;
  meters: Meters;
  timeouts: Timeouts;
  log: Logger;
  /** Plays each new match twice, which is for development. */
  checksDeterminism?: boolean;
}
