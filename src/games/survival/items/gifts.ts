import { z } from "zod";
import { parseOrThrow } from "../../../engine/parsing.ts";
import { isItemKind } from "../content/items.ts";
import { visitOf } from "../players/visits.ts";
import { addTo } from "../slots.ts";
import type { SurvivalPlayer } from "../state.ts";
import type { SurvivalWorld } from "../world.ts";

const GIFT = z.object({ kind: z.string(), count: z.int().positive() });

/** A gift goes into the bag, then the chest, and what is left is set aside for the chest. */
export function receiveGift(world: SurvivalWorld, player: SurvivalPlayer, sent: unknown): "later" | undefined {
  const visit = visitOf(world, player);
  const gift = parseOrThrow(
    GIFT,
    sent,
    (path, words) => new Error(`A survival gift is { kind, count }. ${path}: ${words}`),
  );
  // Another release may know the kind, or be able to save the character.
  if (!isItemKind(gift.kind) || visit.unopenedSave) return "later";
  const { kind } = gift;
  let count = gift.count;
  for (const slots of player.alive ? [player.inventory, player.chest] : [player.chest])
    count -= addTo(world.content, slots, { kind, count });
  world.ledger.add(kind, gift.count - count);
  if (count > 0) visit.savedCharacter.setAside.push({ kind, count });
  return undefined;
}
