import type { Outline } from "../../kit/drawing/figure.ts";

// This game's figures are in lane pixels around the origin.
export const OUTLINE: Outline = { width: 3.2, isBehind: true };
export const SHADOW = "#0b081455";
