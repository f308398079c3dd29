import type { Outline } from "../../kit/figure.ts";

// This game's figures are in a box from 0 to 100.
export const OUTLINE: Outline = { width: 3.5 };
