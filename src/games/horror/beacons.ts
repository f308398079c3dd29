import { isWithin, type Point } from "../../engine/space/geometry.ts";
import { tileOf } from "../../engine/space/grid.ts";
import { nearest } from "../../engine/space/targeting.ts";
import { secondsToTicks } from "../../engine/time.ts";
import type { HorrorWorld, Member } from "./world.ts";

const BEACON_TICKS = secondsToTicks(10);
const SNAP_CM = 150;

/** It settles on a ghost or loot nearby, but only on what the player is sent, so that it is no way to probe the dark. */
export function placeBeacon(world: HorrorWorld, member: Member, at: Point): void {
  const { state } = world;
  const ghost = nearest(at, state.ghosts.values(), SNAP_CM, (other) => member.seen.has(other));
  const loot = nearest(at, state.loot.values(), SNAP_CM, (other) => member.seen.has(other));
  const { x, y } = ghost ?? loot ?? at;
  Object.assign(member.player, { beacon: ghost ? "ghost" : loot ? "loot" : "here", beaconX: x, beaconY: y });
  member.beaconUntilTick = world.tick + BEACON_TICKS;
}

export function canPointAt({ grid, content }: HorrorWorld, { player }: Member, at: Point): boolean {
  const isOnMap = tileOf(at.x) < grid.width && tileOf(at.y) < grid.height;
  return isOnMap && isWithin(player, at, content.senses.farthestCm);
}

export function expireBeacons({ members, tick }: HorrorWorld): void {
  for (const { player, beaconUntilTick } of members) if (tick === beaconUntilTick) player.beacon = "";
}
