import type { CharacterTypeName } from "../../../games/survival/content/rules.ts";
import { type Figure, INK, oval, type Shape } from "../../kit/drawing/figure.ts";

const BONE = "#efe8d4";
const eyes = (color: string, x: number, y: number, gap: number, radius = 3.5): Shape => {
  return [color, oval(x, y, radius, radius * 1.25) + oval(x + gap, y, radius, radius * 1.25), "flat"];
};

interface MonsterArt {
  sizeCm: number;
  figure: Figure;
}

/** Every creature looks to the right, and stands on the bottom of its box. */
const MONSTER_ART: Record<string, MonsterArt> = {
  slime: {
    sizeCm: 92,
    figure: [
      ["#58c7e8", "M10 82q0-50 40-52t40 52q-2 12-40 12T10 82z"],
      ["#ffffff99", oval(32, 52, 8, 6), "flat"],
      eyes(INK, 52, 66, 20, 4.5),
    ],
  },
  rat: {
    sizeCm: 100,
    figure: [
      ["#e8a0a8", "M24 82Q0 80 6 52q4 22 20 22zM30 84h10v10H30zM56 84h10v10H56z"],
      ["#8d8496", "M18 78q2-30 32-28 22 2 46 26-12 10-40 11t-38-9z"],
      ["#e8a0a8", oval(62, 50, 9, 10)],
      ["#ff4a4a", oval(76, 68, 3.5), "flat"],
    ],
  },
  boar: {
    sizeCm: 130,
    figure: [
      ["#4f3526", "M20 74h12v20H20zM56 74h12v20H56zM18 46l6-16 8 8 8-14 8 12 10-10 6 18z"],
      ["#86573a", "M8 62q2-26 38-26 30 0 42 26v14q-20 8-46 8T8 62z"],
      ["#e0a090", oval(89, 69, 7, 9)],
      [BONE, "M72 78q12-2 10-20-6 10-14 12z"],
      ["#ffd166", oval(68, 54, 3.5), "flat"],
    ],
  },
  wolf: {
    sizeCm: 140,
    figure: [
      ["#566079", "M22 66h10l-3 28h-9zM54 66h10l3 28h-9zM22 58Q4 58 3 34q14 6 24 14z"],
      ["#8792ad", "M16 60q2-16 20-16h20l6-10 2-16 10 12 8 4 4 8 13 6-4 10-20 2-9 16H26z"],
      ["#dfe5f0", "M60 58l14 2-9 14z", "flat"],
      ["#ffe066", "M73 39l9 3-8 3z", "flat"],
    ],
  },
  skeleton: {
    sizeCm: 135,
    figure: [
      [BONE, "M38 70h7v24h-7zM53 70h7v24h-7zM34 44h30l-4 26H38z"],
      [INK, "M38 51h22v3H38zM39 59h20v3H39z", "flat"],
      ["#a8b4c4", "M70 62l14-46 7 4-14 44z"],
      [BONE, "M30 26q0-20 20-20t20 20q0 9-8 11v8H40v-8q-10-2-10-11z"],
      eyes(INK, 45, 25, 15, 5),
      eyes("#ff4a4a", 46, 26, 15, 1.8),
    ],
  },
  spider: {
    sizeCm: 145,
    figure: [
      [
        "#4a3566",
        "M44 64L16 48 3 86l16-28 22 14zM44 70l-16 2-6 22 12-16zM60 64l24-16 13 38-16-28-20 14zM58 70l16 2 6 22-12-16z",
      ],
      ["#6b479a", oval(42, 52, 24, 22)],
      ["#ff6ba8", "M40 36l8 12-8 12-8-12z", "flat"],
      ["#4a3566", oval(60, 70, 16, 14)],
      eyes("#ff4a4a", 57, 69, 11, 3),
    ],
  },
  wraith: {
    sizeCm: 150,
    figure: [
      ["#aebcf5", "M24 40q0-34 28-34t26 34l16 14-16 4q2 18-6 32l-9-12-11 16-9-16-14 12-2-14-15 4q14-16 12-40z"],
      [INK, oval(56, 32, 16, 15), "flat"],
      eyes("#7dffea", 51, 32, 12),
    ],
  },
  golem: {
    sizeCm: 185,
    figure: [
      ["#5c5866", "M28 70h18v24H26zM54 70h18l2 24H54z"],
      ["#7c7888", "M20 32l16-10h30l16 10-8 42H28z"],
      ["#6a6676", "M6 40l16-10 4 26-4 22H4zM94 40L80 30l-4 26 4 22h16zM38 10h28l2 24H38z"],
      ["#ff8a3c", "M50 40l8 12-6 4 4 12-13-13 6-5z", "flat"],
      eyes("#ffb347", 48, 22, 12, 2.6),
    ],
  },
  shade: {
    sizeCm: 125,
    figure: [
      [
        "#4b3a86",
        "M26 36L18 8l20 14q12-6 24 0L82 8l-6 28q8 14 4 24l14 12-18-2q-4 16-22 24l2-14-16 12 0-14-18 6 8-16q-12-14-4-32z",
      ],
      ["#1d1638", oval(52, 44, 20, 16), "flat"],
      ["#fff36b", "M38 38l12 6-10 5zM68 38l-12 6 10 5z", "flat"],
    ],
  },
  "dusk-king": {
    sizeCm: 300,
    figure: [
      ["#7a1f4a", "M28 34h44l24 58-16-6-10 9-20-7-20 7-10-9-16 6z"],
      ["#2c2145", "M18 42l16-10h32l16 10-16 8-4 42H38l-4-42z"],
      ["#3b2d5c", oval(51, 28, 13, 14)],
      ["#ffd166", "M36 20L33 3l10 8 8-9 8 9 10-8-3 17zM50 48l6 9-6 9-6-9z"],
      eyes("#ff4a6a", 47, 29, 10, 2.4),
    ],
  },
};

/** For a kind that a server has added. */
export const PLAIN_MONSTER: MonsterArt = {
  sizeCm: 115,
  figure: [["#b9b2c9", "M20 92V50q0-32 30-32t30 32v42z"], eyes(INK, 48, 48, 18, 4.5)],
};

export function monsterArt(kind: string): MonsterArt {
  return Object.hasOwn(MONSTER_ART, kind) ? (MONSTER_ART[kind] as MonsterArt) : PLAIN_MONSTER;
}

const person = (coat: string, ...hat: Figure): Figure => [
  ["#43344a", "M36 76h11v18H36zM53 76h11v18H53z"],
  [coat, "M34 48h32l7 32H27z"],
  ["#5a3a26", "M30 66h40v6H30z", "flat"],
  ["#f5cba0", oval(50, 34, 19, 18)],
  eyes(INK, 50, 37, 11, 2.4),
  ...hat,
];

export const PERSON_ART: Record<CharacterTypeName, Figure> = {
  warrior: person(
    "#d9534f",
    ["#7a4424", "M30 36q-6-26 20-24l8-6 2 8q12 4 10 16-18-4-28-2z"],
    ["#ffd166", "M31 25h39v5H31z"],
  ),
  guardian: person(
    "#4f86d9",
    ["#d9534f", "M46 14q-4-14-20-8 8 2 10 14z"],
    ["#c5d0de", "M29 44q-6-32 21-32 22 0 21 18H42v14z"],
  ),
  forager: person("#e8b13c", ["#4f9a48", "M18 29q10-4 14-7 4-16 18-16t18 16q6 3 15 7-32 6-65 0z"]),
};

export const GRAVE: Figure = [
  ["#9a9aa6", "M28 92V50q0-22 22-22t22 22v42z"],
  ["#5c5866", "M47 44h6v10h9v6h-9v20h-6V60h-9v-6h9z", "flat"],
];
