import { distance, isWithin } from "../../../engine/space/geometry.ts";
import { nearest } from "../../../engine/space/targeting.ts";
import { canBeHunted } from "../players/survivors.ts";
import type { SurvivalPlayer } from "../state.ts";
import type { Monster, SurvivalWorld } from "../world.ts";

/** The one pass that decides who hunts whom. It never looks at a sleeper that is far from every player. */
export function chooseTargets(world: SurvivalWorld): void {
  const prey: SurvivalPlayer[] = [];
  for (const survivor of world.survivors.values()) {
    if (!canBeHunted(world, survivor)) continue;
    const { player } = survivor;
    prey.push(player);
    world.monsterIndex.visitNear(player, world.longestRangeCm, (monster) => {
      const notices = monster.rangeCm > 0 && isWithin(monster, player, monster.rangeCm);
      if (notices && monster.shown.hp > 0) world.awake.add(monster);
    });
  }
  for (const monster of world.awake) {
    const target = targetOf(world, monster);
    if (target && isWithin(monster, target, monster.giveUpCm)) continue;
    setTarget(world, monster, nearest(monster, prey, monster.rangeCm));
  }
}

/** The monster's target, if that is still someone whom it can hurt. */
export function targetOf(world: SurvivalWorld, monster: Monster): SurvivalPlayer | undefined {
  const survivor = world.survivors.get(monster.shown.targetId);
  return survivor && canBeHunted(world, survivor) ? survivor.player : undefined;
}

/** A hit draws a monster's attention, from however far it came. */
export function provoke(world: SurvivalWorld, monster: Monster, attacker: SurvivalPlayer): void {
  world.awake.add(monster);
  setTarget(world, monster, attacker);
}

/** Lets go of players who died or left after this tick's pass, so that no patch names such a target. */
export function forgetLostTargets(world: SurvivalWorld): void {
  for (const monster of world.awake) if (!targetOf(world, monster)) setTarget(world, monster, undefined);
}

function setTarget(world: SurvivalWorld, monster: Monster, target: SurvivalPlayer | undefined): void {
  monster.shown.targetId = target?.id ?? "";
  if (!target) return;
  monster.giveUpCm = Math.max(monster.rangeCm, distance(monster, target)) + world.content.rules.targetMarginCm;
  monster.wayHome = undefined;
}
