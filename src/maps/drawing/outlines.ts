import { distance, type Point } from "../../engine/space/geometry.ts";
import { parse } from "../messages.ts";
import { type TiledObject, TiledPoint } from "../tiled/format.ts";
import {
  type Box,
  boxOf,
  capsule,
  ellipse,
  middleOf,
  type Placement,
  type Polygon,
  rectangle,
  stroke,
} from "./shapes.ts";

/** Forgives the rounding in a side that is exactly one tile long. */
const ONE_TILE = 1 + 1e-9;

export interface Cover {
  polygon: Polygon;
  /** Drawn freely, so it may have parts too thin to hold a tile's centre. */
  isFreehand?: boolean;
}

/** Where an object lies, in tiles. */
export interface Outline {
  box: Box;
  /** What it takes up on the grid: never under a tile thick, so that a thin wall or door does not vanish. */
  cover: Cover[];
}

/** Places an object's own pixels, by its position and rotation in what holds it. */
export function placementOf({ x = 0, y = 0, rotation = 0 }: TiledObject, holder: Placement): Placement {
  const radians = (rotation * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return (pixel) => holder({ x: x + pixel.x * cos - pixel.y * sin, y: y + pixel.x * sin + pixel.y * cos });
}

export function outlineOf(object: TiledObject, holder: Placement): Outline {
  const place = placementOf(object, holder);
  const points = (object.polygon ?? object.polyline)?.map((point) => place(parse(TiledPoint, point)));
  if (points?.length) return pathOutline(points, object.polygon !== undefined);

  const { width = 0, height = 0 } = object;
  const origin = place({ x: 0, y: 0 });
  const sideOf = (pixelStep: Point, pixels: number) => {
    const end = place(pixelStep);
    const tilesPerPixel = distance(origin, end);
    const times = (count: number): Point => ({ x: (end.x - origin.x) * count, y: (end.y - origin.y) * count });
    return {
      drawn: times(pixels),
      thick: times(Math.max(Math.abs(pixels), 1 / tilesPerPixel)),
      isThin: Math.abs(pixels) * tilesPerPixel <= ONE_TILE,
    };
  };
  const [across, down] = [sideOf({ x: 1, y: 0 }, width), sideOf({ x: 0, y: 1 }, height)];
  const middle = place({ x: width / 2, y: height / 2 });
  const box = boxOf(rectangle({ middle, across: across.drawn, down: down.drawn }));
  const frame = { middle, across: across.thick, down: down.thick };
  const isRound = (object.ellipse || object.capsule) && !across.isThin && !down.isThin;
  if (!isRound) return { box, cover: [{ polygon: rectangle(frame) }] };
  const polygon = object.capsule ? capsule(width, height).map(place) : ellipse(frame);
  return { box, cover: [{ polygon }, { polygon: stroke(middle, middle) }] };
}

function pathOutline(points: Point[], isClosed: boolean): Outline {
  const box = boxOf(points);
  if (!isClosed) {
    return { box, cover: points.slice(1).map((to, index) => ({ polygon: stroke(points[index] as Point, to) })) };
  }
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  if (width >= 1 && height >= 1) return { box, cover: [{ polygon: points, isFreehand: true }] };
  const [across, down] = [
    { x: Math.max(1, width), y: 0 },
    { x: 0, y: Math.max(1, height) },
  ];
  return { box, cover: [{ polygon: rectangle({ middle: middleOf(box), across, down }) }] };
}
