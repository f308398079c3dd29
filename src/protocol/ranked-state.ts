import { type SchemaType, t } from "@colyseus/schema";
import { MatchState, PlayerState } from "../engine/state.ts";

/** The ranked queue. A player is sent only their own entry, so nobody can pick or dodge an opponent. */
export const RankedState = MatchState.extend(
  { players: t.map(PlayerState).view(), waiting: t.uint16().default(0) },
  "RankedState",
);
export type RankedState = SchemaType<typeof RankedState>;
