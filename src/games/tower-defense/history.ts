import { secondsToTicks } from "../../engine/time.ts";
import type { DuelWorld } from "./lane.ts";
import { DuelSample } from "./state.ts";

export const SAMPLE_TICKS = secondsToTicks(15);

/** Adds a point to each player's chart. One that was taken earlier in this tick gives way. */
export function takeSamples({ lanes, tick, tables }: DuelWorld): void {
  for (const { player, ledger } of lanes) {
    if (player.history.at(-1)?.tick === tick) player.history.pop();
    player.history.push(
      new DuelSample({
        tick,
        income: player.income,
        towerGold: ledger.towers - ledger.refunds,
        sendGold: ledger.sends,
        leaked: tables.rules.baseHp - player.baseHp,
      }),
    );
  }
}
