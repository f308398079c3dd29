import { t } from "@colyseus/schema";
import { defineGame } from "../../engine/game.ts";
import { MatchState, PlayerState } from "../../engine/state.ts";

const State = MatchState.extend({ players: t.map(PlayerState) }, "State");

export const survival = defineGame({
  name: "survival",
  State,
  Player: PlayerState,
  seats: 2,
  starts: "when-full",
  tick() {},
});
