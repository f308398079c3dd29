import { nearest } from "../../../engine/space/targeting.ts";
import { resourceOf, weaponOf } from "../content/content.ts";
import type { Stack } from "../content/items.ts";
import { isInArc } from "../players/arc.ts";
import { addTo } from "../slots.ts";
import type { SurvivalPlayer } from "../state.ts";
import type { SurvivalWorld } from "../world.ts";
import { dropLoot, vacateSite } from "./ground.ts";

const HALF_ANGLE = 36;

export interface Harvest {
  /** What went into the bag. */
  gathered?: Stack;
  tooHard?: true;
}

/** Chops or mines the nearest thing ahead, at arm's length whatever the weapon. What does not fit in the bag falls. */
export function harvest(world: SurvivalWorld, player: SurvivalPlayer): Harvest {
  const { content } = world;
  const arc = { rangeCm: content.rules.reachCm, halfAngle: HALF_ANGLE };
  const resource = nearest(player, world.resources.index.near(player, arc.rangeCm), arc.rangeCm, (at) =>
    isInArc(world.grid, player, player.facing, arc, at),
  );
  if (!resource) return {};
  const { gives: kind, count: total, hp, hardness } = resourceOf(content, resource);
  const { attack, chop } = weaponOf(content, player);
  if (attack < hardness) return { tooHard: true };

  const itemsLeft = (): number => Math.ceil((total * resource.hp) / hp);
  const before = itemsLeft();
  resource.hp = Math.max(0, resource.hp - chop);
  const freed = before - itemsLeft();
  const count = addTo(content, player.inventory, { kind, count: freed });
  world.ledger.add(kind, count);
  for (let left = freed - count; left > 0; left--) dropLoot(world, kind, resource);
  if (resource.hp === 0) {
    const id = world.resources.idOf(resource);
    world.resources.remove(id);
    vacateSite(world, id);
  }
  return count > 0 ? { gathered: { kind, count } } : {};
}
