import { distance, isWithin, type Point } from "../../engine/geometry.ts";
import type { Grid } from "../../engine/grid.ts";
import { slide } from "../../engine/movement.ts";
import { hasLineOfSight, isInCone } from "../../engine/sight.ts";
import { type Arc, type ItemKind, weaponOf } from "./content/items.ts";
import { BOSS } from "./content/monsters.ts";
import { damageAfter, typeOf } from "./content/rules.ts";
import { endRun } from "./days.ts";
import { dropLoot } from "./ground.ts";
import { killMonster, showMove } from "./monsters.ts";
import type { Answer } from "./refusals.ts";
import type { SurvivalPlayer } from "./state.ts";
import { gainExperience, survivorOf } from "./survivors.ts";
import { provoke } from "./targeting.ts";
import type { Monster, SurvivalWorld } from "./world.ts";

/** More than any monster is moved within the ticks that can be rewound. */
const REWIND_SLACK_CM = 400;
/** Everyone this near a kill gains its experience, so that helping costs nothing. */
const SHARE_CM = 1000;

export function attackOf(player: SurvivalPlayer): number {
  const { baseAttack, attackPerLevel } = typeOf(player);
  return baseAttack + player.level * attackPerLevel + weaponOf(player).attack;
}

function isInArc(grid: Grid, from: Point, facing: number, arc: Arc, at: Point): boolean {
  return isWithin(from, at, arc.rangeCm) && isInCone(from, facing, arc.halfAngle, at) && hasLineOfSight(grid, from, at);
}

/** Hits every monster that was in the arc `rewindTicks` ago, which is where this player's screen showed it. */
export function attack(world: SurvivalWorld, player: SurvivalPlayer, facing: number, rewindTicks: number): Answer {
  const survivor = survivorOf(world, player);
  if (world.tick < survivor.nextAttackTick) return "cooling-down";
  const weapon = weaponOf(player);
  survivor.nextAttackTick = world.tick + weapon.cooldownTicks;
  survivor.graceTicks = 0;
  player.facing = facing;
  player.swings = (player.swings + 1) % 256;

  const reply = { hits: 0, kills: 0, warded: false };
  for (const monster of world.monsterIndex.near(player, weapon.rangeCm + REWIND_SLACK_CM)) {
    const seenAt = monster.trail?.rewind(monster, world.tick, rewindTicks) ?? monster;
    if (monster.shown.hp === 0 || !isInArc(world.grid, player, facing, weapon, seenAt)) continue;
    if (monster.species.warded && !weapon.breaksWard) {
      reply.warded = true;
      continue;
    }
    provoke(world, monster, player);
    wound(world, monster, player);
    reply.hits++;
    if (monster.shown.hp === 0) reply.kills++;
  }
  return reply;
}

function wound(world: SurvivalWorld, monster: Monster, player: SurvivalPlayer): void {
  const { shown, species } = monster;
  shown.hp = Math.max(0, shown.hp - damageAfter(species.defence, attackOf(player)));
  if (shown.hp === 0) {
    slay(world, monster);
    return;
  }
  const push = species.knockbackCm / Math.max(1, distance(player, monster));
  monster.trail?.record(world.tick, monster);
  slide(world.grid, monster, Math.round((monster.x - player.x) * push), Math.round((monster.y - player.y) * push));
  showMove(world, monster);
}

function slay(world: SurvivalWorld, monster: Monster): void {
  killMonster(world, monster);
  for (const [kind, chance] of Object.entries(monster.species.drops)) {
    if (world.random.chance(chance)) dropLoot(world, kind as ItemKind, monster);
  }
  for (const { player } of world.survivors.values()) {
    const shares = player.alive && player.connected && isWithin(player, monster, SHARE_CM);
    if (shares) gainExperience(player, monster.species.experience);
  }
  if (monster.shown.kind === BOSS) endRun(world, "boss-slain", "win");
}
