import type { Point } from "./geometry.ts";
import { centreOf, Grid } from "./grid.ts";

/** By name. A `spot` is somewhere that a body can stand, and an `area` is somewhere that it can walk into. */
export type MarkKinds = Readonly<Record<string, "spot" | "area">>;

/** An object's custom properties. A member of a nested class is named with a dot: `stats.health`. */
export type MarkProperties = Readonly<Record<string, string | number | boolean>>;

/** An object placed by the map's author: its centre and size in centimetres. A point has no size. */
export interface Mark extends Point {
  width: number;
  height: number;
  properties: MarkProperties;
}

/** A map as the rules see it, shared by every match on it. Doors are floor here, with one `door` mark a tile. */
export interface GameMap {
  id: string;
  grid: Grid;
  marks: { spawn: Mark[]; door: Mark[]; [kind: string]: Mark[] };
}

export function marksOf(map: GameMap, kind: string): Mark[] {
  return map.marks[kind] ?? [];
}

export function noMarks(kinds: MarkKinds): GameMap["marks"] {
  return { spawn: [], door: [], ...Object.fromEntries(Object.keys(kinds).map((kind) => [kind, []])) };
}

/** What stands for a mark in a plan in text. */
export function symbolOf(kind: string): string {
  return kind === "door" ? "+" : kind.charAt(0).toUpperCase();
}

/** Builds a map from a plan in text: `#` is a wall, `+` a door, and a capital is the first kind that starts with it. */
export function mapFromRows(id: string, rows: readonly string[], kinds: MarkKinds = {}): GameMap {
  const marks = noMarks(kinds);
  const bySymbol = new Map(
    Object.entries(marks)
      .reverse()
      .map(([kind, list]) => [symbolOf(kind), list]),
  );
  rows.forEach((symbols, row) => {
    [...symbols].forEach((symbol, column) => {
      bySymbol.get(symbol)?.push({ ...centreOf(column, row), width: 0, height: 0, properties: {} });
    });
  });
  return { id, grid: Grid.fromRows(rows), marks };
}

/** The plan that clients are given: `#` wall, `+` door, `.` floor. */
export function rowsOf({ grid, marks }: GameMap): string[] {
  const doors = new Set(marks.door.map((door) => grid.indexOf(door)));
  return Array.from({ length: grid.height }, (_, row) =>
    Array.from({ length: grid.width }, (_, column) =>
      grid.isSolid(column, row) ? "#" : doors.has(row * grid.width + column) ? "+" : ".",
    ).join(""),
  );
}

/** A map as clients are given it, and as a replay keeps it. */
export interface MapPlan {
  id: string;
  width: number;
  height: number;
  rows: string[];
}

export function planOf(map: GameMap): MapPlan {
  return { id: map.id, width: map.grid.width, height: map.grid.height, rows: rowsOf(map) };
}

/** What a game without a floor plan plays on. */
export const NO_MAP: GameMap = mapFromRows("", []);
