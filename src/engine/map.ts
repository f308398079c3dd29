import type { Point } from "./geometry.ts";
import { centreOf, Grid } from "./grid.ts";

export const MARK_KINDS = ["spawn", "door", "exit", "loot", "ghost", "core"] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

/** An object placed by the map's author: its centre and size in centimetres. A point has no size. */
export interface Mark extends Point {
  width: number;
  height: number;
}

/** A map as the rules see it, shared by every match on it. Doors are floor here, with one `door` mark a tile. */
export interface GameMap {
  id: string;
  grid: Grid;
  marks: Record<MarkKind, Mark[]>;
}

export function noMarks(): GameMap["marks"] {
  return { spawn: [], door: [], exit: [], loot: [], ghost: [], core: [] };
}

const MARK_SYMBOLS: Record<string, MarkKind> = { S: "spawn", "+": "door", E: "exit", L: "loot", G: "ghost", C: "core" };

/** Builds a map from a plan in text: `#` wall, `+` door, `S` spawn, `E` exit, `L` loot, `G` ghost, `C` core. */
export function mapFromRows(id: string, rows: readonly string[]): GameMap {
  const marks = noMarks();
  rows.forEach((symbols, row) => {
    [...symbols].forEach((symbol, column) => {
      const kind = MARK_SYMBOLS[symbol];
      if (kind) marks[kind].push({ ...centreOf(column, row), width: 0, height: 0 });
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

/** What a game without a floor plan plays on. */
export const NO_MAP: GameMap = mapFromRows("", []);
