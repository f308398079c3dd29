import type { RoomKind } from "../../../games/horror/building/rooms.ts";
import { BLOCKS, type Block } from "./blocks.ts";
import { FLOORS, type Painter } from "./floor-art.ts";
import type { WALL_PIECES } from "./wall-pieces.ts";

export interface Decor {
  floor: Painter;
  block: Block;
  /** Repeated along each wall. An empty name leaves a gap. */
  walls: (keyof typeof WALL_PIECES | "")[];
}

export const DECOR: Record<RoomKind, Decor> = {
  hall: { floor: FLOORS.flagstones, block: BLOCKS.pillar, walls: ["bust", "", "candles", "", "plant", "painting", ""] },
  corridor: {
    floor: FLOORS.redCarpet,
    block: BLOCKS.pillar,
    walls: ["painting", "", "", "candles", "", "", "painting", "", "bust", "", ""],
  },
  garden: { floor: FLOORS.lawn, block: BLOCKS.planter, walls: ["hedge", "hedge", "plant", "hedge", "bust"] },
  library: {
    floor: FLOORS.greenCarpet,
    block: BLOCKS.bookcase,
    walls: ["bookshelf", "bookshelf", "bookshelf", "candles", "bookshelf", "bookshelf", ""],
  },
  dining: {
    floor: FLOORS.boards,
    block: BLOCKS.table,
    walls: ["sideboard", "", "fireplace", "", "painting", "sideboard", ""],
  },
  bedroom: { floor: FLOORS.blueCarpet, block: BLOCKS.bed, walls: ["dresser", "", "window", "sofa", ""] },
  kitchen: {
    floor: FLOORS.terracotta,
    block: BLOCKS.counter,
    walls: ["stove", "jars", "", "sink", "barrels", "jars", ""],
  },
  chapel: { floor: FLOORS.chequers, block: BLOCKS.pews, walls: ["candles", "", "window", "", "bust", ""] },
  parlour: {
    floor: FLOORS.boards,
    block: BLOCKS.piano,
    walls: ["sofa", "plant", "", "fireplace", "", "painting", "bookshelf"],
  },
  storeroom: { floor: FLOORS.boards, block: BLOCKS.stores, walls: ["crates", "barrels", "", "jars", "crates", ""] },
  ballroom: { floor: FLOORS.parquet, block: BLOCKS.pillar, walls: ["window", "", "sofa", "", "plant", ""] },
  ward: { floor: FLOORS.greenTiles, block: BLOCKS.cot, walls: ["cot", "", "cot", "medicine", "", "window"] },
  cell: { floor: FLOORS.flagstones, block: BLOCKS.cot, walls: ["cot", "", "chains", ""] },
  surgery: { floor: FLOORS.whiteTiles, block: BLOCKS.operatingTable, walls: ["medicine", "sink", "", "jars", ""] },
};
