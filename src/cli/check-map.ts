import { tileOf, WALL } from "../engine/grid.ts";
import { type GameMap, MARK_KINDS, rowsOf } from "../engine/map.ts";
import { readMap } from "../maps/read-map.ts";

/** Later kinds are drawn over earlier ones. */
const LETTERED_KINDS = ["exit", "loot", "ghost", "core", "spawn"] as const;

export function checkMap(file: string, { json }: { json?: boolean }): void {
  const map = readMap(file, (message) => console.error(`warning: ${message}`));
  const { width, height, cells } = map.grid;
  const walls = cells.filter((cell) => cell === WALL).length;
  if (json) {
    console.log(JSON.stringify({ width, height, walls, spawns: map.marks.spawn.length }));
    return;
  }
  const counts = MARK_KINDS.map((kind) => `${map.marks[kind].length} ${kind}`).join(", ");
  console.log(`${planOf(map)}\n`);
  console.log("# wall  . floor  + door  S spawn  E exit  L loot  G ghost  C core");
  console.log(`${map.id}: ${width} x ${height} tiles, ${walls} walls; ${counts}`);
}

function planOf(map: GameMap): string {
  const rows = rowsOf(map).map((row) => [...row]);
  for (const kind of LETTERED_KINDS) {
    for (const { x, y } of map.marks[kind]) {
      const row = rows[tileOf(y)];
      if (row?.[tileOf(x)]) row[tileOf(x)] = kind.charAt(0).toUpperCase();
    }
  }
  return rows.map((row) => row.join("")).join("\n");
}
