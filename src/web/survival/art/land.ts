import type { ResourceKind } from "../../../games/survival/content/resources.ts";
import { type Figure, INK, oval, type Shape } from "../../kit/drawing/figure.ts";
import type { Text } from "../../kit/text.ts";

const BARK = "#6b4429";
const pine = (dark: string, light: string): Figure => [
  [BARK, "M45 74h10v14H45z"],
  [dark, "M50 28l32 48q-32 9-64 0z"],
  [dark, "M50 15l26 40q-26 8-52 0z"],
  [light, "M50 3l19 32q-19 7-38 0z"],
];
const oak = (dark: string, light: string): Figure => [
  [BARK, "M44 56h12l1 22 6 9H37l6-9z"],
  [dark, "M26 60Q8 52 18 34q0-18 19-20 13-14 28 0 18 2 18 20 9 18-9 26-24 8-48 0z"],
  [light, oval(40, 27, 13, 9) + oval(64, 37, 10, 7), "flat"],
];
const deadTree = (bark: string, ...more: Shape[]): Figure => [
  [bark, "M38 87l6-12V54L24 40l-6-20 12 14 15 8 1-22 8-15 1 20v14l14-10 9-17-1 21-21 20v23l7 11z"],
  ...more,
];
const boulder = (dark: string, light: string, ...ore: Shape[]): Figure => [
  [dark, "M10 82l6-30 18-18 28-3 20 19 8 32-18 9H30z"],
  [light, "M20 53l16-16 25-2 16 16-24 10z", "flat"],
  [INK, "M53 62l-5 10 6 8M24 66l8 6", 2],
  ...ore,
];
const bush = (dark: string, light: string): Figure => [
  [dark, "M14 88Q0 72 14 58q0-22 22-20 14-14 30 0 22 0 21 20 13 14 0 30-36 8-73 0z"],
  [light, "M24 60l6-8 6 8M46 52l6-8 6 8M64 66l6-8 6 8M38 76l6-8 6 8", 3],
];
const spikes = (dark: string, light: string): Figure => [
  [dark, "M12 90l4-44 18 16L48 14l18 42 16-16 6 50q-38 8-76 0z"],
  [light, "M48 24l-9 40 9 22zM79 49l-9 11 6 24z", "flat"],
];
const toadstool: Figure = [
  ["#cfc3dd", "M34 54h32l6 36q-22 6-44 0z"],
  ["#3f9fa8", "M8 60q4-40 42-40t42 40q-42 12-84 0z"],
  ["#b8fff2", oval(32, 44, 6, 4) + oval(56, 34, 6, 4) + oval(70, 50, 6, 4), "flat"],
];
const tuft = (color: string): Figure => [[color, "M34 70l-6-22 12 14 6-26 8 26 14-18-6 26z", "flat"]];
const dots = (color: string, heart = color): Figure => [
  [color, oval(30, 40, 6) + oval(62, 30, 5) + oval(54, 64, 6), "flat"],
  [heart, oval(30, 40, 2.5) + oval(62, 30, 2) + oval(54, 64, 2.5), "flat"],
];
const leaves = (color: string): Figure => [
  [color, "M20 40q10-12 20 0-10 10-20 0zM56 62q4-16 18-10-2 14-18 10zM56 24q12-4 14 8-12 4-14-8z", "flat"],
];
const crack = (color: string): Figure => [[color, "M6 40l24 10 14-12 20 18 30-6M44 38l4-20M64 56l-6 22", 4]];
const puddle: Figure = [
  ["#2f5566", "M4 54q4-22 40-20 44-8 52 14-2 22-46 22Q6 74 4 54z", "flat"],
  ["#7fc4c9", "M26 48h22M54 58h18", 2.5],
];
const web: Figure = [["#d9d2ec99", "M50 10v80M14 30l72 40M86 30L14 70M50 26l22 12v24L50 74 28 62V38z", 2]];

export interface Cliff {
  top: string;
  face: string;
  /** Drawn on the face. */
  lines: string;
}

export interface Biome {
  name: Text;
  ground: readonly [red: number, green: number, blue: number];
  tree: Figure;
  /** What stands on a wall tile that has no other beside it. */
  thicket: Figure;
  cliff: Cliff;
  specks: Figure[];
}

const STRATA = "M30 76v9M48 80v10M66 75v10";
export const MASONRY: Cliff = { top: "#b3afc0", face: "#6f6a80", lines: "M20 82h60M38 72v10M62 72v10M50 82v11" };

/** One for each ring, so that the land itself warns of what lives there. */
export const BIOMES: readonly Biome[] = [
  {
    name: { en: "The Meadow", ko: "초원" },
    ground: [98, 152, 72],
    tree: oak("#3c8a45", "#66b857"),
    thicket: bush("#2c6139", "#4b8c4c"),
    cliff: { top: "#467a3c", face: "#6b5138", lines: STRATA },
    specks: [tuft("#82b95c"), tuft("#4b7c3b"), dots("#f4f0ff", "#ffe592"), tuft("#82b95c"), dots("#ffb3c7", "#ffe592")],
  },
  {
    name: { en: "The Amber Wood", ko: "호박빛 숲" },
    ground: [158, 130, 66],
    tree: oak("#c9532b", "#f0963f"),
    thicket: bush("#74431f", "#a86a2c"),
    cliff: { top: "#86692f", face: "#5e4029", lines: STRATA },
    specks: [tuft("#c4a653"), leaves("#c9532b"), leaves("#f0b13f"), tuft("#7d6630")],
  },
  {
    name: { en: "The Frost", ko: "서리 벌판" },
    ground: [164, 188, 204],
    tree: pine("#2f6660", "#eef6fb"),
    thicket: spikes("#6f9fc9", "#d5ecfb"),
    cliff: { top: "#e2eef6", face: "#5f7a99", lines: STRATA },
    specks: [dots("#eef6fb"), tuft("#7e9aa8"), crack("#8fb0cc"), dots("#eef6fb")],
  },
  {
    name: { en: "The Gloom Marsh", ko: "어스름 늪" },
    ground: [84, 74, 116],
    tree: deadTree("#8a6f8f", ["#79c9a5", "M26 40v14M34 45v9M70 32v16M62 38v8", 2.5]),
    thicket: toadstool,
    cliff: { top: "#6d5c96", face: "#332a4d", lines: STRATA },
    specks: [tuft("#7a6fa3"), puddle, web, dots("#8fe3f0"), tuft("#3f3859")],
  },
  {
    name: { en: "The Ashlands", ko: "잿빛 황야" },
    ground: [76, 56, 56],
    tree: deadTree("#8c7468", ["#ff8a3c", "M50 78V62l-3-8", 2]),
    thicket: spikes("#35292f", "#6b4a48"),
    cliff: { top: "#6a5250", face: "#2a1f24", lines: STRATA },
    specks: [crack("#ff6a2a"), dots("#33262a"), crack("#2a1f24"), dots("#8a3c24", "#ffb13c")],
  },
];

export const FLAGSTONE: Figure = [
  ["#8b8798", "M6 6h52v40H6zM64 6h30v40H64zM6 52h28v42H6zM40 52h54v42H40z", "flat"],
  ["#6f6a80", "M20 6l8 16-6 10M70 94l-4-18 10-8", 2],
];

const ROCKS: Record<Exclude<ResourceKind, "tree">, Figure> = {
  rock: boulder("#8b8b98", "#bcbcc8"),
  "iron-vein": boulder("#7a5a4c", "#a37c66", [
    "#e3ecf5",
    "M24 56l12-6 6 10-12 6zM58 42l12 2-2 12-12-2zM62 68l13-4 4 11-13 5z",
  ]),
  "crystal-vein": boulder("#565a78", "#7f84a6", [
    "#6fe3f5",
    "M42 58l-4-34 12-18 11 18-4 34zM24 64L14 38l18 6 8 18zM62 62l8-24 16-6-8 32z",
  ]),
  "ember-vent": boulder(
    "#3a2d33",
    "#5c4648",
    ["#ff8a3c", "M50 60q-22-4-15-26l6 6q0-18 14-32 0 16 9 24 12 24-14 28z"],
    ["#ffb13c", "M22 78l12-8 12 10 14-8 16 8", 3],
  ),
};

export function resourceArt(kind: string, biome: Biome): { figure: Figure; sizeCm: number } {
  return kind === "tree"
    ? { figure: biome.tree, sizeCm: 250 }
    : { figure: ROCKS[kind as keyof typeof ROCKS], sizeCm: 125 };
}
