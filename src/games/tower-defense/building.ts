import type { Point } from "../../engine/space/geometry.ts";
import { boostPercent, tierOf } from "./content/lookup.ts";
import type { DuelWorld, Lane } from "./lane.ts";
import { Tower } from "./tower.ts";

export function raiseTower(world: DuelWorld, lane: Lane, kind: string, spot: Point): Tower {
  const tower = new Tower(world.nextId(), kind, spot, world.tables);
  lane.towers.push(tower);
  lane.player.towers.set(tower.id, tower.synced);
  spreadAuras(lane);
  return tower;
}

export function promoteTower(lane: Lane, tower: Tower): void {
  tower.synced.tier++;
  tower.stats = tierOf(lane.tables, tower.synced);
  spreadAuras(lane);
}

export function razeTower(lane: Lane, tower: Tower): void {
  lane.towers.splice(lane.towers.indexOf(tower), 1);
  lane.player.towers.delete(tower.id);
  spreadAuras(lane);
}

function spreadAuras({ towers, tables }: Lane): void {
  const standing = towers.map(({ synced }) => synced);
  for (const tower of towers) tower.boost = 1 + boostPercent(tables, standing, tower) / 100;
}
