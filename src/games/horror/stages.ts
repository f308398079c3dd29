import { isWithin } from "../../engine/geometry.ts";
import { spawnPoint } from "../../engine/spawn.ts";
import { secondsToTicks, TICKS_PER_SECOND } from "../../engine/time.ts";
import { DIFFICULTIES, HUB_RADIUS_CM, SHOP_SECONDS, STAGES, WAGE_COINS } from "./content.ts";
import { shutAllDoors } from "./doors.ts";
import { isInHub } from "./hub.ts";
import { emptyBag, removeLoot, scatterLoot } from "./loot.ts";
import { setQuota } from "./quota.ts";
import { banishGhosts, summonGhosts } from "./summoning.ts";
import { lookRound } from "./view.ts";
import { FULL, raise } from "./vitals.ts";
import type { HorrorWorld, Member } from "./world.ts";

/** A night's rest leaves nobody with fewer. */
const RESTED_HEARTS = 2;

export function beginStage(world: HorrorWorld): void {
  const { state } = world;
  const { seconds, extraGhosts } = STAGES[state.stage] ?? STAGES[0];
  state.stage++;
  state.shopping = false;
  state.banked = 0;
  setQuota(world);
  regroup(world, seconds);
  shutAllDoors(world);
  scatterLoot(world);
  summonGhosts(world, DIFFICULTIES[state.difficulty].ghosts + extraGhosts);
  for (const member of world.members) lookRound(world, member);
}

export function followClock(world: HorrorWorld): void {
  const { state, members } = world;
  state.secondsLeft = Math.ceil((world.deadlineTick - world.tick) / TICKS_PER_SECOND);
  const isOver = world.tick >= world.deadlineTick || isTeamReady(world);
  if (state.shopping) {
    if (world.closing) world.end("server-closing", "win");
    else if (isOver) beginStage(world);
  } else if (members.every(({ player }) => player.hearts === 0)) {
    world.end("wiped", "loss");
  } else if (isOver) {
    endStage(world);
  }
}

/** Nobody waits for bots or dropped players, but only the clock can end a stage with no voice at all. */
function isTeamReady({ members, state }: HorrorWorld): boolean {
  if (!state.shopping && state.banked < state.quota) return false;
  const living = members.filter(({ player }) => player.hearts > 0 && player.connected);
  const people = living.filter(({ player }) => !player.bot);
  const voters = people.length > 0 ? people : living;
  return voters.length > 0 && voters.every(({ player, isExposed }) => player.ready && !isExposed);
}

function endStage(world: HorrorWorld): void {
  const { state } = world;
  if (state.banked < state.quota) world.end("quota-missed", "loss");
  else if (state.stage === state.stageCount) world.end("escaped", "win");
  else if (world.closing) world.end("server-closing", "win");
  else openShop(world);
}

function openShop(world: HorrorWorld): void {
  const { state, members } = world;
  state.shopping = true;
  banishGhosts(world);
  for (const { entity } of world.loot.values()) removeLoot(world, entity);
  const pay = WAGE_COINS + Math.floor((state.banked - state.quota) / members.length);
  for (const member of members) {
    emptyBag(member.player);
    member.player.coins += pay;
    member.battery = FULL;
    raise(world, member, Math.max(RESTED_HEARTS, member.player.hearts));
  }
  regroup(world, SHOP_SECONDS);
}

/** Sets the clock, and brings back whoever has strayed. */
function regroup(world: HorrorWorld, seconds: number): void {
  world.deadlineTick = world.tick + secondsToTicks(seconds);
  world.state.secondsLeft = seconds;
  const players = world.members.map(({ player }) => player);
  for (const member of world.members) {
    member.player.ready = false;
    member.isExposed = false;
    if (!hasStrayed(world, member)) continue;
    Object.assign(member.player, spawnPoint(world.map, world.grid, players));
    member.seen.clear();
  }
}

function hasStrayed({ site, map }: HorrorWorld, { player }: Member): boolean {
  return !isInHub(site.zones, player) && !map.marks.spawn.some((spawn) => isWithin(spawn, player, HUB_RADIUS_CM));
}
