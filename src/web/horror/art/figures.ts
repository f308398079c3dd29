import type { Ware } from "../../../games/horror/content.ts";
import { type Figure, oval } from "../../kit/drawing/figure.ts";
import { entryOf } from "../kinds.ts";
import { bush } from "./wall-pieces.ts";

// This game's figures are in a box from -50 to 50, and have no outline.

const BLACK = "#0a0d14";
const GOLD = "#f2c14e";
const OLD_GOLD = "#a9741f";

const GHOST_COLORS: Record<string, string> = {
  hound: "#ff7a59",
  moth: "#ffe08a",
  statue: "#b9c7d6",
  siren: "#5ff0d8",
  sleeper: "#c08cff",
};

const STATUE: Figure = [
  ["#71808f", "M-6-14Q-30-52-44-40-48-8-30 22l2-14 6 12 4-14 8 4zM6-14Q30-52 44-40 48-8 30 22l-2-14-6 12-4-14-8 4z"],
  ["#46525f", "M-38-32q0 20 10 34M-30-30q2 14 10 26M38-32q0 20-10 34M30-30q-2 14-10 26", 2],
  ["#aebbc9", "M-12-18h24l10 60h-44z"],
  ["#71808f", "M-7 6l-4 34M2 8v32M9 6l5 34", 2],
  ["#cfd9e3", `M-26 41h52v7h-52z${oval(0, -28, 12, 14)}`],
];

const SLEEPER: Figure = [
  ["#4b3278", "M0-46C-26-46-32-20-32 4l-8 36 14-8 8 16 10-12 8 12 8-12 10 12 8-16 14 8-8-36C32-20 26-46 0-46z"],
  ["#2d1c4d", "M-24 8q-2 16-4 22M24 8q2 16 4 22M0 20v16", 3],
  ["#1a0f2e", oval(0, -14, 22, 24)],
];
const SLEEPER_EYES = "M-19-17q8-11 16 0-8 11-16 0zM3-17q8-11 16 0-8 11-16 0z";

/** By kind, and by `kind:pose` where the pose changes the look. */
const GHOST_FIGURES: Record<string, Figure> = {
  hound: [
    [
      "#7c2a26",
      "M-48-14q12 12 22 6l6-12 6 8 6-12 6 10 8-8 2-20 10 14 6-12 4 18 20 10-2 7-20 1 16 12-4 5-22-8-4 12 6 26h-9l-9-24-18-2-8 10 4 16h-9l-7-18 4-14q-12-2-14-25z",
    ],
    ["#ff9d7d", "M-16-2q4 6 0 13M-8-3q4 7 0 15M0-3q4 7 0 15", 2.5],
    ["#fff3e4", "M27-5l3 6 3-6 3 6 3-6 3 5 2-6zM28 3l5-2 1 6 5-1v5z"],
    ["#f3e2cd", "M15-20l16 6", 5],
  ],
  moth: [
    [
      "#c9a962",
      "M-3-6Q-24-44-48-32-50-4-24 4-42 18-32 40-10 34-3 10zM3-6Q24-44 48-32 50-4 24 4 42 18 32 40 10 34 3 10z",
    ],
    ["#4a3420", oval(-28, -17, 10) + oval(28, -17, 10) + oval(-22, 22, 5) + oval(22, 22, 5)],
    ["#fff2b8", oval(-28, -17, 4) + oval(28, -17, 4)],
    ["#f4ead0", oval(0, 6, 7, 22) + oval(0, -19, 8)],
    ["#f4ead0", "M-3-26q-4-14-14-18M3-26q4-14 14-18", 2],
    ["#c2261e", oval(-4, -19, 2.6) + oval(4, -19, 2.6)],
  ],
  statue: [
    ...STATUE,
    ["#cfd9e3", "M-12-14l-16 12-6-8M12-14l16 12 6-8", 5],
    ["#c2261e", `M-9-34l7 4-6 2zM9-34l-7 4 6 2z${oval(0, -20, 3.5, 5)}`],
  ],
  "statue:frozen": [...STATUE, ["#8d9cab", "M-14-12l-2 10 11-26M14-12l2 10-11-26", 7]],
  siren: [
    ["#12665f", "M0-48C-22-48-20-24-30-8-38 4-30 16-42 26q22 0 28-22h28q6 22 28 22C30 16 38 4 30-8 20-24 22-48 0-48z"],
    ["#8ff5e2", "M-10-12h20q10 22 4 38-4 14-24 23 8-12 0-22-8-16 0-39z"],
    ["#d9fff6", "M-10-8l-16 14-6 12M10-8l16 14 6 12", 3.5],
    ["#e6fff9", oval(0, -27, 11, 15)],
    [BLACK, `M-9-33l7 3q-1 6-5 4zM9-33l-7 3q1 6 5 4z${oval(0, -18, 3, 5)}`],
  ],
  sleeper: [
    ...SLEEPER,
    ["#ff3b3b", SLEEPER_EYES],
    [BLACK, oval(-11, -17, 1.8, 5) + oval(11, -17, 1.8, 5)],
    ["#fff", "M-10 0l4 5 3-5 3 5 3-5 3 5 4-5", 1.6],
  ],
  "sleeper:asleep": [
    ...SLEEPER,
    ["#c9b0f5", "M-18-17q7 7 14 0M4-17q7 7 14 0", 2.5],
    ["#c9b0f5", "M30-44h9l-9 10h9", 2],
  ],
  "sleeper:stirring": [...SLEEPER, ["#ffb23b", "M-19-17h16q-8 8-16 0zM3-17h16q-8 8-16 0z"]],
};

const LOOT_FIGURES: Record<string, Figure> = {
  ring: [
    [GOLD, oval(0, 12, 20), 8],
    ["#7fe3ff", "M-14-22l7-10h14l7 10L0-6z"],
  ],
  candlestick: [
    ["#cdd5e0", "M0-8v44M-22-8q0 20 22 20T22-8M-16 40h32", 7],
    ["#fff6dd", "M-22-10v-14M0-10v-22M22-10v-14", 7],
    ["#ffab3d", oval(0, -42, 4, 6)],
  ],
  goblet: [
    [GOLD, "M-26-36h52Q26 6 5 10v18l16 12h-42l16-12V10Q-26 6-26-36z"],
    [OLD_GOLD, oval(0, -36, 26, 6)],
    ["#e0384e", oval(0, -12, 7)],
  ],
  portrait: [
    [GOLD, "M-32-40h64v80h-64z"],
    ["#27413f", "M-24-32h48v64h-48z"],
    ["#e9cdb0", oval(0, -10, 10, 13)],
    ["#7c2a3a", "M-19 32Q-18 4 0 6q18-2 19 26z"],
  ],
  clock: [
    ["#94582c", "M-30 36V-12a30 30 0 0 1 60 0v48h6v8h-72v-8z"],
    ["#f6edd4", oval(0, -10, 22)],
    [BLACK, "M0-26v16l11 7", 4],
    [GOLD, oval(0, 27, 7)],
  ],
  idol: [
    [GOLD, "M-24-44l12 10 12-14 12 14 12-10v40l-10 8 16 14v26h-60V18l16-14-10-8z"],
    [OLD_GOLD, "M-9-5h18M-18 22l18 10 18-10", 5],
    ["#19c78b", oval(-10, -20, 5.5) + oval(10, -20, 5.5)],
  ],
};

const PLAIN_COLOR = "#dfe6f0";
const PLAIN_GHOST: Figure = [
  [PLAIN_COLOR, "M0-44C-24-44-30-22-30 0v42l12-10 9 12 9-12 9 12 9-12 12 10V0C30-22 24-44 0-44z"],
  [BLACK, oval(-11, -16, 5, 8) + oval(11, -16, 5, 8)],
];
const PLAIN_LOOT: Figure = [
  [GOLD, "M-14-36h28l-6 14q26 16 24 44-2 16-32 16t-32-16q-2-28 24-44z"],
  [OLD_GOLD, "M-12-22h24", 5],
];

export function ghostColor(kind: string): string {
  return entryOf(GHOST_COLORS, kind) ?? PLAIN_COLOR;
}

export function ghostFigure(kind: string, pose = ""): Figure {
  return GHOST_FIGURES[`${kind}:${pose}`] ?? entryOf(GHOST_FIGURES, kind) ?? PLAIN_GHOST;
}

export function isPlainGhost(kind: string): boolean {
  return ghostFigure(kind) === PLAIN_GHOST;
}

export function lootFigure(kind: string): Figure {
  return entryOf(LOOT_FIGURES, kind) ?? PLAIN_LOOT;
}

export const WARE_FIGURES: Record<Ware, Figure> = {
  bandage: [
    ["#ead9bd", "M-24 24l48-48", 30],
    ["#d8404d", "M-10 0h20M0-10v20", 7],
  ],
  cell: [
    ["#5a6b80", "M-20-32h12v-8h16v8h12v72h-40z"],
    [GOLD, "M6-24l-18 30h11l-5 26 18-33H1z"],
  ],
  tonic: [
    ["#6fd6a0", "M-9-34h18v20l22 42q2 12-10 12h-42q-12 0-10-12l22-42z"],
    ["#a9743f", "M-11-38h22", 9],
  ],
  harness: [
    ["#94582c", "M-28-20q0-12 12-12h32q12 0 12 12v60h-56z"],
    [GOLD, "M-12-32q12-20 24 0M-28-4h56M0-10V8", 5],
  ],
  charm: [
    ["#f0d567", "M-22-42h44v84h-44z"],
    ["#c2261e", `${oval(0, -16, 11)}M0-32v66M-12 10h24M-9 22h18`, 4],
  ],
};

export const COATS = ["#e8a33d", "#5aa9f0", "#e86a92", "#8fd15a"] as const;

/** From above, looking along +x, with a lantern in hand. */
export function explorer(coat: string): Figure {
  return [
    ["#0007", oval(-2, 0, 30, 36)],
    ["#5d3d22", "M-32-17h18v34h-18z"],
    [coat, "M-2 22l26-4M-2-22l16 2", 13],
    [coat, oval(-4, 0, 17, 31)],
    ["#0008", oval(-4, 0, 17, 31), 2],
    ["#3a3027", oval(34, 15, 9)],
    ["#fff0b8", oval(35, 15, 6)],
    ["#2f2a33", oval(0, 0, 19)],
    [coat, oval(-1, 0, 12), 3],
    ["#494252", oval(-1, 0, 10)],
  ];
}

export function fallenExplorer(coat: string): Figure {
  return [
    ["#4d0f16aa", oval(0, 4, 44, 26)],
    ["#2f2a33", "M-14-6l-26-8M-14 6l-24 12", 11],
    [coat, "M14-8l8-22M14 8l-6 22", 10],
    [coat, oval(2, 0, 22, 15)],
    ["#d9c2a8", oval(30, 0, 11)],
  ];
}

/** Along +x, with its hinge at the left. */
export const DOOR: Figure = [
  ["#c98d4b", "M-50-24h100v48h-100z"],
  ["#5d3a1c", "M-50-8h100M-50 8h100", 1.5],
  ["#2a2a30", "M-34-21v42M34-21v42", 6],
  ["#24160b", "M-49-23h98v46h-98z", 2],
  [GOLD, oval(20, -27, 5) + oval(20, 27, 5)],
];

const WARDROBE: Figure = [
  ["#0008", oval(0, 44, 44, 7)],
  ["#3d2413", "M-36-40h72v86h-9v-5h-54v5h-9z"],
  ["#8a5a30", "M-41-38v-6q41-12 82 0v6z"],
];

const WARDROBE_FIGURES = {
  open: [
    ...WARDROBE,
    ["#07060a", "M-30-34h60v70h-60z"],
    ["#8d8272", "M-30-27h60", 2],
    ["#3f4f66", "M-20-25l-8 7v36h14v-36z"],
    ["#66343f", "M21-25l-7 7v30h14v-30z"],
    ["#a06a38", "M-30-34l-17 6v72l17-8zM30-34l17 6v72l-17-8z"],
    [GOLD, oval(-42, 6, 2.4) + oval(42, 6, 2.4)],
  ],
  occupied: [
    ...WARDROBE,
    ["#a06a38", "M-31-34h29v70h-29zM2-34h29v70H2z"],
    ["#6e4522", "M-25 4h17v25h-17zM8 4h17v25H8z"],
    ["#07060a", "M-25-22h50v14h-50z"],
    ["#fff", oval(-8, -15, 5, 3.6) + oval(8, -15, 5, 3.6)],
    [BLACK, oval(-7, -15, 2) + oval(9, -15, 2)],
  ],
} satisfies Record<string, Figure>;

const THICKET: Figure = [...bush(-20, 8, 34), ...bush(20, 8, 34), ...bush(0, -14, 36)];

/** A wardrobe, or in a garden a thicket. */
export function hidingFigure(isOutdoors: boolean, isOccupied: boolean): Figure {
  if (!isOutdoors) return WARDROBE_FIGURES[isOccupied ? "occupied" : "open"];
  if (!isOccupied) return [...THICKET, ["#07060a", "M-20 38q0-48 20-48t20 48z"]];
  return [...THICKET, ["#fff", oval(-8, 0, 5, 3.6) + oval(8, 0, 5, 3.6)], [BLACK, oval(-7, 0, 2) + oval(9, 0, 2)]];
}

export function pin(color: string): Figure {
  return [
    [color, "M0 46C-8 22-28 6-28-16a28 28 0 0 1 56 0C28 6 8 22 0 46z"],
    [BLACK, oval(0, -16, 11)],
  ];
}

export const JOURNAL: Figure = [
  ["#b5793f", "M-34-42h68v84h-68z"],
  ["#f1e6cc", "M-22 28h56v9h-56z"],
  ["#f1e6cc", "M4-30c-12 0-14 10-14 20v24l7-5 7 6 7-6 7 5v-24c0-10-2-20-14-20z"],
  ["#5d3a1c", `M-34-42h10v84h-10z${oval(-1, -15, 2.5, 4)}${oval(9, -15, 2.5, 4)}`],
];

/** Sound that comes from along +x. */
export function soundWaves(color: string): Figure {
  return [[color, "M-10-38Q-38 0-10 38M8-26Q-10 0 8 26M25-13Q16 0 25 13", 5]];
}
