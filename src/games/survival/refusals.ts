import type { Reply } from "../../engine/game.ts";

export const REFUSALS = [
  "dead",
  "cooling-down",
  "not-found",
  "too-far",
  "empty-slot",
  "not-usable",
  "not-equippable",
  "inventory-full",
  "chest-full",
  "missing-ingredients",
  "no-wall-item",
  "blocked",
  "too-many-walls",
  "not-hungry",
  "needs-fire",
  "no-fuel",
  "fire-full",
  "too-many-fires",
  "guarded",
] as const;
export type Refusal = (typeof REFUSALS)[number];

export type Answer = Reply<Refusal>;
