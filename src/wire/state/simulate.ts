import type { Game } from "../../engine/game.ts";
import type { Match } from "../../engine/match.ts";
import { type SimulationPlan, type SimulationResult, simulate as simulateRules } from "../../engine/simulation.ts";
import type { GameState } from "../../engine/state.ts";
import { auditState } from "./audit.ts";

/**
 * Plays one match of bots without a network or a clock. On every tick it checks the invariants, and decodes each
 * player's patch as their client would, unless the plan has `decode: false`.
 */
export function simulate<S extends GameState, Extra extends object>(
  game: Game<S, Extra>,
  { decode = true, ...plan }: SimulationPlan<S, Extra> & { decode?: boolean },
): SimulationResult {
  return simulateRules(game, plan, decode ? (match) => auditState(match as unknown as Match) : undefined);
}
