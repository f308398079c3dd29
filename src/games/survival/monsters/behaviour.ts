import { distance, isWithin, type Point } from "../../../engine/space/geometry.ts";
import { TILE_CM } from "../../../engine/space/grid.ts";
import { slide, stepToward } from "../../../engine/space/movement.ts";
import { FlowField } from "../../../engine/space/paths.ts";
import { hasLineOfSight } from "../../../engine/space/sight.ts";
import { BOSS } from "../content/monsters.ts";
import { damageWall, wallAt } from "../land/walls.ts";
import { isAnyoneConnected, survivorOf } from "../players/survivors.ts";
import type { SurvivalPlayer } from "../state.ts";
import type { Monster, SurvivalWorld } from "../world.ts";
import { handleOf, strike } from "./monster-handle.ts";
import { showMove } from "./monsters.ts";
import { targetOf } from "./targeting.ts";

const ELBOW_ROOM_CM = 60;
/** A blow that has begun still lands this far beyond the monster's reach. */
const LUNGE_CM = 40;
const CORE_RADIUS_CM = 50;
const AT_HOME_CM = ELBOW_ROOM_CM + 20;
const CHASE_STEPS = 22;
const LONGEST_WAY_HOME_STEPS = 90;
const DETOUR_TICKS = 12;
/** A monster that hunts nobody takes a double step on every other tick, which halves its bytes. */
const STROLL_TICKS = 2;

/** Each monster that is awake hunts, marches or goes home. */
export function moveMonsters(world: SurvivalWorld): void {
  const isStrollTick = world.tick % STROLL_TICKS === 0;
  // A copy, so that what a behaviour summons acts from the next tick.
  for (const monster of [...world.awake]) {
    if (monster.behaviour?.act?.(handleOf(world, monster)) || monster.shown.hp === 0) continue;
    const target = targetOf(world, monster);
    if (target && (monster.home || canGetAt(world, monster, target))) hunt(world, monster, target);
    else if (!isStrollTick) continue;
    else if (monster.home) goHome(world, monster, monster.home);
    else if (isAnyoneConnected(world)) march(world, monster);
    keepApart(world, monster);
    showMove(world, monster);
  }
}

/** A raider marches past someone whom it cannot get at, or one player behind a long wall would hold up the wave. */
function canGetAt(world: SurvivalWorld, monster: Monster, target: SurvivalPlayer): boolean {
  return hasLineOfSight(world.grid, monster, target) || pathTo(world, target).reaches(monster);
}

function hunt(world: SurvivalWorld, monster: Monster, target: SurvivalPlayer): void {
  if (!canStrike(world, monster, target, 0)) {
    approach(world, monster, target, 1, () => pathTo(world, target));
  } else if (swing(world, monster)) {
    strike(world, target, monster.species.attack);
    monster.behaviour?.onStrike?.(handleOf(world, monster), target);
  }
}

function march(world: SurvivalWorld, monster: Monster): void {
  const { land, state } = world;
  if (!canStrike(world, monster, land.core, CORE_RADIUS_CM)) {
    approach(world, monster, land.core, STROLL_TICKS, () => land.toCore);
  } else if (swing(world, monster)) {
    state.coreHp = Math.max(0, state.coreHp - monster.species.attack);
  }
}

/** Once there it heals and sleeps. One that was led too far to find the way settles where it is, but for the boss. */
function goHome(world: SurvivalWorld, monster: Monster, home: Point): void {
  const wayHome = (): FlowField => {
    if (monster.shown.kind === BOSS) {
      world.toLair ??= new FlowField(world.grid, home);
      return world.toLair;
    }
    const steps = Math.min(LONGEST_WAY_HOME_STEPS, CHASE_STEPS + 2 * Math.ceil(distance(monster, home) / TILE_CM));
    monster.wayHome ??= new FlowField(world.grid, home, steps);
    if (!monster.wayHome.reaches(monster)) monster.home = { x: monster.x, y: monster.y };
    return monster.wayHome;
  };
  if (!isWithin(monster, home, AT_HOME_CM)) {
    approach(world, monster, home, STROLL_TICKS, wayHome);
    return;
  }
  Object.assign(monster.shown, { hp: monster.species.hp, striking: false });
  monster.wayHome = undefined;
  world.awake.delete(monster);
}

function canStrike(world: SurvivalWorld, monster: Monster, at: Point, radiusCm: number): boolean {
  const reachCm = monster.species.reachCm + radiusCm + (monster.shown.striking ? LUNGE_CM : 0);
  return isWithin(monster, at, reachCm) && hasLineOfSight(world.grid, monster, at);
}

/** Winds up, and returns true on the tick when the blow lands. */
function swing(world: SurvivalWorld, monster: Monster): boolean {
  if (world.tick < monster.busyUntilTick) return false;
  const lands = monster.shown.striking;
  monster.shown.striking = !lands;
  monster.busyUntilTick = world.tick + (lands ? monster.species.restTicks : monster.species.windUpTicks);
  return lands;
}

/** Goes straight if it can and by the field if not, and breaks down a built wall that is in the way. */
function approach(world: SurvivalWorld, monster: Monster, goal: Point, ticks: number, field: () => FlowField): void {
  const { grid, tick } = world;
  const goesStraight = tick >= monster.detourUntilTick && hasLineOfSight(grid, monster, goal);
  const next = goesStraight ? goal : (field().next(grid, monster) ?? goal);
  const wall = wallAt(world, next);
  if (wall && isWithin(monster, wall, 1.2 * TILE_CM)) {
    if (swing(world, monster)) damageWall(world, wall, monster.species.attack);
  } else if (monster.shown.striking) {
    // It has been dodged, and finishes the blow on thin air.
    swing(world, monster);
  } else {
    const { x, y } = monster;
    stepToward(grid, monster, next, monster.species.cmPerSecond * ticks);
    if (Math.abs(monster.x - x) + Math.abs(monster.y - y) < 3) monster.detourUntilTick = tick + DETOUR_TICKS;
  }
}

function pathTo(world: SurvivalWorld, player: SurvivalPlayer): FlowField {
  const survivor = survivorOf(world, player);
  if (survivor.pathHere?.stepsFrom(player) !== 0) survivor.pathHere = new FlowField(world.grid, player, CHASE_STEPS);
  return survivor.pathHere;
}

/** One that has just stepped backs out of its neighbours, and a little to the side, so that a crowd fans out. */
function keepApart(world: SurvivalWorld, monster: Monster): void {
  const hasStepped = monster.x !== monster.shown.x || monster.y !== monster.shown.y;
  const roomCm = hasStepped ? ELBOW_ROOM_CM : ELBOW_ROOM_CM * 0.75;
  world.monsterIndex.visitNear(monster, roomCm, (other) => {
    if (other === monster || other.shown.hp === 0) return;
    const isOnTop = monster.x === other.x && monster.y === other.y;
    const dx = isOnTop ? world.random.pick([-1, 1]) : monster.x - other.x;
    const dy = isOnTop ? world.random.pick([-1, 1]) : monster.y - other.y;
    const apartCm = Math.sqrt(dx * dx + dy * dy);
    const push = Math.max(0, roomCm - apartCm) / apartCm;
    slide(world.grid, monster, Math.round((dx - dy / 2) * push), Math.round((dy + dx / 2) * push));
  });
}
