import type { Point } from "../../engine/geometry.ts";
import { secondsToTicks } from "../../engine/time.ts";
import { MONSTERS, type MonsterKind } from "./content/monsters.ts";
import { regrowLater } from "./ground.ts";
import { SurvivalMonster } from "./state.ts";
import type { Monster, SurvivalWorld } from "./world.ts";

const CORPSE_TICKS = secondsToTicks(0.5);

/** Adds a monster, asleep and at home. */
export function spawnMonster(world: SurvivalWorld, kind: MonsterKind, { x, y }: Point): Monster {
  const species = MONSTERS[kind];
  const monster: Monster = {
    id: world.nextId(),
    shown: new SurvivalMonster({ kind, x, y, hp: species.hp }),
    species,
    x,
    y,
    carryX: 0,
    carryY: 0,
    rangeCm: species.rangeCm,
    giveUpCm: 0,
    home: { x, y },
    busyUntilTick: 0,
    detourUntilTick: 0,
  };
  world.monsters.set(monster.id, monster);
  world.state.monsters.set(monster.id, monster.shown);
  world.monsterIndex.place(monster, monster);
  return monster;
}

/** Tells the clients and the index where a monster now stands. */
export function showMove(world: SurvivalWorld, monster: Monster): void {
  const { shown, x, y } = monster;
  if (shown.x === x && shown.y === y) return;
  shown.x = x;
  shown.y = y;
  world.monsterIndex.place(monster, monster);
}

export function killMonster(world: SurvivalWorld, monster: Monster): void {
  Object.assign(monster.shown, { hp: 0, targetId: "", striking: false });
  world.awake.delete(monster);
  world.raiders.delete(monster);
  world.corpses.push({ monster, untilTick: world.tick + CORPSE_TICKS });
  if (monster.site) regrowLater(world, monster.site);
}

export function clearCorpses(world: SurvivalWorld): void {
  for (let next = world.corpses[0]; next && next.untilTick <= world.tick; next = world.corpses[0]) {
    world.corpses.shift();
    world.monsters.delete(next.monster.id);
    world.state.monsters.delete(next.monster.id);
    world.monsterIndex.remove(next.monster);
  }
}
