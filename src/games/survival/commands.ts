import { z } from "zod";
import { type Command, command } from "../../engine/game.ts";
import { FULL_TURN } from "../../engine/space/geometry.ts";
import { GEAR } from "./content/items.ts";
import { CRAFTABLES } from "./content/recipes.ts";
import { RULES } from "./content/rules.ts";
import { craft } from "./items/crafting.ts";
import { dropSlot, openBox, pickUp } from "./items/ground.ts";
import { arrange, equip, transfer, unequip, use } from "./items/inventory.ts";
import { stoke } from "./land/fires.ts";
import { lootRuin } from "./land/ruins.ts";
import { buildWall, demolishWall } from "./land/walls.ts";
import { attack } from "./players/combat.ts";
import { notePresence } from "./players/survivors.ts";
import type { Answer } from "./refusals.ts";
import { slotAt } from "./slots.ts";
import type { SurvivalPlayer } from "./state.ts";
import type { SurvivalWorld } from "./world.ts";

const below = (limit: number) => z.int().min(0).lt(limit);
const slot = below(RULES.slots);
const id = z.string().max(32);

const MADE = z.object({ id });
const STACK = z.object({ kind: z.string(), count: z.int32() });
const SWING = z.object({
  hits: z.int32(),
  kills: z.int32(),
  warded: z.boolean(),
  gathered: STACK.optional(),
  tooHard: z.boolean().optional(),
});

/** A command that the dead cannot give, which is every one. */
function action<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (
    world: SurvivalWorld,
    player: SurvivalPlayer,
    payload: z.output<z.ZodObject<Shape>>,
    rewindTicks: number,
  ) => Answer,
  reply?: z.ZodObject,
): Command<SurvivalWorld, z.output<z.ZodObject<Shape>>, z.input<z.ZodObject<Shape>>> {
  return command({
    payload: z.object(shape),
    reply,
    run(world: SurvivalWorld, player, payload, rewindTicks) {
      const answer = player.alive ? run(world, player, payload, rewindTicks) : "dead";
      if (typeof answer !== "string") notePresence(world, player);
      return answer;
    },
  });
}

export const COMMANDS = {
  // A request can overtake the input that turned the player, so it may bring its own facing.
  attack: action(
    { facing: below(FULL_TURN).optional() },
    (world, player, { facing }, rewindTicks) => attack(world, player, facing ?? player.facing, rewindTicks),
    SWING,
  ),
  pickUp: action({ id }, (world, player, { id }) => pickUp(world, player, id), STACK),
  open: action({ id }, (world, player, { id }) => {
    const ruin = world.state.ruins.get(id);
    return ruin ? lootRuin(world, player, ruin) : openBox(world, player, id);
  }),
  use: action(
    { slot },
    (world, player, { slot }) => use(world, player, slotAt(player.inventory, slot)),
    MADE.partial(),
  ),
  equip: action({ slot }, (world, player, { slot }) => equip(world, player, slotAt(player.inventory, slot))),
  unequip: action({ gear: z.enum(GEAR) }, (_world, player, { gear }) => unequip(player, gear)),
  drop: action(
    { slot },
    (world, player, { slot }) => {
      const id = dropSlot(world, player, slotAt(player.inventory, slot), player);
      return id === undefined ? "empty-slot" : { id };
    },
    MADE,
  ),
  arrange: action({ from: slot, to: slot }, (world, { inventory }, { from, to }) =>
    arrange(world, slotAt(inventory, from), slotAt(inventory, to)),
  ),
  store: action({ slot }, (world, player, { slot }) => transfer(world, player, slot, "chest"), STACK),
  take: action({ slot }, (world, player, { slot }) => transfer(world, player, slot, "inventory"), STACK),
  craft: action({ kind: z.enum(CRAFTABLES) }, (world, player, { kind }) => craft(world, player, kind), STACK),
  build: action({ x: z.number(), y: z.number() }, buildWall, MADE),
  demolish: action({ id }, (world, player, { id }) => demolishWall(world, player, id)),
  stoke: action({ id }, (world, player, { id }) => stoke(world, player, id)),
};
