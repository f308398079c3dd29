import type { Reply } from "../../engine/game.ts";

export const REFUSALS = [
  "off-lane",
  "on-road",
  "occupied",
  "too-many-towers",
  "not-enough-gold",
  "no-such-tower",
  "max-tier",
  "send-locked",
  "send-queue-full",
  "income-too-low",
] as const;
export type Refusal = (typeof REFUSALS)[number];

export type Answer = Reply<Refusal>;
