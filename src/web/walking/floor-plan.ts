import { useMemo } from "preact/hooks";
import { Grid } from "../../engine/grid.ts";
import { useFetched } from "../kit/api.ts";

export interface FloorPlan {
  id: string;
  width: number;
  height: number;
  /** `#` wall, `+` door, `.` floor. */
  rows: string[];
  /** What prediction walks on. Doors start as floor; the game keeps them, and built walls, in step with the state. */
  grid: Grid;
  doors: { column: number; row: number }[];
}

/** Undefined while it loads. */
export function useFloorPlan(mapId: string): FloorPlan | undefined {
  const { data } = useFetched<Omit<FloorPlan, "grid" | "doors">>(`/api/maps/${encodeURIComponent(mapId)}`);
  return useMemo(() => data && { ...data, grid: Grid.fromRows(data.rows), doors: doorsIn(data.rows) }, [data]);
}

function doorsIn(rows: string[]): FloorPlan["doors"] {
  return rows.flatMap((symbols, row) => Array.from(symbols.matchAll(/\+/g), ({ index }) => ({ column: index, row })));
}
