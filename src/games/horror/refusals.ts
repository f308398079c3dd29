import type { Reply } from "../../engine/game.ts";

export const REFUSALS = [
  "not-host",
  "already-started",
  "fallen",
  "not-fallen",
  "out-of-reach",
  "bag-full",
  "empty-slot",
  "door-blocked",
  "battery-empty",
  "quota-not-met",
  "shop-closed",
  "not-enough-coins",
  "already-owned",
  "unknown-player",
  "vote-over",
] as const;
export type Refusal = (typeof REFUSALS)[number];

export type Answer = Reply<Refusal>;
