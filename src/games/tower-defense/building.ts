import { isWithin, type Point } from "../../engine/geometry.ts";
import { type TowerKind, tierOf } from "./content/towers.ts";
import type { DuelWorld, Lane } from "./lane.ts";
import { Tower } from "./tower.ts";

export function raiseTower(world: DuelWorld, lane: Lane, kind: TowerKind, spot: Point): Tower {
  const tower = new Tower(world.nextId(), kind, spot);
  lane.towers.push(tower);
  lane.player.towers.set(tower.id, tower.synced);
  spreadAuras(lane);
  return tower;
}

export function promoteTower(lane: Lane, tower: Tower): void {
  tower.synced.tier++;
  tower.stats = tierOf(tower.synced);
  spreadAuras(lane);
}

export function razeTower(lane: Lane, tower: Tower): void {
  lane.towers.splice(lane.towers.indexOf(tower), 1);
  lane.player.towers.delete(tower.id);
  spreadAuras(lane);
}

function spreadAuras({ towers }: Lane): void {
  const auras = towers.filter((tower) => tower.effect === "aura");
  for (const tower of towers) {
    const powers = auras.map((aura) => (isWithin(aura, tower, aura.stats.rangePx) ? aura.stats.power : 0));
    tower.boost = 1 + Math.max(0, ...powers) / 100;
  }
}
