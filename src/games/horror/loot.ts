import type { Point } from "../../engine/geometry.ts";
import { keysOf } from "../../engine/tables.ts";
import { BAG_SLOTS, LOOT, type LootKind, TEAM_QUOTA_PERCENT } from "./content.ts";
import { quotaFor } from "./quota.ts";
import { HorrorLoot, type HorrorPlayer } from "./state.ts";
import { forget, type HorrorWorld } from "./world.ts";

export type Slot = (typeof BAG_SLOTS)[number];

/** Times a full team's quota, so that no draw and no latecomer makes a stage impossible. */
const PLENTY = 2;
const MIN_PIECES = 24;
const SCATTER_CM = 18;
const DRAWS = keysOf(LOOT).flatMap((kind) => Array<LootKind>(LOOT[kind].commonness).fill(kind));

export function scatterLoot(world: HorrorWorld): void {
  const { random, site, state } = world;
  const leastWorth = PLENTY * quotaFor(state.stage, state.difficulty, TEAM_QUOTA_PERCENT.length);
  const marked = random.shuffled(site.lootMarks);
  world.lootWorth = 0;
  while (world.lootWorth < leastWorth || world.loot.size < MIN_PIECES) {
    const { x, y } = marked.pop() ?? random.pick(site.floor);
    const kind = random.pick(DRAWS);
    placeLoot(world, kind, { x: x + random.int(-SCATTER_CM, SCATTER_CM), y: y + random.int(-SCATTER_CM, SCATTER_CM) });
    world.lootWorth += LOOT[kind].value;
  }
}

export function placeLoot(world: HorrorWorld, kind: LootKind, { x, y }: Point): HorrorLoot {
  const entity = new HorrorLoot({ id: world.nextId(), kind, x, y });
  world.state.loot.set(entity.id, entity);
  world.loot.set(entity.id, { x, y, entity });
  return entity;
}

export function removeLoot(world: HorrorWorld, entity: HorrorLoot): void {
  world.state.loot.delete(entity.id);
  world.loot.delete(entity.id);
  forget(world, entity);
}

export function kindIn(player: HorrorPlayer, slot: Slot): LootKind | undefined {
  return (player.bag.get(slot) || undefined) as LootKind | undefined;
}

export function carried(player: HorrorPlayer): LootKind[] {
  return BAG_SLOTS.flatMap((slot) => kindIn(player, slot) ?? []);
}

export function carriedValue(player: HorrorPlayer): number {
  return carried(player).reduce((sum, kind) => sum + LOOT[kind].value, 0);
}

export function loadOf(player: HorrorPlayer): number {
  const weightKg = carried(player).reduce((sum, kind) => sum + LOOT[kind].weightKg, 0);
  return player.harness ? Math.ceil(weightKg / 2) : weightKg;
}

export function setSlot(player: HorrorPlayer, slot: Slot, kind: LootKind | ""): void {
  player.bag.set(slot, kind);
  player.load = loadOf(player);
}

export function emptyBag(player: HorrorPlayer): void {
  for (const slot of BAG_SLOTS) setSlot(player, slot, "");
}

export function spillBag(world: HorrorWorld, player: HorrorPlayer): void {
  for (const kind of carried(player)) placeLoot(world, kind, player);
  emptyBag(player);
}

export function extract(world: HorrorWorld, player: HorrorPlayer): void {
  const value = carriedValue(player);
  world.state.banked += value;
  player.score += value;
  emptyBag(player);
}
