import { Random } from "../../../engine/random.ts";
import type { Point } from "../../../engine/space/geometry.ts";
import type { Road } from "../../../games/tower-defense/road.ts";
import { box, type Figure, INK, oval, paint } from "../../kit/drawing/figure.ts";
import type { Stage } from "../field/stage.ts";
import { OUTLINE, SHADOW } from "./style.ts";

/** No tree inside the lane stands nearer to the road, where towers are wanted. */
const CLEARING_PX = 210;

export interface Palette {
  forest: string;
  pine: string;
  grass: string;
  patch: string;
  blade: string;
  verge: string;
  road: string;
  banner: string;
}

export const OWN_PALETTE: Palette = {
  forest: "#14282c",
  pine: "#1f453c",
  grass: "#35654c",
  patch: "#4b8a5c",
  blade: "#5c9a68",
  verge: "#5c4a3c",
  road: "#a88a64",
  banner: "#58b7ff",
};

export const RIVAL_PALETTE: Palette = {
  forest: "#231a30",
  pine: "#33284a",
  grass: "#4f3e5e",
  patch: "#77527a",
  blade: "#86648c",
  verge: "#3c2f3c",
  road: "#94796f",
  banner: "#ff6b6b",
};

export function castle({ banner }: Palette): Figure {
  const turret = (x: number): string => `M${x} 30V-22h5v6h5v-6h5v6h5v-6h5V30z`;
  return [
    [SHADOW, oval(0, 31, 48, 11), "flat"],
    ["#8d90a8", box(-18, -30, 36, 58)],
    [banner, "M-23-30L0-54L23-30z"],
    ["#b4b8cf", turret(-41) + turret(16)],
    [INK, "M-10 29V12a10 10 0 0 1 20 0V29z", "flat"],
    ["#ffd77a", box(-31, -6, 5, 10) + box(26, -6, 5, 10) + box(-3, -21, 6, 11), "flat"],
  ];
}

const PORTAL: Figure = [
  ["#b44dff33", oval(0, 0, 44, 50), "flat"],
  ["#565070", "M-28 32V-12L-18-36L0-43L18-36L28-12V32z"],
  ["#b44dff", oval(0, 2, 18, 29)],
  ["#2a0f45", oval(0, 3, 11, 21), "flat"],
];

function pine({ pine, patch }: Palette): Figure {
  return [
    [SHADOW, oval(4, 13, 24, 8), "flat"],
    [pine, "M0-34L15-10H9L22 12H-22L-9-10H-15z"],
    [`${patch}88`, "M0-34L-15-10H-9L-22 12H-4z", "flat"],
  ];
}

function litter({ blade }: Palette): Figure[] {
  const tuft: Figure = [[blade, "M-6 4L-8-5L-3 1L0-9L3 1L8-5L6 4z", "flat"]];
  const flowers = (color: string): Figure => [[color, oval(0, 0, 2.4) + oval(8, 4, 1.8) + oval(-4, 7, 1.6), "flat"]];
  const stone: Figure = [["#76808f99", "M-8 4L-5-4L3-6L9 0L7 5z", "flat"]];
  return [tuft, tuft, tuft, tuft, tuft, flowers("#ffe9a8aa"), flowers("#e7b6ffaa"), stone];
}

/** All that never moves, over the whole canvas: a road through a clearing in a forest. */
export function paintGround(context: CanvasRenderingContext2D, stage: Stage, road: Road, palette: Palette): void {
  const { laneWidthPx: width, laneHeightPx: height } = stage.tables.rules;
  const random = new Random(Math.round(road.lengthPx));
  const anywhere = (): Point => ({ x: random.int(0, width), y: random.int(0, height) });
  const stamp = (figure: Figure, at: Point, size = 1): void => {
    const { x, y } = stage.toBox(at);
    context.setTransform(stage.zoom * size, 0, 0, stage.zoom * size, x, y);
    paint(context, figure, OUTLINE);
  };

  context.fillStyle = palette.grass;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  for (let count = 0; count < 70; count++) {
    stamp([[`${palette.patch}1c`, oval(0, 0, random.int(40, 130), random.int(30, 70)), "flat"]], anywhere());
  }
  const kinds = litter(palette);
  for (let count = 0; count < 230; count++) stamp(random.pick(kinds), anywhere());

  context.setTransform(stage.transform);
  paintRoad(context, road, 2 * stage.tables.rules.roadHalfWidthPx, palette);
  for (let progressPx = 0; progressPx < road.lengthPx; progressPx += 13) {
    const { x, y } = road.locate(progressPx);
    const pebble = oval(0, 0, random.int(3, 7), random.int(2, 4));
    stamp([[random.pick(["#ffffff1c", "#0000001a"]), pebble, "flat"]], { x, y: y + random.int(-17, 17) });
  }
  for (const tree of treeSpots(stage, road, random)) stamp(pine(palette), tree, random.int(9, 14) / 10);
  paintDusk(context, palette);
  stamp(PORTAL, road.locate(0));
}

function paintRoad(context: CanvasRenderingContext2D, road: Road, widthPx: number, palette: Palette): void {
  const path = new Path2D(`M${road.points.map(({ x, y }) => `${x} ${y}`).join("L")}`);
  const layers = { [SHADOW]: widthPx + 14, [palette.verge]: widthPx + 6, [palette.road]: widthPx - 4, "#ffffff12": 22 };
  context.lineCap = "round";
  for (const [color, lineWidth] of Object.entries(layers)) {
    context.strokeStyle = color;
    context.lineWidth = lineWidth;
    context.stroke(path);
  }
}

/** Darkens the corners, so that the eye goes to the road. */
function paintDusk(context: CanvasRenderingContext2D, { forest }: Palette): void {
  context.setTransform(context.canvas.width, 0, 0, context.canvas.height, 0, 0);
  const dusk = context.createRadialGradient(0.5, 0.55, 0, 0.5, 0.55, 0.8);
  dusk.addColorStop(0, "#ffd98a14");
  dusk.addColorStop(0.55, `${forest}00`);
  dusk.addColorStop(1, `${forest}c0`);
  context.fillStyle = dusk;
  context.fillRect(0, 0, 1, 1);
}

/** Thick round the lane, and thinning out towards the road. Those at the back come first. */
function treeSpots(stage: Stage, road: Road, random: Random): Point[] {
  const { laneWidthPx, laneHeightPx } = stage.tables.rules;
  const gap = 46 * stage.zoom;
  const spots: Point[] = [];
  for (let y = 0; y < stage.height + gap; y += gap) {
    for (let x = 0; x < stage.width + gap; x += gap) {
      const spot = stage.toLane({ x, y });
      spots.push({ x: spot.x + random.int(-14, 14), y: spot.y + random.int(-10, 10) });
    }
  }
  const isOutside = ({ x, y }: Point): boolean => x < -8 || y < -4 || x > laneWidthPx + 8 || y > laneHeightPx + 14;
  return spots.filter((spot) => isOutside(spot) || random.chance((road.distanceTo(spot) - CLEARING_PX) / CLEARING_PX));
}
