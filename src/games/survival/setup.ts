import type { World } from "../../engine/game.ts";
import { SpatialIndex } from "../../engine/spatial-index.ts";
import { RULES } from "./content/rules.ts";
import { survey } from "./land.ts";
import { Ledger } from "./ledger.ts";
import { Scatter } from "./scatter.ts";
import { populate } from "./sites.ts";
import type { SurvivalState } from "./state.ts";
import type { Wilds } from "./world.ts";

export function createWorld(world: World<SurvivalState>, monsterCount: number): Wilds {
  const { state, grid } = world;
  const { land, tiles } = survey(world.map, world.random);
  Object.assign(state, { coreX: land.core.x, coreY: land.core.y, coreHp: RULES.coreHp, coreMaxHp: RULES.coreHp });
  const wilds: Wilds = {
    land,
    ledger: new Ledger(),
    clockTicks: 0,
    survivors: new Map(),
    luggage: new WeakMap(),
    unopenedSaves: new WeakMap(),
    leavers: new Map(),
    monsters: new Map(),
    monsterIndex: new SpatialIndex(grid),
    awake: new Set(),
    raiders: new Set(),
    raidersCalled: 0,
    raidersToCome: 0,
    corpses: [],
    items: new Scatter(state.items, grid),
    boxes: new Scatter(state.boxes, grid),
    litter: new Set(),
    sites: new Map(),
    regrowing: [],
    wallIds: new Map(),
  };
  populate(Object.assign(world, wilds), tiles, monsterCount);
  return wilds;
}
