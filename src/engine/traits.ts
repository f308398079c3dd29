import type { Game } from "./game.ts";

/** What follows from a game's definition. The server and the site read these, and do not interpret `starts` themselves. */
export interface Traits {
  /** It counts down once every seat is taken, so a rematch needs every seat too. */
  needsFullRoom: boolean;
  /** The host starts it. */
  startsOnCommand: boolean;
  startsWithFirstPlayer: boolean;
  /** Players may join while it is being played. */
  allowsLateJoin: boolean;
  /** `create` takes `bot`, and fills the other seats with bots. */
  offersPractice: boolean;
  /** It has ratings and a ranked queue. */
  isRated: boolean;
}

export function traitsOf({ starts, bot, leaderboard }: Pick<Game, "starts" | "bot" | "leaderboard">): Traits {
  const needsFullRoom = starts === "when-full";
  return {
    needsFullRoom,
    startsOnCommand: starts === "on-command",
    startsWithFirstPlayer: starts === "at-once",
    allowsLateJoin: !needsFullRoom,
    offersPractice: needsFullRoom && bot !== undefined,
    isRated: leaderboard === "rating",
  };
}
