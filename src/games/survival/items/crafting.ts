import type { Point } from "../../../engine/space/geometry.ts";
import type { Content } from "../content/content.ts";
import type { ItemKind } from "../content/items.ts";
import { GEAR } from "../content/items.ts";
import type { Craftable } from "../content/recipes.ts";
import { isNearFire } from "../land/fires.ts";
import type { Answer } from "../refusals.ts";
import { addTo, countIn, emptiesSlot, removeFrom, roomFor } from "../slots.ts";
import type { SurvivalPlayer, SurvivalState } from "../state.ts";
import type { SurvivalWorld } from "../world.ts";

/** What is worn counts, so that a sword can be improved in the hand. */
export function countAtHand(player: SurvivalPlayer, kind: ItemKind): number {
  return countIn(player.inventory, kind) + GEAR.filter((gear) => player[gear] === kind).length;
}

export function hasIngredients(content: Content, player: SurvivalPlayer, kind: Craftable): boolean {
  return content.recipes[kind].needs.every((need) => countAtHand(player, need.kind) >= need.count);
}

export function lacksFire(content: Content, state: SurvivalState, cook: Point, kind: Craftable): boolean {
  return content.recipes[kind].cooked && !isNearFire(state, cook, content.rules.fireReachCm);
}

/** New gear is put on if it takes the place of an ingredient, or of nothing. */
export function craft(world: SurvivalWorld, player: SurvivalPlayer, kind: Craftable): Answer {
  if (!hasIngredients(world.content, player, kind)) return "missing-ingredients";
  if (lacksFire(world.content, world.state, player, kind)) return "needs-fire";
  const { needs, makes: count } = world.content.recipes[kind];
  const gear = GEAR.find((part) => part === world.content.items[kind].type);
  const upgraded = gear && needs.find((need) => need.kind === player[gear]);
  const wornAs = gear && (upgraded || player[gear] === "") ? gear : undefined;
  const carried = needs.filter((need) => need !== upgraded);
  const freesSlot = carried.some((need) => emptiesSlot(player.inventory, need));
  if (!wornAs && !freesSlot && roomFor(world.content, player.inventory, kind) < count) return "inventory-full";

  for (const need of carried) removeFrom(player.inventory, need);
  for (const need of needs) world.ledger.remove(need.kind, need.count);
  world.ledger.add(kind, count);
  if (wornAs) player[wornAs] = kind;
  else addTo(world.content, player.inventory, { kind, count });
  return { kind, count };
}
