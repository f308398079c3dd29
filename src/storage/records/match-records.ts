import { type Conduct, wellFormed, wholeScore } from "../../engine/outcome.ts";

/** These are also the spool's file format: add optional fields, and never rename one. */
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
  /** Without it, the match counts as played out. */
  ticks?: number;
  leaderboard: "best" | "total" | "rating";
  players: (MatchStart["players"][number] & Partial<Conduct> & { result: string; score: number; team?: number })[];
}

/** Rules can put anything in a record, and a spool file keeps it. This is the record as JSON and both databases hold it. */
export function storableStart<Start extends MatchStart>(start: Start): Start {
  const players = start.players.map((player) => ({
    ...player,
    name: storableText(player.name),
    bot: Boolean(player.bot),
  }));
  return { ...start, layout: storableLayout(start.layout), players };
}

export function storableResult(match: MatchResult): MatchResult {
  const players = match.players.map((player) => ({
    ...player,
    result: storableText(player.result) || "void",
    score: wholeScore(player.score),
    team: typeof player.team === "number" ? wholeScore(player.team) : undefined,
  }));
  return storableStart({ ...match, reason: storableText(match.reason), players });
}

/** PostgreSQL refuses NUL in text. */
function storableText(value: unknown): string {
  return wellFormed(value).replaceAll("\0", "\ufffd");
}

/** A bigint becomes its digits. An entry that JSON still cannot hold, such as one with a cycle, becomes null. */
function storableLayout(layout: object): object {
  const copy = (value: unknown): unknown => {
    try {
      return JSON.parse(JSON.stringify(value, (_key, part) => (typeof part === "bigint" ? String(part) : part)));
    } catch {
      return null;
    }
  };
  return copy(layout) ?? Object.fromEntries(Object.entries(layout).map(([key, value]) => [key, copy(value)]));
}
