import { isWithin, type Point } from "../../engine/geometry.ts";
import { slide } from "../../engine/movement.ts";
import { hasLineOfSight } from "../../engine/sight.ts";
import type { ItemKind, Stack } from "./content/items.ts";
import { RINGS, type Ring } from "./content/rings.ts";
import { RULES } from "./content/rules.ts";
import type { Answer } from "./refusals.ts";
import { addTo, stackIn, takeFrom } from "./slots.ts";
import { SurvivalItem, type SurvivalPlayer, type SurvivalSlot } from "./state.ts";
import { noteTaken } from "./visits.ts";
import type { Site, SurvivalWorld } from "./world.ts";

/** Past this many dropped stacks, the oldest rots away. */
export const MOST_DROPPED = 500;
const SPILL_CM = 70;
const ITEMS_IN_A_BOX = 3;

/** Brings a new item into the world. */
export function createItem(world: SurvivalWorld, stack: Stack, at: Point): string {
  world.ledger.add(stack.kind, stack.count);
  return lay(world, stack, at);
}

/** A new item that falls from a monster or a box. */
export function dropLoot(world: SurvivalWorld, kind: ItemKind, from: Point): void {
  world.ledger.add(kind, 1);
  layDropped(world, { kind, count: 1 }, beside(world, from));
}

export function spillInventory(world: SurvivalWorld, player: SurvivalPlayer): void {
  for (const slot of player.inventory.values()) dropSlot(world, player, slot, beside(world, player));
}

/** The id of the item that now lies there, unless the slot was empty. */
export function dropSlot(
  world: SurvivalWorld,
  owner: SurvivalPlayer,
  slot: SurvivalSlot,
  at: Point,
): string | undefined {
  const stack = stackIn(slot);
  if (!stack) return undefined;
  takeFrom(slot, stack.count);
  const id = layDropped(world, stack, at);
  world.formerOwners.set(id, owner.id);
  return id;
}

/** Takes as much of a stack as there is room for. */
export function pickUp(world: SurvivalWorld, player: SurvivalPlayer, id: string): Answer {
  const item = world.state.items.get(id);
  if (!item || !canReach(world, player, item)) return item ? "too-far" : "not-found";
  const kind = item.kind as ItemKind;
  const count = addTo(player.inventory, { kind, count: item.count });
  if (count === 0) return "inventory-full";
  noteTaken(world, player, id);
  if (count < item.count) item.count -= count;
  else removeItem(world, id);
  return { kind, count };
}

export function openBox(world: SurvivalWorld, player: SurvivalPlayer, id: string): Answer {
  const box = world.state.boxes.get(id);
  if (!box || !canReach(world, player, box)) return box ? "too-far" : "not-found";
  const { box: contents } = RINGS[box.tier] as Ring;
  for (let left = ITEMS_IN_A_BOX; left > 0; left--) dropLoot(world, world.random.pick(contents), box);
  world.boxes.remove(id);
  vacateSite(world, id);
  return {};
}

export function regrowLater(world: SurvivalWorld, site: Site): void {
  world.regrowing.push({ site, dueTick: world.tick + RULES.regrowTicks });
}

function canReach(world: SurvivalWorld, player: Point, thing: Point): boolean {
  return isWithin(player, thing, RULES.reachCm) && hasLineOfSight(world.grid, player, thing);
}

function beside({ grid, random }: SurvivalWorld, { x, y }: Point): Point {
  const spot = { x, y };
  slide(grid, spot, random.int(-SPILL_CM, SPILL_CM), random.int(-SPILL_CM, SPILL_CM));
  return spot;
}

function lay(world: SurvivalWorld, { kind, count }: Stack, { x, y }: Point): string {
  const id = world.nextId();
  world.items.add(id, new SurvivalItem({ kind, count, x, y }));
  return id;
}

function layDropped(world: SurvivalWorld, stack: Stack, at: Point): string {
  const [oldestId] = world.dropped;
  const oldest = world.dropped.size >= MOST_DROPPED && oldestId && world.state.items.get(oldestId);
  if (oldest) {
    world.ledger.remove(oldest.kind, oldest.count);
    removeItem(world, oldestId);
  }
  const id = lay(world, stack, at);
  world.dropped.add(id);
  return id;
}

function removeItem(world: SurvivalWorld, id: string): void {
  world.items.remove(id);
  world.dropped.delete(id);
  world.formerOwners.delete(id);
  vacateSite(world, id);
}

function vacateSite(world: SurvivalWorld, id: string): void {
  const site = world.sites.get(id);
  if (site) regrowLater(world, site);
  world.sites.delete(id);
}
