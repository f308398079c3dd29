import { RUN_CM_PER_SECOND, WALK_CM_PER_SECOND } from "../../../engine/space/movement.ts";
import { spawnPoint } from "../../../engine/space/spawn.ts";
import type { Content } from "../content/content.ts";
import { armourOf, experienceToPass, typeOf } from "../content/content.ts";
import { spillInventory } from "../items/ground.ts";
import { isWarm } from "../land/fires.ts";
import { nearestFloor } from "../land/land.ts";
import type { SurvivalPlayer } from "../state.ts";
import type { SurvivalWorld, Survivor } from "../world.ts";

export function survivorOf(world: SurvivalWorld, player: SurvivalPlayer): Survivor {
  return world.survivors.get(player.id) as Survivor;
}

export function playersOf(world: SurvivalWorld): SurvivalPlayer[] {
  return Array.from(world.survivors.values(), ({ player }) => player);
}

export function isAnyoneConnected(world: SurvivalWorld): boolean {
  for (const { player } of world.survivors.values()) if (player.connected) return true;
  return false;
}

export function speedOf(player: Pick<SurvivalPlayer, "alive" | "connected">, run: boolean): number {
  if (!player.alive || !player.connected) return 0;
  return run ? RUN_CM_PER_SECOND : WALK_CM_PER_SECOND;
}

/** A dropped player stays in danger for a moment, or pulling the cable would be a way to dodge. */
export function canBeHunted(world: SurvivalWorld, { player, droppedTicks, graceTicks }: Survivor): boolean {
  return player.alive && graceTicks === 0 && droppedTicks < world.content.rules.safeAfterTicks;
}

export function countSafetyTicks(world: SurvivalWorld): void {
  for (const survivor of world.survivors.values()) {
    survivor.droppedTicks = survivor.player.connected ? 0 : survivor.droppedTicks + 1;
    if (survivor.graceTicks > 0) survivor.graceTicks--;
  }
}

/** Ticks alone would miss a client that reconnects, acts and drops again between two of them. */
export function notePresence(world: SurvivalWorld, player: SurvivalPlayer): void {
  survivorOf(world, player).droppedTicks = 0;
}

export function growHungry(world: SurvivalWorld): void {
  if (world.tick % world.content.rules.hungerEveryTicks !== 0) return;
  for (const { player } of world.survivors.values()) {
    if (!player.alive || !player.connected) continue;
    if (player.hunger === 0) {
      hurt(world, player, world.content.rules.starvingDamage);
      continue;
    }
    player.hunger--;
    if (isWarm(world.content, world.state, player))
      player.hp = Math.min(player.maxHp, player.hp + world.content.rules.warmthHp);
  }
}

export function defenceOf(content: Content, player: SurvivalPlayer): number {
  return typeOf(content, player).defence + armourOf(content, player);
}

export function hurt(world: SurvivalWorld, player: SurvivalPlayer, damage: number): void {
  player.hp = Math.max(0, player.hp - damage);
  if (player.hp > 0) return;
  player.alive = false;
  spillInventory(world, player);
}

export function reviveTheDead(world: SurvivalWorld): void {
  const players = playersOf(world);
  for (const player of players.filter(({ alive }) => !alive)) {
    const spot = nearestFloor(world, spawnPoint(world.map, world.grid, players));
    Object.assign(player, spot, { alive: true, hp: player.maxHp, hunger: world.content.rules.maxHunger });
  }
}

export function gainExperience(content: Content, player: SurvivalPlayer, gained: number): void {
  let experience = player.experience + gained;
  while (player.level < content.rules.maxLevel && experience >= experienceToPass(content, player.level)) {
    experience -= experienceToPass(content, player.level);
    player.level++;
  }
  player.experience = player.level < content.rules.maxLevel ? experience : 0;
}
