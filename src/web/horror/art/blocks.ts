import { box, type Figure, oval } from "../../kit/drawing/figure.ts";
import { barrel, books, bush, candle, crate, LINEN, plate, STEEL, WOOD } from "./wall-pieces.ts";

/** Dresses a free-standing block of wall as furniture. It lies on its long side, with its corner at 0, 0. */
export type Block = (width: number, height: number) => Figure;

/** Draws a part every `step`, given the middle of each. */
function along(length: number, step: number, part: (at: number, index: number) => Figure): Figure {
  const count = Math.max(1, Math.round(length / step));
  return Array.from({ length: count }, (_, index) => part(((index + 0.5) * length) / count, index)).flat();
}

function eachTile(part: (x: number, y: number, index: number) => Figure): Block {
  return (width, height) => along(height, 100, (y, row) => along(width, 100, (x, column) => part(x, y, row + column)));
}

function slab(width: number, height: number, inset: number, edge: string, top: string): Figure {
  return [
    [edge, box(inset, inset, width - 2 * inset, height - 2 * inset)],
    [top, box(inset + 6, inset + 6, width - 2 * inset - 12, height - 2 * inset - 12)],
  ];
}

function bed(frame: string, blanket: string): Block {
  return (width, height) =>
    width === 100
      ? [...slab(width, height, 6, WOOD.dark, WOOD.mid), ...candle(36, 38), [LINEN, box(50, 50, 28, 22)]]
      : [
          ...slab(width, height, 2, frame, "#c4bca9"),
          ...along(height, 100, (y) => [["#f3efe3", box(16, y - 32, 36, 64)]]),
          [blanket, box(66, 6, width - 76, height - 12)],
          [LINEN, box(66, 6, 16, height - 12)],
          ["#0003", `M${width - 50} 14q-16 ${height / 2} 4 ${height - 28}M110 20q14 ${height / 4} 0 ${height / 2}`, 3],
        ];
}

export const BLOCKS = {
  pillar: eachTile((x, y) => [
    ["#6f717a", box(x - 50, y - 50, 100, 100)],
    ["#4a4c55", box(x - 46, y - 46, 92, 92), 2],
    ["#a9abb3", oval(x, y, 41)],
    ["#7d7f88", oval(x, y, 33), 3],
    ["#c9cbd2", oval(x - 3, y - 3, 24)],
  ]),
  bookcase: (width, height) => [
    ...slab(width, height, 0, WOOD.mid, WOOD.dark),
    ...along(height, 50, (y, row) => [...books(9, y + 18, width - 16, 34, row), [WOOD.mid, box(0, y + 19, width, 6)]]),
    ...along(width, 100, (x) => [[WOOD.mid, box(x + 46, 0, 4, height)]]),
  ],
  table: (width, height) => [
    ...along(width, 75, (x) => [
      ["#6d2738", box(x - 22, 0, 44, height)],
      [WOOD.dark, `M${x - 22} 3h44M${x - 22} ${height - 3}h44`, 6],
    ]),
    ...slab(width, height, height > 100 ? 22 : 12, WOOD.mid, LINEN),
    ["#8c3448", box(24, height / 2 - 12, width - 48, 24)],
    ...(height > 100 ? along(width - 40, 75, (x) => [...plate(x + 20, 48), ...plate(x + 20, height - 48)]) : []),
    ...along(width, 130, (x) => candle(x, height / 2)),
  ],
  counter: (width, height) => [
    ...slab(width, height, 2, WOOD.mid, WOOD.pale),
    ...eachTile((x, y, index): Figure => {
      if (index % 3 === 0)
        return [
          ["#b8683a", oval(x, y, 25)],
          ["#4d5a30", oval(x, y, 19)],
          ["#b8683a", `M${x + 24} ${y}h14`, 6],
        ];
      if (index % 3 === 1)
        return [
          [LINEN, box(x - 28, y - 20, 56, 40)],
          ["#9c3b34", oval(x - 8, y, 14, 10)],
          [STEEL, `M${x + 16} ${y - 24}v34`, 7],
        ];
      return [...plate(x - 14, y - 10), ...plate(x + 14, y + 12)];
    })(width, height),
  ],
  bed: bed(WOOD.dark, "#5b3d7a"),
  cot: bed("#30363c", "#56707a"),
  pews: (width, height) =>
    along(height, 50, (y) => [
      [WOOD.pale, box(4, y - 20, width - 8, 36)],
      [WOOD.dark, `${box(4, y + 10, width - 8, 10)}${box(0, y - 23, 9, 45)}${box(width - 9, y - 23, 9, 45)}`],
      ["#7a2230", box(width / 3, y - 14, 24, 17)],
    ]),
  piano: (width, height) => [
    ["#5f2431", box(0, 0, width, height)],
    [
      "#101014",
      `M8 ${height - 8}V8h${width * 0.4}q${width * 0.2} 0 ${width * 0.25} ${height * 0.3}t${width * 0.35 - 16} ${height * 0.25}V${height - 8}z`,
    ],
    ["#c9a24e", `M24 ${height - 58}V26M44 ${height - 58}V28M64 ${height - 58}V34`, 2],
    ["#f3efe3", box(16, height - 40, width - 32, 26)],
    ...along(width - 40, 13, (x, key) =>
      key % 7 === 2 || key % 7 === 6 ? [] : [["#101014", box(x + 17, height - 40, 6, 16)]],
    ),
  ],
  stores: eachTile((x, y, index) => (index % 3 === 1 ? barrel(x, y, 49) : crate(x - 48, y - 48, 96))),
  planter: (width, height) => [
    ...slab(width, height, 0, "#77716b", "#2a1d14"),
    ...eachTile((x, y) => bush(x, y, 44))(width, height),
  ],
  operatingTable: (width, height) => [
    ...slab(width, height, 3, "#4a565c", STEEL),
    ...along(height, 100, (y) => [
      [LINEN, oval(36, y, 17) + oval(width / 2 + 14, y, Math.max(20, width / 2 - 40), 26)],
      ["#6d161c", oval(width / 2, y + 4, 14, 9)],
      [WOOD.dark, `M${width * 0.4} ${y - 40}v80M${width * 0.72} ${y - 40}v80`, 6],
    ]),
  ],
} satisfies Record<string, Block>;
