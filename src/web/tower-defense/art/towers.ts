import type { TowerKind } from "../../../games/tower-defense/content/towers.ts";
import { box, type Figure, INK, oval, type Shape, star } from "../../kit/figure.ts";
import { SHADOW } from "./style.ts";

export const TOWER_COLORS: Record<TowerKind, string> = {
  arrow: "#e9b872",
  gatling: "#ffd94a",
  sniper: "#ff7a90",
  cannon: "#ff8a3d",
  frost: "#8fe3ff",
  venom: "#8be04e",
  tesla: "#b79bff",
  acid: "#3ff0c0",
  beacon: "#fff1b8",
};

const STEEL = "#c4cad9";
const IRON = "#4a5068";
const WOOD = "#9a6236";
const TIER_STONES = ["#7d7f92", "#c3cbe0", "#f3c14f"];

/** Seen from above, pointing along +x. */
export const TOWER_HEADS: Record<TowerKind, Figure> = {
  arrow: [
    ["#f6ecd6", "M5-19L-9 0L5 19L-7 0z", "flat"],
    [WOOD, box(-14, -3, 28, 6)],
    [TOWER_COLORS.arrow, "M4-20Q22 0 4 20Q13 0 4-20z"],
    [STEEL, "M16-5L27 0L16 5z"],
  ],
  gatling: [
    [STEEL, box(2, -8, 23, 4) + box(2, -2, 26, 4) + box(2, 4, 23, 4)],
    [IRON, box(15, -9, 4, 18)],
    [TOWER_COLORS.gatling, "M-14-8L-9-12H6V12H-9L-14 8z"],
    [IRON, oval(-3, 0, 4), "flat"],
  ],
  sniper: [
    [STEEL, box(0, -2, 31, 4)],
    [IRON, box(27, -4, 6, 8)],
    [TOWER_COLORS.sniper, "M-17-9L10-5V5L-17 9L-12 0z"],
    ["#d9f6ff", box(-5, -2, 10, 4)],
  ],
  cannon: [
    [WOOD, box(-11, -16, 17, 32)],
    [IRON, "M-6-12L20-8V8L-6 12A12 12 0 0 1-6-12z"],
    [TOWER_COLORS.cannon, box(18, -10, 6, 20) + box(0, -12, 4, 24)],
    ["#8b93b3", oval(-8, -4, 4, 3), "flat"],
  ],
  frost: [
    [TOWER_COLORS.frost, star(6, 22, 8)],
    ["#ffffff", star(6, 11, 4), "flat"],
  ],
  venom: [
    ["#f6ecd6", "M12-8L27-4L12-2zM12 8L27 4L12 2z"],
    [TOWER_COLORS.venom, "M-17 0Q-14-19 2-13Q17-9 17 0Q17 9 2 13Q-14 19-17 0z"],
    ["#3b7d2a", "M-14 0L-7-6L0 0L-7 6z", "flat"],
    [INK, oval(7, -5, 3, 2) + oval(7, 5, 3, 2), "flat"],
  ],
  tesla: [
    ["#d98b4f", oval(12, 12, 5) + oval(-12, 12, 5) + oval(12, -12, 5) + oval(-12, -12, 5)],
    [TOWER_COLORS.tesla, oval(0, 0, 13)],
    ["#ffffff", "M3-10L-6 2H-1L-3 10L6-2H1z", "flat"],
  ],
  acid: [
    [STEEL, "M4-4H17L24-8V8L17 4H4z"],
    ["#dff5f4", oval(-4, 0, 14)],
    [TOWER_COLORS.acid, oval(-4, 0, 11), "flat"],
    ["#ffffff", oval(-8, -4, 3) + oval(0, 4, 2), "flat"],
  ],
  beacon: [
    ["#f3a93c", star(8, 22, 12)],
    [TOWER_COLORS.beacon, oval(0, 0, 10)],
    ["#ffffff", oval(0, 0, 5), "flat"],
  ],
};

/** These turn slowly instead of aiming. */
export const ROUND_HEADS: readonly TowerKind[] = ["frost", "tesla", "beacon"];

/** Stone, then silver with four spikes, then gold with eight. */
export function towerBase(kind: TowerKind, tier: number): Figure {
  const stone = TIER_STONES[tier - 1] as string;
  const spikes: Shape[] = tier > 1 ? [[stone, star(4 * (tier - 1), 31, 19)]] : [];
  return [
    [SHADOW, oval(3, 6, 27, 25), "flat"],
    ...spikes,
    [stone, star(4, 24, 24)],
    ["#2c2a40", oval(0, 0, 18), "flat"],
    [`${TOWER_COLORS[kind]}44`, oval(0, 0, 18), "flat"],
  ];
}
