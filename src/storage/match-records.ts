/** These are also the spool's file format: add fields, and never rename one. */
export interface MatchStart {
  id: string;
  game: string;
  processId: string;
  seed: number;
  layout: object;
  rated: boolean;
  startedAt: number;
  players: { id: string; name: string; bot: boolean }[];
}

/** Repeats the start, so that it can be stored whether or not the start was. */
export interface MatchResult extends MatchStart {
  endedAt: number;
  reason: string;
  leaderboard: "best" | "total" | "rating";
  players: (MatchStart["players"][number] & { result: string; score: number })[];
}
