import { type Figure, oval } from "../../kit/figure.ts";

const pine = (dark: string, light: string): Figure => [
  ["#5a3a26", "M44 78h12v16H44z"],
  [dark, "M50 30l36 52q-36 10-72 0z"],
  [dark, "M50 16l29 44q-29 9-58 0z"],
  [light, "M50 3l21 35q-21 7-42 0z"],
];
const oak = (dark: string, light: string): Figure => [
  ["#5a3a26", "M43 66h14l3 28H40z"],
  [dark, "M24 74Q6 64 16 44q-2-22 20-24 14-14 30 0 20 2 19 24 9 20-9 30-26 8-52 0z"],
  [light, oval(40, 36, 14, 10) + oval(64, 46, 10, 7), "flat"],
];
const boulder = (dark: string, light: string): Figure => [
  [dark, "M16 86l2-34 16-18 30-3 19 19 2 36-18 8H32z"],
  [light, "M22 53l14-16 27-2 15 15-22 10z", "flat"],
];
const tuft = (color: string): Figure => [[color, "M34 70l-6-22 12 14 6-26 8 26 14-18-6 26z", "flat"]];
const flowers = (color: string): Figure => [
  [color, oval(30, 40, 5) + oval(62, 30, 4) + oval(54, 64, 5), "flat"],
  ["#ffe592", oval(30, 40, 2) + oval(62, 30, 1.5) + oval(54, 64, 2), "flat"],
];

export interface Biome {
  ground: number;
  /** What stands on a wall tile. */
  solids: Figure[];
  specks: Figure[];
}

/** From the core outward, so that the land itself warns of what lives there. */
export const BIOMES: readonly Biome[] = [
  {
    ground: 0x5d9147,
    solids: [oak("#3c7f42", "#5aa650"), pine("#2f6f48", "#3f8a55"), boulder("#83838f", "#a9a9b4")],
    specks: [tuft("#7bb058"), tuft("#4b7c3b"), flowers("#f4f0ff"), tuft("#7bb058"), flowers("#ffb3c7")],
  },
  {
    ground: 0x6f7a42,
    solids: [oak("#b5622d", "#dd8f3d"), pine("#3b5f42", "#4f7a4c"), boulder("#7a7480", "#9d97a3")],
    specks: [tuft("#939a52"), tuft("#596334"), flowers("#d9843b")],
  },
  {
    ground: 0x4c4763,
    solids: [oak("#553a78", "#7856a3"), pine("#2e3556", "#434c78"), boulder("#5c5870", "#7f7a96")],
    specks: [tuft("#665f85"), tuft("#3c3850"), flowers("#8fe3f0")],
  },
];

export const CORE: Figure = [
  ["#6a6676", "M14 80q36-16 72 0v8q-36 14-72 0z"],
  ["#9a96a6", oval(50, 79, 36, 9)],
  ["#ff9a3c", "M24 52l14 6 6 22H32zM78 48L62 58l-6 22h13z"],
  ["#ffc14d", "M50 4l17 24-8 53H41l-8-53z"],
  ["#fff3c4", "M50 10L39 29l6 46 5-44z", "flat"],
];

const chest = (wood: string, band: string): Figure => [
  [wood, "M14 50h72v38H14z"],
  [wood, "M14 52q0-24 18-24h36q18 0 18 24z"],
  [band, "M24 30h8v58h-8zM68 30h8v58h-8zM44 46h12v16H44z"],
];
export const CHEST = chest("#4f6fb5", "#ffd166");
export const BOX = chest("#a86f3c", "#c5d0de");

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
