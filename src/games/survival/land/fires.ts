import { isWithin, type Point } from "../../../engine/space/geometry.ts";
import { secondsToTicks } from "../../../engine/time.ts";
import type { Content } from "../content/content.ts";
import type { Answer } from "../refusals.ts";
import { countIn, removeFrom, takeFrom } from "../slots.ts";
import { SurvivalFire, type SurvivalPlayer, type SurvivalSlot, type SurvivalState } from "../state.ts";
import type { SurvivalWorld } from "../world.ts";
import { canBuildOn, tileAhead } from "./walls.ts";

/** As often as hunger falls, so that both go in one patch. */
const BURN_SECONDS = 2;

export function isNearFire({ fires }: SurvivalState, point: Point, rangeCm: number): boolean {
  for (const fire of fires.values()) if (fire.fuelSeconds > 0 && isWithin(point, fire, rangeCm)) return true;
  return false;
}

export function isLit({ rules }: Content, state: SurvivalState, point: Point): boolean {
  return isNearFire(state, point, rules.firelightCm);
}

/** The core is warm only by day. */
export function isWarm({ rules }: Content, state: SurvivalState, point: Point): boolean {
  const isAtCore = isWithin(point, { x: state.coreX, y: state.coreY }, rules.warmthCm);
  return (isAtCore && !state.night) || isNearFire(state, point, rules.warmthCm);
}

export function hasRoomForWood({ rules }: Content, { fuelSeconds }: SurvivalFire): boolean {
  return fuelSeconds === 0 || fuelSeconds + rules.woodSeconds <= rules.mostFireSeconds;
}

/** Lights a campfire on the tile ahead. In a world that has all it can hold, the oldest cold one makes way. */
export function buildFire(world: SurvivalWorld, player: SurvivalPlayer, slot: SurvivalSlot): Answer {
  const { fires } = world.state;
  const { mostFires, newFireSeconds } = world.content.rules;
  const at = tileAhead(player);
  if (!canBuildOn(world, player, at)) return "blocked";
  if (fires.size >= mostFires) {
    const [coldId] = [...fires].find(([, fire]) => fire.fuelSeconds === 0) ?? [];
    if (!coldId) return "too-many-fires";
    fires.delete(coldId);
  }
  world.ledger.remove(slot.kind, 1);
  takeFrom(slot, 1);
  const id = world.nextId();
  fires.set(id, new SurvivalFire({ ...at, fuelSeconds: newFireSeconds }));
  return { id };
}

/** Puts one wood on a fire, which lights it again if it was out. */
export function stoke(world: SurvivalWorld, player: SurvivalPlayer, id: string): Answer {
  const { fireReachCm, woodSeconds } = world.content.rules;
  const fire = world.state.fires.get(id);
  if (!fire || !isWithin(player, fire, fireReachCm)) return fire ? "too-far" : "not-found";
  if (countIn(player.inventory, "wood") === 0) return "no-fuel";
  if (!hasRoomForWood(world.content, fire)) return "fire-full";
  world.ledger.remove("wood", removeFrom(player.inventory, { kind: "wood", count: 1 }));
  fire.fuelSeconds += woodSeconds;
  return {};
}

export function burnFuel({ tick, state }: SurvivalWorld): void {
  if (tick % secondsToTicks(BURN_SECONDS) !== 0) return;
  for (const fire of state.fires.values()) fire.fuelSeconds = Math.max(0, fire.fuelSeconds - BURN_SECONDS);
}
