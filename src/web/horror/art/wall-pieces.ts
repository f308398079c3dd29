import { box, type Figure, oval } from "../../kit/drawing/figure.ts";

/** Furniture that stands against a wall, from above: x runs from -50 to 50, and y from the wall at -34 to the room at 34. */
export interface WallPiece {
  figure: Figure;
  /** The colour of the light that it gives, as `r g b`. */
  light?: string;
}

export const WOOD = { dark: "#38210f", mid: "#6b4222", pale: "#a2723f" };
export const LINEN = "#ddd5c2";
export const STEEL = "#8e9ba3";
const IRON = "#23262c";
const BRASS = "#d2a545";
const FIRE = "255 160 60";
const SHADOW = ["#0007", box(-47, -30, 96, 68)] as const;
const CABINET: Figure = [SHADOW, [WOOD.dark, box(-47, -34, 94, 64)], [WOOD.mid, box(-43, -30, 86, 56)]];
const SPINES = ["#9c3b34", "#35637d", "#b8964a", "#4a7549", "#6b4a80"];

/** A shelf of books, from `left`, standing on `bottom`. */
export function books(left: number, bottom: number, width: number, height: number, shift = 0): Figure {
  return Array.from({ length: Math.floor(width / 9) }, (_, index) => {
    const tall = height - (((index + shift) * 7) % 4) * 2.5;
    return [
      SPINES[((index + shift) * index + shift) % SPINES.length] as string,
      box(left + index * 9, bottom - tall, 7.5, tall),
    ];
  });
}

export function candle(x: number, y: number): Figure {
  return [
    [BRASS, oval(x, y, 8)],
    ["#fff4d6", oval(x, y, 5)],
    ["#ff9d2e", oval(x, y - 2, 2.6, 4)],
  ];
}

export function plate(x: number, y: number): Figure {
  return [
    ["#f3f0e6", oval(x, y, 11)],
    ["#7d9ab5", oval(x, y, 7), 1.5],
  ];
}

export function barrel(x: number, y: number, radius: number): Figure {
  return [
    [WOOD.mid, oval(x, y, radius)],
    [WOOD.pale, oval(x, y, radius - 6)],
    [IRON, oval(x, y, radius - 2), 3],
    [WOOD.mid, `M${x - 6} ${y - radius + 7}v${2 * radius - 14}M${x + 6} ${y - radius + 7}v${2 * radius - 14}`, 1.5],
  ];
}

export function crate(x: number, y: number, size: number): Figure {
  return [
    [WOOD.pale, box(x, y, size, size)],
    [
      WOOD.mid,
      `${box(x + 3, y + 3, size - 6, size - 6)}l${size - 6} ${size - 6}m0 ${6 - size}l${6 - size} ${size - 6}`,
      5,
    ],
    [WOOD.dark, box(x, y, size, size), 2],
  ];
}

export function bush(x: number, y: number, radius: number): Figure {
  const leaves = (scale: number, turn: number): string =>
    [0, 1, 2, 3, 4]
      .map((at) =>
        oval(
          x + Math.cos(at * 1.26 + turn) * radius * scale,
          y + Math.sin(at * 1.26 + turn) * radius * scale,
          radius * scale * 0.85,
        ),
      )
      .join("");
  return [
    ["#1d4229", leaves(0.55, 0)],
    ["#37714a", leaves(0.33, 0.6)],
    ["#c9566b", oval(x + radius * 0.3, y - radius * 0.3, 3) + oval(x - radius * 0.45, y + radius * 0.2, 3)],
  ];
}

export const WALL_PIECES = {
  bookshelf: {
    figure: [
      SHADOW,
      [WOOD.mid, box(-50, -34, 100, 64)],
      [WOOD.dark, box(-46, -30, 92, 26) + box(-46, 0, 92, 26)],
      ...books(-44, -4, 90, 23),
      ...books(-44, 26, 90, 23, 3),
    ],
  },
  fireplace: {
    light: FIRE,
    figure: [
      ["#77716b", box(-48, -34, 96, 66)],
      ["#120c0a", "M-32 32V-6q32-26 64 0v38z"],
      [WOOD.mid, "M-20 24l40-6M-18 16l36 10", 7],
      ["#f0641e", "M-17 22q-6-16 6-24 0 8 5 8 0-12 9-17-2 12 9 17 8 8 4 16z"],
      ["#ffd866", "M-7 22q-3-10 7-17 10 8 7 17z"],
    ],
  },
  candles: {
    light: FIRE,
    figure: [...CABINET, ["#7a2230", box(-34, -30, 68, 60)], ...candle(-22, 8), ...candle(0, -8), ...candle(22, 8)],
  },
  window: {
    light: "130 170 255",
    figure: [
      ["#a9c6ff22", "M-34 8h68l14 70h-96z"],
      [WOOD.dark, box(-40, -26, 80, 34)],
      ["#9dbbe8", box(-35, -21, 21, 24) + box(-10, -21, 20, 24) + box(14, -21, 21, 24)],
      ["#6d2230", "M-48-28h18q2 26-8 48h-10zM48-28h-18q-2 26 8 48h10z"],
    ],
  },
  sideboard: {
    figure: [...CABINET, [LINEN, box(-36, -20, 72, 38)], ...plate(-20, 0), ...plate(20, 0), [BRASS, oval(0, -6, 5)]],
  },
  dresser: {
    figure: [
      ...CABINET,
      [BRASS, oval(0, -14, 25, 16)],
      ["#a9c9d6", oval(0, -14, 21, 12)],
      ["#fff9", "M-10-10l10-10", 2],
      ["#c97d98", oval(-28, 14, 6)],
      [LINEN, "M14 16l18-4", 5],
    ],
  },
  sofa: {
    figure: [
      SHADOW,
      ["#4d1b28", box(-48, -30, 96, 60)],
      ["#8c3448", box(-37, -12, 36, 42) + box(1, -12, 36, 42)],
      ["#6d2738", "M-43 26v-48h86v48", 11],
      [BRASS, "M-34-8l14-4 4 14-14 4z"],
    ],
  },
  stove: {
    light: FIRE,
    figure: [
      SHADOW,
      [IRON, box(-46, -34, 92, 64)],
      ["#f0641e", oval(-20, 2, 15), 4],
      ["#b8683a", oval(20, 0, 18)],
      ["#5c6b3a", oval(20, 0, 13)],
      [STEEL, "M-40 25h80", 3],
    ],
  },
  jars: {
    figure: [
      ...CABINET,
      ["#b9863f", oval(-27, -10, 11) + oval(26, 10, 10)],
      ["#6d9a6a", oval(0, -12, 9) + oval(-14, 13, 8)],
      ["#a8484a", oval(26, -14, 8) + oval(6, 12, 7)],
      ["#fff6", oval(-30, -13, 3) + oval(-2, -15, 3) + oval(23, 7, 3)],
    ],
  },
  barrels: { figure: [["#0007", oval(0, 8, 50, 30)], ...barrel(-24, 4, 25), ...barrel(25, 0, 24)] },
  crates: { figure: [SHADOW, ...crate(-47, -26, 54), ...crate(9, -14, 38)] },
  plant: { figure: [["#0007", oval(2, 8, 30)], ["#9a5636", oval(0, 4, 24)], ...bush(0, 2, 32)] },
  hedge: { figure: [...bush(-26, 0, 34), ...bush(26, 0, 34)] },
  bust: {
    figure: [
      ["#0007", box(-26, -20, 56, 56)],
      ["#7d7f86", box(-27, -24, 54, 54)],
      ["#b9bcc4", oval(0, 0, 23, 12)],
      ["#e0e2e6", oval(0, 4, 12, 14)],
      ["#55575e", oval(-4, 10, 2) + oval(4, 10, 2)],
    ],
  },
  painting: {
    figure: [
      [BRASS, box(-32, -30, 64, 42)],
      ["#1f3330", box(-27, -25, 54, 32)],
      ["#5f2431", "M-14 7q2-16 14-14 12-2 14 14z"],
      ["#d8bfa2", oval(0, -13, 7, 8)],
    ],
  },
  cot: {
    figure: [
      SHADOW,
      ["#9aa39c", box(-48, -26, 96, 54)],
      [LINEN, box(-44, -18, 22, 38)],
      ["#56707a", box(-14, -26, 62, 54)],
      [IRON, "M-48-29v60M48-29v60", 5],
      ["#5a141866", oval(14, 2, 12, 8)],
    ],
  },
  medicine: {
    figure: [
      SHADOW,
      ["#c3ccca", box(-42, -34, 84, 62)],
      ["#40565c", box(-36, -28, 34, 50)],
      ["#8fd0b0", oval(-26, -14, 5) + oval(-13, -2, 5) + oval(-25, 11, 5)],
      ["#b8323a", "M8-3h24M20-15v24", 7],
    ],
  },
  sink: {
    figure: [
      ["#0007", box(-32, -24, 68, 58)],
      ["#cfd6d6", box(-34, -28, 68, 56)],
      ["#6f8388", oval(0, 4, 25, 17)],
      ["#5a1418", oval(3, 6, 10, 6)],
      [STEEL, "M0-26v18M-14-21h28", 5],
    ],
  },
  chains: {
    figure: [
      [
        STEEL,
        [-22, 22]
          .map((x) => oval(x, -8, 4, 6) + oval(x + 2, 3, 3, 6) + oval(x - 1, 14, 4, 6) + oval(x, 28, 8))
          .join(""),
        2.5,
      ],
      ["#ddd8", "M-9-22v14M-3-22v14M3-22v14M9-22v14M-12-10l24-10", 1.5],
    ],
  },
} satisfies Record<string, WallPiece>;
