import type { Result } from "../../engine/state.ts";
import { secondsToTicks, TICKS_PER_SECOND } from "../../engine/time.ts";
import { callWave, disperseWave } from "./monsters/waves.ts";
import { isAnyoneConnected, reviveTheDead } from "./players/survivors.ts";
import type { SurvivalWorld } from "./world.ts";

/** The most that the state can show. */
const LAST_DAY = 255;
/** How much faster daylight passes while everyone is dead and has nothing to do but wait. */
const HURRY = 10;
/** A run that a dead character founds begins this long before its first dawn. */
const EVE_TICKS = secondsToTicks(15);

export function startClock(world: SurvivalWorld): void {
  world.state.night = isEveryoneDead(world);
  world.clockTicks = world.state.night ? -Math.min(EVE_TICKS, world.content.rules.nightTicks) : 0;
  showTime(world);
}

/** The clock stands while every player is dropped, so that a crash costs no daylight. */
export function passTime(world: SurvivalWorld): void {
  if (!isAnyoneConnected(world)) return;
  const { state } = world;
  const left = ticksLeft(world);
  const passed = Math.min(left, !state.night && isEveryoneDead(world) ? HURRY : 1);
  world.clockTicks += passed;
  if (passed === left) (state.night ? dawn : dusk)(world);
  // On the beat of hunger, which sends a patch anyway. Clients count the seconds between.
  if (passed === left || world.tick % world.content.rules.hungerEveryTicks === 0) showTime(world);
}

export function checkEnd(world: SurvivalWorld): void {
  if (world.state.coreHp === 0) endRun(world, "core-destroyed", "loss");
  else if (world.tick >= world.content.rules.longestRunTicks) endRun(world, "time-limit", "draw");
}

/** Those who stayed to the end have no dawn left to wait for, so they begin their next run alive. Leaving is a draw. */
export function endRun(world: SurvivalWorld, reason: string, result: Result): void {
  reviveTheDead(world);
  world.end(reason, (_, hasLeft) => (hasLeft ? "draw" : result));
}

function dusk(world: SurvivalWorld): void {
  world.state.night = true;
  for (const survivor of world.survivors.values()) survivor.sawDusk = true;
  callWave(world);
}

function dawn(world: SurvivalWorld): void {
  const { state } = world;
  state.night = false;
  disperseWave(world);
  reviveTheDead(world);
  if (world.clockTicks > 0) {
    state.day = Math.min(LAST_DAY, state.day + 1);
    state.coreHp = Math.min(state.coreMaxHp, state.coreHp + world.content.rules.coreMendsAtDawn);
    for (const { player, sawDusk } of world.survivors.values()) if (sawDusk) player.score++;
  }
  if (world.closing) endRun(world, "server-closing", "draw");
}

/** Until the next dusk or dawn. */
function ticksLeft({ clockTicks, content }: SurvivalWorld): number {
  const { dayTicks, nightTicks } = content.rules;
  const cycleTicks = dayTicks + nightTicks;
  const intoCycle = (clockTicks + cycleTicks) % cycleTicks;
  return (intoCycle < dayTicks ? dayTicks : cycleTicks) - intoCycle;
}

function showTime(world: SurvivalWorld): void {
  world.state.secondsLeft = Math.ceil(ticksLeft(world) / TICKS_PER_SECOND);
}

function isEveryoneDead(world: SurvivalWorld): boolean {
  for (const { player } of world.survivors.values()) if (player.alive) return false;
  return true;
}
