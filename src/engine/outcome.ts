import type { Verdict } from "./game.ts";
import type { PlayerState, Result } from "./state.ts";

export interface Participant {
  id: string;
  name: string;
  bot: boolean;
}

export interface Placing extends Participant {
  result: Result;
  score: number;
}

export interface Outcome {
  reason: string;
  players: Placing[];
}

/** Everyone who took part gets a placing, with the score that they had at the end or when they left. */
export function judge(players: Iterable<PlayerState>, hasLeft: (id: string) => boolean, verdict: Verdict): Placing[] {
  const resultOf = (id: string): Result => {
    if (typeof verdict === "function") return verdict(id, hasLeft(id));
    return hasLeft(id) && verdict !== "void" ? "loss" : verdict;
  };
  return Array.from(players, ({ id, name, bot, score }) => ({ id, name, bot, score, result: resultOf(id) }));
}
