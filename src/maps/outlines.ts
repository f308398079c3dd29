import type { Point } from "../engine/geometry.ts";
import { parse } from "./faults.ts";
import { type Box, boxOf, ellipse, middleOf, type Polygon, rectangle, stroke } from "./shapes.ts";
import { type TiledMap, type TiledObject, TiledPoint } from "./tiled.ts";
import type { Tile } from "./tilesets.ts";

/** Where an object lies, in tiles. */
export interface Outline {
  box: Box;
  /** What it takes up on the grid: never under a tile thick, so that a thin wall or door does not vanish. */
  cover: Polygon[];
}

export function outlineOf(object: TiledObject, tile: Tile | undefined, offset: Point, map: TiledMap): Outline {
  const radians = ((object.rotation ?? 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  const turn = (x: number, y: number): Point => ({
    x: (x * cos - y * sin) / map.tilewidth,
    y: (x * sin + y * cos) / map.tileheight,
  });
  const place = ({ x, y }: Point): Point => ({
    x: turn(x, y).x + ((object.x ?? 0) + offset.x) / map.tilewidth,
    y: turn(x, y).y + ((object.y ?? 0) + offset.y) / map.tileheight,
  });

  const points = (object.polygon ?? object.polyline)?.map((point) => place(parse(TiledPoint, point)));
  if (points?.length) return pathOutline(points, object.polygon !== undefined);

  const width = object.width || (tile ? (tile.width ?? map.tilewidth) : 0);
  const height = object.height || (tile ? (tile.height ?? map.tileheight) : 0);
  const anchor = tile?.anchor ?? { x: 0, y: 0 };
  const middle = place({ x: (0.5 - anchor.x) * width, y: (0.5 - anchor.y) * height });
  const pixelsPerTile = (step: Point): number => 1 / Math.hypot(step.x, step.y);
  const thick = {
    middle,
    across: turn(Math.max(width, pixelsPerTile(turn(1, 0))), 0),
    down: turn(0, Math.max(height, pixelsPerTile(turn(0, 1)))),
  };
  return {
    box: boxOf(rectangle({ middle, across: turn(width, 0), down: turn(0, height) })),
    cover: [object.ellipse ? ellipse(thick) : rectangle(thick), ...(object.ellipse ? [stroke(middle, middle)] : [])],
  };
}

function pathOutline(points: Point[], isClosed: boolean): Outline {
  const box = boxOf(points);
  if (!isClosed) return { box, cover: points.slice(1).map((to, index) => stroke(points[index] as Point, to)) };
  const { x, y } = middleOf(box);
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  if (width >= 1 && height >= 1) return { box, cover: [points] };
  const [across, down] = [
    { x: Math.max(1, width), y: 0 },
    { x: 0, y: Math.max(1, height) },
  ];
  return { box, cover: [rectangle({ middle: { x, y }, across, down })] };
}
