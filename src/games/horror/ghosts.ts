import { distanceSquared, FULL_TURN, isWithin } from "../../engine/geometry.ts";
import { hasLineOfSight } from "../../engine/sight.ts";
import { secondsToTicks } from "../../engine/time.ts";
import { GHOSTS } from "./content.ts";
import { hears, NATURES } from "./ghost-kinds.ts";
import { face, headFor, travel } from "./ghost-travel.ts";
import type { Ghost } from "./state.ts";
import { hurt } from "./vitals.ts";
import type { Haunter, HorrorWorld, Member } from "./world.ts";

type Sense = typeof hears;

const THINK_TICKS = 4;
export const GIVE_UP_CM = 1400;
const MEMORY_TICKS = secondsToTicks(1.2);
const LONGEST_CHASE_TICKS = secondsToTicks(9);
const LUNGE_CM = 90;
const STRIKE_CM = 135;
const WIND_UP_TICKS = secondsToTicks(0.35);
const REST_TICKS = secondsToTicks(3);
const SATED_TICKS = secondsToTicks(8);
const MISS_TICKS = secondsToTicks(0.6);
const LOOK_ROUND_TICKS = secondsToTicks(2.4);
/** How often a patrol leads to where somebody is, so that nobody is left in peace for long. */
const PROWL_CHANCE = 0.35;

export function haunt(world: HorrorWorld): void {
  for (const haunter of world.haunters) {
    const { ghost } = haunter;
    if (isThinking(world, haunter) && !isDozing(ghost.pose)) think(world, haunter);
    const pose = NATURES[ghost.kind].pose?.(world, haunter) ?? "";
    ghost.pose = pose;
    if (haunter.target && isDozing(pose)) loseTarget(world, haunter);
    if (pose !== "frozen") MODES[ghost.mode](world, haunter);
    else if (ghost.mode === "attack") enter(world, haunter, "chase", haunter.target);
  }
  for (const haunter of world.haunters) {
    const { ghost, target } = haunter;
    if (target && !(target.isExposed && isWithin(ghost, target.player, GIVE_UP_CM))) loseTarget(world, haunter);
  }
}

function isThinking(world: HorrorWorld, haunter: Haunter): boolean {
  return (world.tick + haunter.offsetTicks) % THINK_TICKS === 0;
}

function isDozing(pose: Ghost["pose"]): boolean {
  return pose === "asleep" || pose === "stirring";
}

/** It goes on to where it last knew its victim to be. */
export function loseTarget(world: HorrorWorld, haunter: Haunter): void {
  enter(world, haunter, "search");
}

function enter(world: HorrorWorld, haunter: Haunter, mode: Ghost["mode"], target?: Member, waitTicks = 0): void {
  haunter.ghost.mode = mode;
  haunter.ghost.targetId = target?.player.id ?? "";
  haunter.target = target;
  haunter.modeSinceTick = world.tick;
  haunter.waitUntilTick = waitTicks > 0 ? world.tick + waitTicks : 0;
}

function nearestSensed(world: HorrorWorld, haunter: Haunter, senses: Sense): Member | undefined {
  let found: Member | undefined;
  let leastSquared = GIVE_UP_CM * GIVE_UP_CM;
  for (const member of world.party) {
    const squared = member.isExposed ? distanceSquared(haunter.ghost, member.player) : Infinity;
    if (squared >= leastSquared || !senses(world, haunter, member)) continue;
    found = member;
    leastSquared = squared;
  }
  return found;
}

function think(world: HorrorWorld, haunter: Haunter): void {
  const { ghost, target } = haunter;
  if (ghost.mode === "attack" || ghost.mode === "rest" || world.tick < haunter.satedUntilTick) return;
  if (target && world.tick - haunter.modeSinceTick > LONGEST_CHASE_TICKS) {
    enter(world, haunter, "rest", undefined, REST_TICKS);
    return;
  }
  const noticed = nearestSensed(world, haunter, NATURES[ghost.kind].notices);
  if (noticed) {
    haunter.noticedAtTick = world.tick;
    if (noticed !== target) enter(world, haunter, "chase", noticed);
    headFor(world, haunter, noticed.player);
  } else if (!target) {
    const heard = nearestSensed(world, haunter, hears);
    if (heard && headFor(world, haunter, heard.player)) enter(world, haunter, "investigate");
  } else if (world.tick - haunter.noticedAtTick > MEMORY_TICKS) {
    loseTarget(world, haunter);
  }
}

function patrol(world: HorrorWorld, haunter: Haunter): void {
  if (travel(world, haunter, GHOSTS[haunter.ghost.kind].patrolCmPerSecond)) return;
  // One search at a time: a ghost that is shut in by the hub must not flood the map on every tick.
  if (!isThinking(world, haunter)) return;
  const { random, party, site } = world;
  const exposed = party.filter((member) => member.isExposed);
  const prowls = exposed.length > 0 && world.tick >= haunter.satedUntilTick && random.chance(PROWL_CHANCE);
  const goal = prowls ? random.pick(exposed).player : random.pick(site.floor);
  if (!headFor(world, haunter, goal)) enter(world, haunter, "rest", undefined, MISS_TICKS);
}

/** Goes to the place, turns once round, and takes up its patrol again. */
function lookInto(world: HorrorWorld, haunter: Haunter): void {
  const { ghost } = haunter;
  if (haunter.waitUntilTick === 0) {
    const { patrolCmPerSecond, chaseCmPerSecond } = GHOSTS[ghost.kind];
    const cmPerSecond = ghost.pose === "asleep" ? patrolCmPerSecond : (patrolCmPerSecond + chaseCmPerSecond) / 2;
    if (!travel(world, haunter, cmPerSecond)) haunter.waitUntilTick = world.tick + LOOK_ROUND_TICKS;
  } else if (world.tick >= haunter.waitUntilTick) {
    resumePatrol(world, haunter);
  } else if (world.tick % (LOOK_ROUND_TICKS / 4) === 0) {
    ghost.facing = (ghost.facing + FULL_TURN / 4) % FULL_TURN;
  }
}

function resumePatrol(world: HorrorWorld, haunter: Haunter): void {
  haunter.route = undefined;
  enter(world, haunter, "patrol");
}

function canReach(world: HorrorWorld, ghost: Ghost, { player, isExposed }: Member, rangeCm: number): boolean {
  return isExposed && isWithin(ghost, player, rangeCm) && hasLineOfSight(world.grid, ghost, player);
}

function chase(world: HorrorWorld, haunter: Haunter): void {
  const { ghost, target } = haunter;
  const isMoving = travel(world, haunter, GHOSTS[ghost.kind].chaseCmPerSecond);
  // It does not strike from memory, so keeping still beside a hound is safe.
  if (world.tick - haunter.noticedAtTick >= THINK_TICKS) return;
  // At the edge of the hub it can get no closer, and reaches out instead.
  if (!target || !canReach(world, ghost, target, isMoving ? LUNGE_CM : STRIKE_CM)) return;
  face(ghost, target.player);
  enter(world, haunter, "attack", target, WIND_UP_TICKS);
}

function attack(world: HorrorWorld, haunter: Haunter): void {
  const { ghost, target } = haunter;
  const { chaseCmPerSecond, damageHearts } = GHOSTS[ghost.kind];
  if (target && headFor(world, haunter, target.player)) travel(world, haunter, chaseCmPerSecond * 0.6);
  if (world.tick < haunter.waitUntilTick) return;
  const hits = target !== undefined && canReach(world, ghost, target, STRIKE_CM);
  if (hits) {
    hurt(world, target, damageHearts);
    haunter.satedUntilTick = world.tick + SATED_TICKS;
  }
  enter(world, haunter, "rest", undefined, hits ? REST_TICKS : MISS_TICKS);
}

function rest(world: HorrorWorld, haunter: Haunter): void {
  if (world.tick >= haunter.waitUntilTick) resumePatrol(world, haunter);
}

const MODES: Record<Ghost["mode"], (world: HorrorWorld, haunter: Haunter) => void> = {
  patrol,
  investigate: lookInto,
  chase,
  search: lookInto,
  attack,
  rest,
};
