import { distanceSquared, FULL_TURN, isWithin } from "../../engine/geometry.ts";
import { hasLineOfSight } from "../../engine/sight.ts";
import { secondsToTicks } from "../../engine/time.ts";
import { GHOSTS } from "./content.ts";
import { hears, NATURES } from "./ghost-kinds.ts";
import { face, headFor, travel } from "./ghost-travel.ts";
import type { Ghost } from "./state.ts";
import { hurt } from "./vitals.ts";
import type { GhostMind, HorrorWorld, Member } from "./world.ts";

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

export function moveGhosts(world: HorrorWorld): void {
  for (const mind of world.ghostMinds) {
    const { ghost } = mind;
    if (isThinking(world, mind) && !isDozing(ghost.pose)) think(world, mind);
    const pose = NATURES[ghost.kind].pose?.(world, mind) ?? "";
    ghost.pose = pose;
    if (mind.target && isDozing(pose)) loseTarget(world, mind);
    if (pose !== "frozen") MODES[ghost.mode](world, mind);
    else if (ghost.mode === "attack") enter(world, mind, "chase", mind.target);
  }
  for (const mind of world.ghostMinds) {
    const { ghost, target } = mind;
    if (target && !(target.isExposed && isWithin(ghost, target.player, GIVE_UP_CM))) loseTarget(world, mind);
  }
}

function isThinking(world: HorrorWorld, mind: GhostMind): boolean {
  return (world.tick + mind.offsetTicks) % THINK_TICKS === 0;
}

function isDozing(pose: Ghost["pose"]): boolean {
  return pose === "asleep" || pose === "stirring";
}

/** It goes on to where it last knew its victim to be. */
export function loseTarget(world: HorrorWorld, mind: GhostMind): void {
  enter(world, mind, "search");
}

function enter(world: HorrorWorld, mind: GhostMind, mode: Ghost["mode"], target?: Member, waitTicks = 0): void {
  mind.ghost.mode = mode;
  mind.ghost.targetId = target?.player.id ?? "";
  mind.target = target;
  mind.modeSinceTick = world.tick;
  mind.waitUntilTick = waitTicks > 0 ? world.tick + waitTicks : 0;
}

function nearestSensed(world: HorrorWorld, mind: GhostMind, senses: Sense): Member | undefined {
  let found: Member | undefined;
  let leastSquared = GIVE_UP_CM * GIVE_UP_CM;
  for (const member of world.members) {
    const squared = member.isExposed ? distanceSquared(mind.ghost, member.player) : Infinity;
    if (squared >= leastSquared || !senses(world, mind, member)) continue;
    found = member;
    leastSquared = squared;
  }
  return found;
}

function think(world: HorrorWorld, mind: GhostMind): void {
  const { ghost, target } = mind;
  if (ghost.mode === "attack" || ghost.mode === "rest" || world.tick < mind.satedUntilTick) return;
  if (target && world.tick - mind.modeSinceTick > LONGEST_CHASE_TICKS) {
    enter(world, mind, "rest", undefined, REST_TICKS);
    return;
  }
  const noticed = nearestSensed(world, mind, NATURES[ghost.kind].notices);
  if (noticed) {
    mind.noticedAtTick = world.tick;
    if (noticed !== target) enter(world, mind, "chase", noticed);
    headFor(world, mind, noticed.player);
  } else if (!target) {
    const heard = nearestSensed(world, mind, hears);
    if (heard && headFor(world, mind, heard.player)) enter(world, mind, "investigate");
  } else if (world.tick - mind.noticedAtTick > MEMORY_TICKS) {
    loseTarget(world, mind);
  }
}

function patrol(world: HorrorWorld, mind: GhostMind): void {
  if (travel(world, mind, GHOSTS[mind.ghost.kind].patrolCmPerSecond)) return;
  // One search at a time: a ghost that is shut in by the hub must not flood the map on every tick.
  if (!isThinking(world, mind)) return;
  const { random, members, site } = world;
  const exposed = members.filter((member) => member.isExposed);
  const prowls = exposed.length > 0 && world.tick >= mind.satedUntilTick && random.chance(PROWL_CHANCE);
  const goal = prowls ? random.pick(exposed).player : random.pick(site.floor);
  if (!headFor(world, mind, goal)) enter(world, mind, "rest", undefined, MISS_TICKS);
}

/** Goes to the place, turns once round, and takes up its patrol again. */
function lookInto(world: HorrorWorld, mind: GhostMind): void {
  const { ghost } = mind;
  if (mind.waitUntilTick === 0) {
    const { patrolCmPerSecond, chaseCmPerSecond } = GHOSTS[ghost.kind];
    const cmPerSecond = ghost.pose === "asleep" ? patrolCmPerSecond : (patrolCmPerSecond + chaseCmPerSecond) / 2;
    if (!travel(world, mind, cmPerSecond)) mind.waitUntilTick = world.tick + LOOK_ROUND_TICKS;
  } else if (world.tick >= mind.waitUntilTick) {
    resumePatrol(world, mind);
  } else if (world.tick % (LOOK_ROUND_TICKS / 4) === 0) {
    ghost.facing = (ghost.facing + FULL_TURN / 4) % FULL_TURN;
  }
}

function resumePatrol(world: HorrorWorld, mind: GhostMind): void {
  mind.route = undefined;
  enter(world, mind, "patrol");
}

function canReach(world: HorrorWorld, ghost: Ghost, { player, isExposed }: Member, rangeCm: number): boolean {
  return isExposed && isWithin(ghost, player, rangeCm) && hasLineOfSight(world.grid, ghost, player);
}

function chase(world: HorrorWorld, mind: GhostMind): void {
  const { ghost, target } = mind;
  const isMoving = travel(world, mind, GHOSTS[ghost.kind].chaseCmPerSecond);
  // It does not strike from memory, so keeping still beside a hound is safe.
  if (world.tick - mind.noticedAtTick >= THINK_TICKS) return;
  // At the edge of the hub it can get no closer, and reaches out instead.
  if (!target || !canReach(world, ghost, target, isMoving ? LUNGE_CM : STRIKE_CM)) return;
  face(ghost, target.player);
  enter(world, mind, "attack", target, WIND_UP_TICKS);
}

function attack(world: HorrorWorld, mind: GhostMind): void {
  const { ghost, target } = mind;
  const { chaseCmPerSecond, damageHearts } = GHOSTS[ghost.kind];
  if (target && headFor(world, mind, target.player)) travel(world, mind, chaseCmPerSecond * 0.6);
  if (world.tick < mind.waitUntilTick) return;
  const hits = target !== undefined && canReach(world, ghost, target, STRIKE_CM);
  if (hits) {
    hurt(world, target, damageHearts);
    mind.satedUntilTick = world.tick + SATED_TICKS;
  }
  enter(world, mind, "rest", undefined, hits ? REST_TICKS : MISS_TICKS);
}

function rest(world: HorrorWorld, mind: GhostMind): void {
  if (world.tick >= mind.waitUntilTick) resumePatrol(world, mind);
}

const MODES: Record<Ghost["mode"], (world: HorrorWorld, mind: GhostMind) => void> = {
  patrol,
  investigate: lookInto,
  chase,
  search: lookInto,
  attack,
  rest,
};
