import { tileOf, WALL } from "../engine/grid.ts";
import { type GameMap, marksOf, rowsOf, symbolOf } from "../engine/map.ts";
import { BUILT_IN_MARKS } from "../games/marks.ts";
import { readMap } from "../maps/read-map.ts";

/** Later kinds are drawn over earlier ones. */
const LETTERED_KINDS = [...Object.keys(BUILT_IN_MARKS), "spawn"];

export function checkMap(file: string, { json }: { json?: boolean }): void {
  const map = readMap(file, (message) => console.error(`warning: ${message}`));
  const { width, height, cells } = map.grid;
  const walls = cells.filter((cell) => cell === WALL).length;
  if (json) {
    console.log(JSON.stringify({ width, height, walls, spawns: map.marks.spawn.length }));
    return;
  }
  const counts = Object.entries(map.marks)
    .map(([kind, marks]) => `${marks.length} ${kind}`)
    .join(", ");
  console.log(`${planOf(map)}\n`);
  console.log(["# wall", ". floor", ...Object.keys(map.marks).map((kind) => `${symbolOf(kind)} ${kind}`)].join("  "));
  console.log(`${map.id}: ${width} x ${height} tiles, ${walls} walls; ${counts}`);
}

function planOf(map: GameMap): string {
  const rows = rowsOf(map).map((row) => [...row]);
  for (const kind of LETTERED_KINDS) {
    for (const { x, y } of marksOf(map, kind)) {
      const row = rows[tileOf(y)];
      if (row?.[tileOf(x)]) row[tileOf(x)] = symbolOf(kind);
    }
  }
  return rows.map((row) => row.join("")).join("\n");
}
