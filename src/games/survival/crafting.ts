import { GEAR, ITEMS, type ItemKind } from "./content/items.ts";
import { type Craftable, RECIPES } from "./content/recipes.ts";
import type { Answer } from "./refusals.ts";
import { addTo, countIn, emptiesSlot, removeFrom, roomFor } from "./slots.ts";
import type { SurvivalPlayer } from "./state.ts";
import type { SurvivalWorld } from "./world.ts";

/** What is worn counts, so that a sword can be improved in the hand. */
export function countAtHand(player: SurvivalPlayer, kind: ItemKind): number {
  return countIn(player.inventory, kind) + GEAR.filter((gear) => player[gear] === kind).length;
}

export function hasIngredients(player: SurvivalPlayer, kind: Craftable): boolean {
  return RECIPES[kind].needs.every((need) => countAtHand(player, need.kind) >= need.count);
}

/** New gear is put on if it takes the place of an ingredient, or of nothing. */
export function craft(world: SurvivalWorld, player: SurvivalPlayer, kind: Craftable): Answer {
  if (!hasIngredients(player, kind)) return "missing-ingredients";
  const { needs, makes: count } = RECIPES[kind];
  const gear = GEAR.find((part) => part === ITEMS[kind].type);
  const upgraded = gear && needs.find((need) => need.kind === player[gear]);
  const wornAs = gear && (upgraded || player[gear] === "") ? gear : undefined;
  const carried = needs.filter((need) => need !== upgraded);
  const freesSlot = carried.some((need) => emptiesSlot(player.inventory, need));
  if (!wornAs && !freesSlot && roomFor(player.inventory, kind) < count) return "inventory-full";

  for (const need of carried) removeFrom(player.inventory, need);
  for (const need of needs) world.ledger.remove(need.kind, need.count);
  world.ledger.add(kind, count);
  if (wornAs) player[wornAs] = kind;
  else addTo(player.inventory, { kind, count });
  return { kind, count };
}
