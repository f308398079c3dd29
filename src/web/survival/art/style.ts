import type { Outline } from "../../kit/drawing/figure.ts";

// This game's figures are in a box from 0 to 100.
export const OUTLINE: Outline = { width: 3.5 };
