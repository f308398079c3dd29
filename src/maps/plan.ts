import { centreOf, FLOOR, Grid, TILE_CM, WALL } from "../engine/grid.ts";
import { type GameMap, type Mark, type MarkKinds, noMarks } from "../engine/map.ts";
import { checkSize } from "./limits.ts";
import type { Feature } from "./objects.ts";
import { type Box, boxOf, eachRun, emptyBox, firstTilePast, middleOf, stretch } from "./shapes.ts";
import { eachTile, type Patch } from "./tile-layers.ts";
import type { TileLookup } from "./tilesets.ts";

/** An infinite map ends where its tiles and walls do. */
export function paintedArea(patches: Patch[], features: Feature[]): Box {
  const area = emptyBox();
  for (const patch of patches) {
    eachTile(patch, (column, row) => {
      stretch(area, column, row);
      stretch(area, column + 1, row + 1);
    });
  }
  for (const { cover } of features.filter((feature) => feature.kind === "wall")) {
    const { left, top, right, bottom } = boxOf(cover.flat());
    if (left > right) continue;
    stretch(area, firstTilePast(left), firstTilePast(top));
    stretch(area, firstTilePast(right), firstTilePast(bottom));
  }
  return area;
}

/** Lays tiles and objects on a grid whose top left corner is that of `area`. */
export function drawPlan(
  area: Box,
  patches: Patch[],
  features: Feature[],
  tileOf: TileLookup,
  kinds: MarkKinds,
): Omit<GameMap, "id"> {
  const [width, height] = [area.right - area.left, area.bottom - area.top];
  if (width < 1 || height < 1) throw new Error("the map is empty");
  checkSize(width, height);

  const grid = new Grid(width, height, covered(area, features, "wall"));
  for (const patch of patches) {
    eachTile(patch, (column, row, gid) => {
      if (column < area.left || column >= area.right || row < area.top || row >= area.bottom) return;
      if (patch.holdsWalls || tileOf(gid).collides) grid.set(column - area.left, row - area.top, WALL);
    });
  }

  const marks = noMarks(kinds);
  covered(area, features, "door").forEach((isDoor, index) => {
    if (!isDoor) return;
    grid.cells[index] = FLOOR;
    marks.door.push({ ...centreOf(index % width, Math.floor(index / width)), width: TILE_CM, height: TILE_CM });
  });
  for (const { kind, box } of features) {
    if (kind !== "wall" && kind !== "door") marks[kind]?.push(markOf(box, area));
  }
  return { grid, marks };
}

/** A cell for each tile of the area: `WALL` where a feature of that kind covers it. */
function covered(area: Box, features: Feature[], kind: Feature["kind"]): Uint8Array {
  const width = area.right - area.left;
  const cells = new Uint8Array(width * (area.bottom - area.top));
  for (const polygon of features.flatMap((feature) => (feature.kind === kind ? feature.cover : []))) {
    eachRun(polygon, area, (row, start, end) => {
      const rowStart = (row - area.top) * width - area.left;
      cells.fill(WALL, rowStart + start, rowStart + end);
    });
  }
  return cells;
}

function markOf(box: Box, area: Box): Mark {
  const { x, y } = middleOf(box);
  return {
    x: centimetresOf(x - area.left),
    y: centimetresOf(y - area.top),
    width: Math.round((box.right - box.left) * TILE_CM),
    height: Math.round((box.bottom - box.top) * TILE_CM),
  };
}

/** Rounds, but never across the edge of a tile, which might be a wall's. */
function centimetresOf(tiles: number): number {
  return Math.min(Math.round(tiles * TILE_CM), (Math.floor(tiles) + 1) * TILE_CM - 1);
}
