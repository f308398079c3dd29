import type { DuelSample } from "../../games/tower-defense/state.ts";

/** A smaller lead than this does not explain a result. */
const CLEAR_LEAD = 1.25;

export type Standing = Pick<DuelSample, "income" | "towerGold" | "sendGold"> & { gold: number };

export interface Cause {
  name: "income" | "unspent" | "towers" | "sends" | "close";
  winner: number;
  loser: number;
}

export function spent({ towerGold, sendGold }: Pick<DuelSample, "towerGold" | "sendGold">): number {
  return towerGold + sendGold;
}

/** The difference between the two players at the end that best explains who won. */
export function causeOf(winner: Standing, loser: Standing): Cause {
  const cause = (name: Cause["name"], field: keyof Standing): Cause => ({
    name,
    winner: winner[field],
    loser: loser[field],
  });
  const leadsIn = (field: keyof Standing): boolean => winner[field] > CLEAR_LEAD * loser[field];
  if (spent(winner) > spent(loser)) {
    if (leadsIn("income") && spent(winner) > spent(loser) + loser.gold) return cause("income", "income");
    if (loser.gold > (CLEAR_LEAD - 1) * spent(loser)) return cause("unspent", "gold");
  }
  if (leadsIn("towerGold")) return cause("towers", "towerGold");
  return cause(leadsIn("sendGold") ? "sends" : "close", "sendGold");
}
