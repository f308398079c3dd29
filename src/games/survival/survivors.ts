import { z } from "zod";
import type { Arrival } from "../../engine/game.ts";
import { isWithin } from "../../engine/geometry.ts";
import { RUN_CM_PER_SECOND, WALK_CM_PER_SECOND } from "../../engine/movement.ts";
import { spawnPoint } from "../../engine/spawn.ts";
import { pack, readCharacter, type SavedCharacter, unpack } from "./character.ts";
import { CHARACTER_TYPE_NAMES, experienceToPass, RULES } from "./content/rules.ts";
import { spillInventory } from "./ground.ts";
import { nearestFloor } from "./land.ts";
import { belongings } from "./slots.ts";
import type { SurvivalPlayer } from "./state.ts";
import type { SurvivalWorld, Survivor } from "./world.ts";

export const JOIN_OPTIONS = z.object({ characterType: z.enum(CHARACTER_TYPE_NAMES).optional() });

export function arrive(world: SurvivalWorld, player: SurvivalPlayer, { options, character }: Arrival): void {
  const saved = readCharacter(character);
  const { characterType = saved.characterType } = JOIN_OPTIONS.parse(options);
  world.luggage.set(player, unpack(player, { ...saved, characterType }));
  const viewCentre = nearestFloor(world, saved.places.find(({ mapId }) => mapId === world.map.id) ?? player);
  Object.assign(player, viewCentre);
  player.score = world.nightsOfLeavers.get(player.id) ?? 0;
  for (const { kind, count } of belongings(player)) world.ledger.add(kind, count);
  world.survivors.set(player.id, { player, nextAttackTick: 0, droppedTicks: 0, viewCentre });
}

export function depart(world: SurvivalWorld, player: SurvivalPlayer): void {
  for (const { kind, count } of belongings(player)) world.ledger.remove(kind, count);
  if (player.score > 0) world.nightsOfLeavers.set(player.id, player.score);
  world.survivors.delete(player.id);
}

export function characterOf(world: SurvivalWorld, player: SurvivalPlayer): SavedCharacter {
  return pack(player, world.luggage.get(player) as SavedCharacter, world.map.id);
}

export function survivorOf(world: SurvivalWorld, player: SurvivalPlayer): Survivor {
  return world.survivors.get(player.id) as Survivor;
}

export function speedOf(player: Pick<SurvivalPlayer, "alive" | "connected">, run: boolean): number {
  if (!player.alive || !player.connected) return 0;
  return run ? RUN_CM_PER_SECOND : WALK_CM_PER_SECOND;
}

/** A dropped player stays in danger for a moment, or pulling the cable would be a way to dodge. */
export function isPrey({ player, droppedTicks }: Survivor): boolean {
  return player.alive && droppedTicks < RULES.safeAfterTicks;
}

export function countDroppedTicks(world: SurvivalWorld): void {
  for (const survivor of world.survivors.values()) {
    survivor.droppedTicks = survivor.player.connected ? 0 : survivor.droppedTicks + 1;
  }
}

export function growHungry(world: SurvivalWorld): void {
  if (world.tick % RULES.hungerEveryTicks !== 0) return;
  for (const { player } of world.survivors.values()) {
    if (!player.alive || !player.connected) continue;
    if (player.hunger === 0) {
      hurt(world, player, RULES.starvingDamage);
      continue;
    }
    player.hunger--;
    if (isWithin(player, world.land.core, RULES.warmthCm))
      player.hp = Math.min(player.maxHp, player.hp + RULES.warmthHp);
  }
}

export function hurt(world: SurvivalWorld, player: SurvivalPlayer, damage: number): void {
  player.hp = Math.max(0, player.hp - damage);
  if (player.hp > 0) return;
  player.alive = false;
  spillInventory(world, player);
}

export function reviveTheDead(world: SurvivalWorld): void {
  const players = Array.from(world.survivors.values(), ({ player }) => player);
  for (const player of players.filter(({ alive }) => !alive)) {
    const spot = nearestFloor(world, spawnPoint(world.map, world.grid, players));
    Object.assign(player, spot, { alive: true, hp: player.maxHp, hunger: RULES.maxHunger });
  }
}

export function gainExperience(player: SurvivalPlayer, gained: number): void {
  let experience = player.experience + gained;
  while (player.level < RULES.maxLevel && experience >= experienceToPass(player.level)) {
    experience -= experienceToPass(player.level);
    player.level++;
  }
  player.experience = player.level < RULES.maxLevel ? experience : 0;
}
