import type { SurvivalPlayer } from "../state.ts";
import type { SurvivalWorld, Visit } from "../world.ts";

export function visitOf(world: SurvivalWorld, player: SurvivalPlayer): Visit {
  return world.visits.get(player) as Visit;
}

/** Call wherever something from the ground goes into a bag: storage keeps the taker's save only with the giver's. */
export function noteTaken(world: SurvivalWorld, taker: SurvivalPlayer, id: string): void {
  const giverId = world.formerOwners.get(id);
  if (giverId !== undefined && giverId !== taker.id) visitOf(world, taker).receivedFrom.add(giverId);
}
