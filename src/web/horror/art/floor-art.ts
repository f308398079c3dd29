import { Random } from "../../../engine/random.ts";
import { type Figure, oval, paint } from "../../kit/drawing/figure.ts";

type Context = CanvasRenderingContext2D;
/** Paints one tile, in centimetres from its top left corner. */
export type Painter = (context: Context, random: Random) => void;

function fill(context: Context, color: string, x: number, y: number, width: number, height: number): void {
  context.fillStyle = color;
  context.fillRect(x, y, width, height);
}

function shade(random: Random, hue: number, saturation: number, lightness: number): string {
  return `hsl(${hue + random.int(-3, 3)} ${saturation}% ${lightness + random.int(-20, 20) / 10}%)`;
}

const boards: Painter = (context, random) => {
  for (let y = 0; y < 100; y += 25) {
    fill(context, `hsl(26 36% ${31 + (y % 50 ? 3 : 0)}%)`, 0, y, 100, 25);
    fill(context, "#00000018", random.int(0, 50), y + random.int(5, 20), random.int(20, 50), 1.5);
    fill(context, "#1d110899", 0, y, 100, 2);
    if (random.chance(0.5)) fill(context, "#1d110899", random.int(5, 95), y, 2, 25);
  }
};

function squares(light: [number, number, number], dark: [number, number, number]): Painter {
  return (context, random) => {
    fill(context, "#1a1c20", 0, 0, 100, 100);
    for (const x of [0, 50]) {
      for (const y of [0, 50]) fill(context, shade(random, ...(x === y ? light : dark)), x + 1, y + 1, 48, 48);
    }
  };
}

function carpet(color: string, thread: string): Painter {
  return (context) => {
    fill(context, color, 0, 0, 100, 100);
    paint(context, [
      [thread, "M50 0l50 50-50 50L0 50z", 2],
      [thread, `M50 36l10 14-10 14-10-14z${oval(0, 0, 5)}${oval(100, 0, 5)}${oval(0, 100, 5)}${oval(100, 100, 5)}`],
    ]);
  };
}

const lawn: Painter = (context, random) => {
  fill(context, "#2b4430", 0, 0, 100, 100);
  for (let tuft = 0; tuft < 14; tuft++)
    fill(context, shade(random, 115, 26, 30), random.int(0, 96), random.int(0, 90), 3, 10);
  paint(context, [["#6b6f6a", oval(random.int(35, 65), random.int(35, 65), 24, 18)]]);
};

export const FLOORS = {
  boards,
  lawn,
  flagstones: squares([215, 9, 36], [210, 8, 32]),
  chequers: squares([40, 14, 52], [220, 10, 25]),
  parquet: squares([32, 42, 42], [26, 44, 33]),
  terracotta: squares([16, 34, 38], [20, 30, 34]),
  greenTiles: squares([165, 12, 38], [170, 14, 33]),
  whiteTiles: squares([190, 8, 54], [185, 8, 49]),
  redCarpet: carpet("#64262d", "#b5803c66"),
  greenCarpet: carpet("#27464c", "#9dbb9a44"),
  blueCarpet: carpet("#333a5e", "#a9a0d044"),
} satisfies Record<string, Painter>;

const LITTER: readonly Figure[] = [
  [["#00000070", "M-30-20l18 14-4 14 20 6 12 18M-12-6l20-8", 2]],
  [
    ["#cfc6ab", "M-18-14l24-5 6 30-24 5z"],
    ["#6d6552", "M-11-7l13-3M-10 0l14-3M-8 7l10-2", 1.5],
  ],
  [["#3d0c1088", oval(-4, 0, 20, 13) + oval(20, 12, 6) + oval(-24, -16, 4)]],
  [
    ["#c9c2b0", "M-16-8l26 14M-6 14l16-26", 4],
    ["#c9c2b0", oval(-17, -9, 4) + oval(11, 7, 4)],
  ],
  [["#00000055", oval(-12, -8, 5, 3) + oval(8, 4, 7, 4) + oval(-2, 16, 3) + oval(16, -14, 3)]],
];
const COBWEB: Figure = [
  ["#ffffff44", "M0 0l52 8M0 0l38 38M0 0l8 52M44 7Q30 16 32 32 16 30 7 44M26 4Q18 10 19 19 10 18 4 26", 1.2],
];
/** Clockwise from the top. */
export const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** Runs `draw` for each side of a tile, turned so that the side is at the top. */
export function eachSide(context: Context, draw: (side: number) => void): void {
  for (let side = 0; side < SIDES.length; side++) {
    draw(side);
    context.transform(0, 1, -1, 0, 100, 0);
  }
}

/** `floor` is missing for a wall. The same tile always looks the same. */
export function paintTile(
  context: Context,
  column: number,
  row: number,
  floor: Painter | undefined,
  isWall: (column: number, row: number) => boolean,
): void {
  const random = new Random(row * 1024 + column);
  const walls = SIDES.map(([dx, dy]) => isWall(column + dx, row + dy));
  if (!floor) {
    fill(context, "#14161f", 0, 0, 100, 100);
    eachSide(context, (side) => walls[side] || paintMasonry(context, random));
    return;
  }
  floor(context, random);
  if (random.chance(0.08)) {
    context.save();
    context.translate(50, 50);
    context.globalAlpha = 0.55;
    context.rotate(random.int(0, 6));
    paint(context, random.pick(LITTER));
    context.restore();
  }
  eachSide(context, (side) => {
    if (!walls[side]) return;
    for (const depth of [6, 14, 24]) fill(context, "#00000030", 0, 0, 100, depth);
    if (walls.at(side - 1)) paint(context, COBWEB);
  });
}

function paintMasonry(context: Context, random: Random): void {
  fill(context, "#22242e", 0, 0, 100, 40);
  for (const x of [0, 50]) fill(context, shade(random, 228, 11, 42), x + 1, 0, 48, 19);
  for (const [x, width] of [
    [0, 24],
    [26, 48],
    [76, 24],
  ] as const)
    fill(context, "#454958", x, 21, width, 17);
  fill(context, "#ffffff30", 0, 0, 100, 3);
}
