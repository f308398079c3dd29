import { type Figure, oval } from "../../kit/drawing/figure.ts";

export const CORE: Figure = [
  ["#6a6676", "M14 80q36-16 72 0v8q-36 14-72 0z"],
  ["#9a96a6", oval(50, 79, 36, 9)],
  ["#ff9a3c", "M24 52l14 6 6 22H32zM78 48L62 58l-6 22h13z"],
  ["#ffc14d", "M50 4l17 24-8 53H41l-8-53z"],
  ["#fff3c4", "M50 10L39 29l6 46 5-44z", "flat"],
];

export const CHEST: Figure = [
  ["#4f6fb5", "M14 50h72v38H14z"],
  ["#4f6fb5", "M14 52q0-24 18-24h36q18 0 18 24z"],
  ["#ffd166", "M24 30h8v58h-8zM68 30h8v58h-8zM44 46h12v16H44z"],
];
/** A crate, so that nobody takes it for their chest. */
export const BOX: Figure = [
  ["#e0b578", "M18 34l10-14h56l-8 14z"],
  ["#96673a", "M76 34l8-14v54l-8 16z"],
  ["#c8965a", "M18 34h58v56H18z"],
  ["#7a4e2d", "M25 41h44v42H25zM25 41l44 42M69 41L25 83", 4],
];

export const FIRE_PIT: Figure = [
  ["#2b2430", oval(50, 76, 32, 14), "flat"],
  ["#6b4429", "M26 66l50 14-3 9-50-14zM74 66L24 80l3 9 50-14z"],
  ["#9a9aa6", oval(15, 76, 8, 7) + oval(85, 76, 8, 7) + oval(28, 89, 9, 7) + oval(72, 89, 9, 7) + oval(50, 92, 9, 6)],
];
export const FLAME: Figure = [
  ["#ff6a2a", "M50 84q-36-4-28-42 4 10 10 10-2-30 22-48 0 22 14 32 4-4 5-12 22 54-23 60z", "flat"],
  ["#ffb13c", "M50 84q-24-4-17-28l7 5q0-18 12-30 2 16 12 24 10 24-14 29z", "flat"],
  ["#fff3c4", "M50 84q-12-6 1-26 12 20-1 26z", "flat"],
];

export const ALTAR: Figure = [
  ["#6a6676", "M8 80h84v14H8z"],
  ["#8b8798", "M22 56h56v24H22z"],
  ["#b3afc0", "M14 46h72v12H14z"],
  ["#c58bff", "M34 63v11l6-6M50 62l5 6-5 7-5-7zM66 63v11l-6-6", 2.5],
];
export const TREASURE: Figure = [
  ["#ffd166", "M24 18h52q2 36-20 42v14l14 10H30l14-10V60Q22 54 24 18z"],
  ["#c58bff", "M50 26l9 11-9 11-9-11z"],
  ["#fff8", "M30 24h5q0 18 6 26-12-8-11-26z", "flat"],
];

/** Over a monster that is after this player. */
export const ALERT: Figure = [
  ["#ff4a4a", "M50 94L30 68a34 34 0 1 1 40 0z"],
  ["#fff", `M43 18h14l-3 30h-8z${oval(50, 59, 6)}`, "flat"],
];
export const POINTER: Figure = [["#ffd166", "M20 16l70 34-70 34 16-34z"]];
export const SPARK: Figure = [["#fff", oval(50, 50, 46), "flat"]];
export const FIST: Figure = [
  ["#f5cba0", "M22 42q0-16 14-16h34q12 0 12 14v22q0 18-22 18H42q-20 0-20-20z"],
  ["#b9835a", "M40 28h3v20h-3zM54 28h3v20h-3zM68 28h3v20h-3zM24 54h26v3H24z", "flat"],
];
export const BAG: Figure = [
  ["#b07a45", "M36 30L28 12h44l-8 18q26 20 22 44-4 16-36 16T14 74q-4-24 22-44z"],
  ["#ffd166", "M33 27h34v8H33z"],
];
export const HAMMER: Figure = [
  ["#b07a45", "M12 82l46-48 9 9-46 48z"],
  ["#c5d0de", "M40 24L58 8l34 34-17 17z"],
];
