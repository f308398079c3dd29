import { type Figure, INK } from "../../kit/drawing/figure.ts";
import type { Cliff } from "./land.ts";

/** A figure of this size has a tile's footprint from `LEFT` to `RIGHT`, and `FOOT` is the tile's southern edge. */
export const CLIFF_CM = 160;
export const CLIFF_FOOT = 0.945;
const [LEFT, RIGHT, TOP, BRINK, FOOT] = [18.75, 81.25, 8, 70.5, 94.5];
const EDGE = 2.4;
/** Neighbours overlap a little, or a seam would show. */
const OVERLAP = 1;

/** Whether the tile on each side is open ground. */
export type OpenSides = readonly [north: boolean, east: boolean, south: boolean, west: boolean];

const known = new Map<string, Figure>();

/** One tile of raised ground, which joins up with its neighbours. The same arguments give the same figure. */
export function cliffFigure(cliff: Cliff, open: OpenSides, radius: number): Figure {
  const key = [cliff.top, open, radius].join();
  const [, , south] = open;
  const figure: Figure = known.get(key) ?? [
    [INK, block(open, south ? FOOT : BRINK, radius, EDGE), "flat"],
    ...(south
      ? ([
          [cliff.face, block(open, FOOT, radius, 0), "flat"],
          ["#0005", cliff.lines, 2],
        ] as const)
      : []),
    [cliff.top, block(open, BRINK, radius, 0), "flat"],
  ];
  known.set(key, figure);
  return figure;
}

function block([north, east, south, west]: OpenSides, foot: number, radius: number, edge: number): string {
  const out = (isOpen: boolean): number => (isOpen ? edge : edge > 0 ? 0 : OVERLAP);
  const [left, right, top, bottom] = [LEFT - out(west), RIGHT + out(east), TOP - out(north), foot + out(south)];
  const round = (one: boolean, other: boolean): number => (one && other ? radius + edge : 0);
  const [ne, se, sw, nw] = [round(north, east), round(south, east), round(south, west), round(north, west)];
  return [
    `M${left + nw} ${top}H${right - ne}q${ne} 0 ${ne} ${ne}`,
    `V${bottom - se}q0 ${se} ${-se} ${se}`,
    `H${left + sw}q${-sw} 0 ${-sw} ${-sw}`,
    `V${top + nw}q0 ${-nw} ${nw} ${-nw}z`,
  ].join("");
}
