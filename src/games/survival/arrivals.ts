import { z } from "zod";
import type { Arrival } from "../../engine/game.ts";
import { secondsToTicks } from "../../engine/time.ts";
import { isOfLaterFormat, pack, readCharacter, unpack } from "./character.ts";
import { CHARACTER_TYPE_NAMES } from "./content/rules.ts";
import { nearestFloor } from "./land.ts";
import { belongings } from "./slots.ts";
import type { SurvivalPlayer } from "./state.ts";
import { survivorOf } from "./survivors.ts";
import { visitOf } from "./visits.ts";
import { callWave } from "./waves.ts";
import type { SurvivalWorld } from "./world.ts";

/** A new world may have put monsters on a saved place. Rejoining a running one gives no grace, as it would be a dodge. */
const FOUNDER_GRACE_TICKS = secondsToTicks(5);

export const JOIN_OPTIONS = z.object({ characterType: z.enum(CHARACTER_TYPE_NAMES).optional() });

export function arrive(world: SurvivalWorld, player: SurvivalPlayer, { options, character }: Arrival): void {
  const unopenedSave = isOfLaterFormat(character) ? character : undefined;
  const saved = readCharacter(unopenedSave ? {} : character);
  const { characterType = saved.characterType } = JOIN_OPTIONS.parse(options);
  const savedCharacter = unpack(player, { ...saved, characterType });
  world.visits.set(player, { savedCharacter, unopenedSave, receivedFrom: new Set() });
  const viewCentre = nearestFloor(world, saved.places.find(({ mapId }) => mapId === world.map.id) ?? player);
  Object.assign(player, viewCentre);
  const { score = 0, nextAttackTick = 0 } = world.leavers.get(player.id) ?? {};
  player.score = score;
  for (const { kind, count } of belongings(player)) world.ledger.add(kind, count);
  const graceTicks = character !== undefined && world.tick === 0 ? FOUNDER_GRACE_TICKS : 0;
  world.survivors.set(player.id, { player, nextAttackTick, droppedTicks: 0, graceTicks, sawDusk: false, viewCentre });
  if (world.raidersCalled > 0) callWave(world);
}

export function depart(world: SurvivalWorld, player: SurvivalPlayer): void {
  for (const { kind, count } of belongings(player)) world.ledger.remove(kind, count);
  world.leavers.set(player.id, { score: player.score, nextAttackTick: survivorOf(world, player).nextAttackTick });
  world.survivors.delete(player.id);
}

export function characterOf(world: SurvivalWorld, player: SurvivalPlayer): object {
  const { savedCharacter, unopenedSave } = visitOf(world, player);
  return unopenedSave ?? pack(player, savedCharacter, world.map.id);
}
