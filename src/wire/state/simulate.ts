import type { Game } from "../../engine/game.ts";
import type { Match } from "../../engine/match.ts";
import { type SimulationPlan, type SimulationResult, simulate as simulateRules } from "../../engine/simulation.ts";
import type { GameState } from "../../engine/state.ts";
import { checkDeterminism } from "../../resuming/determinism.ts";
import { auditState } from "./audit.ts";

interface Checks {
  /** Whether each player's patches are decoded as their client would. */
  decode?: boolean;
  /** Whether the match is played twice and compared. By default it is not with `beforeTick`, which may change one world alone. */
  determinism?: boolean;
}

/** Plays one match of bots without a network or a clock, and checks it on every tick. */
export function simulate<S extends GameState, Extra extends object>(
  game: Game<S, Extra>,
  plan: SimulationPlan<S, Extra> & Checks,
): SimulationResult {
  const { decode = true, determinism = !plan.beforeTick } = plan;
  return simulateRules(game, plan, (headless) => {
    const match = headless as unknown as Match;
    const faults: string[] = [];
    const audit = decode ? auditState(match) : undefined;
    if (determinism) checkDeterminism(match, (fault) => faults.push(fault));
    return () => [...faults, ...(audit?.() ?? [])];
  });
}
