import { isWithin } from "../../../engine/space/geometry.ts";
import { itemOf, typeOf } from "../content/content.ts";
import type { Food, Gear } from "../content/items.ts";
import { buildFire } from "../land/fires.ts";
import { buildWall, tileAhead } from "../land/walls.ts";
import type { Answer } from "../refusals.ts";
import { addTo, fill, slotAt, stackIn, takeFrom } from "../slots.ts";
import type { SurvivalPlayer, SurvivalSlot } from "../state.ts";
import type { SurvivalWorld } from "../world.ts";

/** Does what the item is for: eats it, puts it on, or builds it on the tile ahead. */
export function use(world: SurvivalWorld, player: SurvivalPlayer, slot: SurvivalSlot): Answer {
  const item = itemOf(world.content, slot.kind);
  if (!item) return "empty-slot";
  if (item.type === "food") return eat(world, player, slot, item);
  if (item.type === "wall") return buildWall(world, player, tileAhead(player));
  if (item.type === "campfire") return buildFire(world, player, slot);
  return item.type === "material" ? "not-usable" : equip(world, player, slot);
}

/** What was worn before takes the slot. */
export function equip(world: SurvivalWorld, player: SurvivalPlayer, slot: SurvivalSlot): Answer {
  const { kind } = slot;
  const type = itemOf(world.content, kind)?.type;
  if (type !== "weapon" && type !== "armour") return type ? "not-equippable" : "empty-slot";
  fill(slot, player[type], 1);
  player[type] = kind;
  return {};
}

export function unequip(player: SurvivalPlayer, gear: Gear): Answer {
  const free = [...player.inventory.values()].find((slot) => slot.count === 0);
  if (player[gear] === "") return "empty-slot";
  if (!free) return "inventory-full";
  fill(free, player[gear], 1);
  player[gear] = "";
  return {};
}

/** Merges two stacks of one kind, and swaps any others. */
export function arrange(world: SurvivalWorld, from: SurvivalSlot, to: SurvivalSlot): Answer {
  const stack = stackIn(from);
  if (!stack) return "empty-slot";
  if (from !== to && stack.kind === to.kind) {
    const moved = Math.min(stack.count, world.content.items[stack.kind].stack - to.count);
    to.count += moved;
    takeFrom(from, moved);
  } else {
    fill(from, to.kind, to.count);
    fill(to, stack.kind, stack.count);
  }
  return {};
}

/** Moves as much of a stack as fits between the inventory and the chest. */
export function transfer(
  world: SurvivalWorld,
  player: SurvivalPlayer,
  index: number,
  to: "chest" | "inventory",
): Answer {
  if (!isWithin(player, world.land.core, world.content.rules.chestReachCm)) return "too-far";
  const slot = slotAt(to === "chest" ? player.inventory : player.chest, index);
  const stack = stackIn(slot);
  if (!stack) return "empty-slot";
  const count = addTo(world.content, player[to], stack);
  if (count === 0) return `${to}-full`;
  takeFrom(slot, count);
  return { kind: stack.kind, count };
}

function eat(world: SurvivalWorld, player: SurvivalPlayer, slot: SurvivalSlot, food: Food): Answer {
  if (player.hunger > world.content.rules.fullHunger && player.hp === player.maxHp) return "not-hungry";
  const share = typeOf(world.content, player).foodPercent / 100;
  world.ledger.remove(slot.kind, 1);
  takeFrom(slot, 1);
  player.hunger = Math.min(world.content.rules.maxHunger, player.hunger + Math.round(food.hunger * share));
  player.hp = Math.min(player.maxHp, player.hp + Math.round(food.hp * share));
  return {};
}
