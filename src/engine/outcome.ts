import type { Verdict } from "./game.ts";
import type { PlayerState, Result } from "./state.ts";

export interface Participant {
  id: string;
  name: string;
  bot: boolean;
}

/** How someone took part, which tells a match that was played out from one that was given away. */
export interface Conduct {
  hasLeft: boolean;
  /** Accepted commands, and inputs and reports that moved. */
  actions: number;
}

export interface Placing extends Participant, Conduct {
  result: Result;
  score: number;
}

export interface Outcome {
  reason: string;
  ticks: number;
  players: Placing[];
}

/** Everyone who took part gets a placing, with the score that they had at the end or when they left. */
export function judge(players: Iterable<PlayerState>, conductOf: (id: string) => Conduct, verdict: Verdict): Placing[] {
  return Array.from(players, ({ id, name, bot, score }) => {
    const conduct = conductOf(id);
    return { id, name, bot, score, result: resultOf(verdict, id, conduct.hasLeft), ...conduct };
  });
}

function resultOf(verdict: Verdict, id: string, hasLeft: boolean): Result {
  if (typeof verdict === "function") return verdict(id, hasLeft);
  return hasLeft && verdict !== "void" ? "loss" : verdict;
}
