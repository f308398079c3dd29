import type { MonsterKind } from "../../../games/tower-defense/content/monsters.ts";
import { box, type Figure, INK, oval, type Shape } from "../../kit/drawing/figure.ts";

const BONE = "#f6ecd6";

function eyes(x: number, y: number, size = 3, color = "#ffffff"): Shape[] {
  const gap = size * 1.3;
  return [
    [color, oval(x - gap, y, size) + oval(x + gap, y, size), "flat"],
    [INK, oval(x - gap + 1, y, size / 2) + oval(x + gap + 1, y, size / 2), "flat"],
  ];
}

/** Seen from the side, walking along +x. The first shape's colour is also that of its remains. */
const FIGURES: Record<MonsterKind, Figure> = {
  grunt: [
    ["#d9604c", `M-9-7L-19-14L-12 1zM9-7L19-14L12 1z${box(-8, 9, 5, 7)}${box(3, 9, 5, 7)}`],
    ["#ef7a5e", oval(0, 0, 13, 12)],
    ...eyes(3, -3),
    [BONE, "M-1 7L1 2L3 7zM5 7L7 2L9 7z", "flat"],
  ],
  runner: [
    ["#f0a52e", "M-10 0L-23-9L-18 3zM-9 4L-16 14L-3 7zM4 6L14 14L10 3z"],
    ["#ffcb47", "M-13 2Q-8-8 4-7L6-16L12-7L22-1L11 5Q-4 11-13 2z"],
    [INK, oval(11, -3, 2), "flat"],
  ],
  mite: [["#c04fa3", "M-6 2L-10 9L-3 5L0 10L3 5L10 9L6 2z"], ["#ef7fd0", oval(0, 0, 8, 6)], ...eyes(2, -1, 2)],
  knight: [
    ["#8b93b3", box(-9, 10, 7, 8) + box(2, 10, 7, 8)],
    ["#e0485a", "M0-15Q-6-27-16-18Q-8-19-5-12z"],
    ["#c4cad9", "M-12 12V-6Q-12-17 0-17Q12-17 12-6V12z"],
    [INK, box(-3, -8, 15, 4), "flat"],
    ["#5673c9", "M4 0H19V9Q18 15 11 18Q5 15 4 9z"],
  ],
  bat: [
    ["#7e5bd0", "M0-8Q-12-24-24-12Q-17-11-16-4Q-10-8-6 0H6Q10-8 16-4Q17-11 24-12Q12-24 0-8z"],
    ["#a585f0", "M-7-6L-6-18L0-13L6-18L7-6Q7 3 0 3Q-7 3-7-6z"],
    ...eyes(0, -7, 2.2, "#ffe27a"),
  ],
  slime: [
    ["#49c6e8", "M-18 12Q-19-6-7-11Q0-20 4-12Q19-7 18 12Q0 17-18 12z"],
    ["#c9f4ff", oval(-9, -2, 3, 4), "flat"],
    ...eyes(5, 1),
  ],
  droplet: [["#49c6e8", "M-8 6Q-9-2 0-10Q9-2 8 6Q0 10-8 6z"], ...eyes(1, 2, 2)],
  shaman: [
    ["#3f9d6b", "M-13 16L-9-4H9L12 16L5 13L0 17L-6 13z"],
    ["#ffcb47", "M-5-13L-13-22L-3-18L1-26L5-18L14-22L8-13z"],
    ["#d9a066", oval(1, -6, 9, 10)],
    [INK, box(-4, -9, 4, 3) + box(4, -9, 4, 3) + box(0, -1, 4, 2), "flat"],
    ["#9a6236", box(16, -8, 2, 24)],
    ["#7dff9a", oval(17, -11, 5)],
  ],
  crab: [
    ["#f0703c", "M-12 5L-18 14L-7 9L-5 15L0 9L5 15L7 9L18 14L12 5z"],
    ["#ff9257", "M12-2Q10-15 19-15L17-8L23-11Q24-1 12-2zM-12-2Q-10-15-19-15L-17-8L-23-11Q-24-1-12-2z"],
    ["#2fa9a0", "M-14 7Q-14-10 0-10Q14-10 14 7z"],
    ...eyes(0, 2, 2.5),
  ],
  troll: [
    ["#5d8f4a", box(-11, 12, 8, 9) + box(3, 12, 8, 9)],
    ["#79b35e", "M-17 14Q-23-20 0-19Q15-19 16 14z"],
    ["#44693a", "M-14-11L-13-23L-7-17L-3-26L1-18z"],
    ["#93cc75", oval(10, -6, 11, 9) + oval(-6, 11, 6)],
    ...eyes(11, -9, 2.3, "#ffe27a"),
    [BONE, "M6 1L7-5L10 1zM14 1L17-5L18 1z", "flat"],
  ],
  ogre: [
    ["#c9793f", box(-17, 18, 12, 13) + box(5, 18, 12, 13)],
    ["#7a4a2a", "M22 14L23-28Q32-37 37-26L28 15z"],
    ["#e39a58", oval(0, 2, 25, 22) + oval(25, 10, 7)],
    ["#6b3b2a", "M-21 13H21L15 25L7 20L0 27L-7 20L-15 25z"],
    [BONE, "M-8-24L-14-36L-1-28zM14-24L19-36L7-28z"],
    ["#f0b273", oval(3, -17, 14, 12)],
    ...eyes(5, -20, 3.3),
    [INK, box(-3, -12, 16, 3), "flat"],
  ],
  broodmother: [
    ["#a03c8c", "M0 0L-26 8L-33 28L-21 13L-11 12L-14 30L-3 12H6L13 30L14 12L22 13L33 28L27 6z"],
    ["#c04fa3", oval(-10, -8, 23, 20)],
    ["#ffd0f0", oval(-18, -14, 4) + oval(-6, -18, 3) + oval(-11, -3, 5) + oval(-24, -3, 3), "flat"],
    [BONE, "M14 9L17 21L21 10zM23 9L28 19L29 6z"],
    ["#63285f", oval(18, 1, 13, 11)],
    ...eyes(21, -1, 3.3, "#ff6b6b"),
  ],
  warlock: [
    ["#6a48c4", "M-22 30L-12-8H12L19 30L8 25L0 31L-10 25z"],
    [INK, oval(1, -9, 11, 9)],
    ["#8463e0", "M-22-12L-10-18L-8-37L12-18L23-12z"],
    ["#ffe27a", `${oval(-2, -7, 2.4) + oval(6, -7, 2.4)}M0 5L5 12L0 19L-5 12z`, "flat"],
    ["#9a6236", box(26, -14, 3, 43)],
    ["#ffe27a", oval(27, -20, 7)],
  ],
  colossus: [
    ["#77809c", box(-17, 14, 13, 17) + box(4, 14, 13, 17)],
    ["#9aa3bd", "M-24-19H24L17 17H-17z"],
    ["#77809c", "M-35-15L-22-22V20H-34zM35-15L22-22V20H34z"],
    ["#c4cad9", box(-9, -33, 21, 17)],
    ["#6ff3ff", `${box(-3, -27, 13, 4)}M0-10L8-1L0 9L-8-1z`, "flat"],
  ],
  wraith: [
    ["#b8f5ec", "M-32 22Q-17 8-17-12Q-15-33 3-33Q21-32 20-10L33-2L19 3Q17 19 6 28L2 17L-9 28L-12 17z"],
    ["#f3c14f", "M-8-28L-9-39L-2-34L3-41L8-34L15-39L14-28z"],
    [INK, oval(5, -14, 11, 10), "flat"],
    ["#6ff3ff", oval(1, -15, 2.6) + oval(10, -15, 2.6), "flat"],
  ],
};

/** For a kind that a server has added. */
const PLAIN: Figure = [["#c4cad9", `${box(-9, 9, 6, 8)}${box(3, 9, 6, 8)}${oval(0, -1, 14)}`], ...eyes(3, -3)];

/** These are drawn larger than the rest. */
const GIANTS = ["ogre", "broodmother", "warlock", "colossus", "wraith"];

export function hasMonsterArt(kind: string): kind is MonsterKind {
  return kind in FIGURES;
}

export function monsterFigure(kind: string): { figure: Figure; radiusPx: number } {
  return { figure: hasMonsterArt(kind) ? FIGURES[kind] : PLAIN, radiusPx: GIANTS.includes(kind) ? 44 : 28 };
}
