import { isWithin, type Point } from "../../../engine/space/geometry.ts";
import { BARRIER, FLOOR, tileOf, WALL } from "../../../engine/space/grid.ts";
import { overlapsTile } from "../../../engine/space/movement.ts";
import { nearest } from "../../../engine/space/targeting.ts";
import { secondsToTicks } from "../../../engine/time.ts";
import { HorrorDoor } from "../state.ts";
import { type DoorLeaf, type HorrorWorld, type Member, makeNoise } from "../world.ts";

const BARGE_TICKS = secondsToTicks(0.6);
/** From the middle of a door to a body that leans on it. */
const LEANING_CM = 95;
const STUCK_CM = 4;

export function hangDoors(world: HorrorWorld): void {
  for (const tiles of world.site.doorways) {
    const doorway: DoorLeaf[] = [];
    for (const { x, y } of tiles) {
      const entity = new HorrorDoor({ id: world.nextId(), x, y, open: true });
      const leaf = { x, y, entity, doorway };
      doorway.push(leaf);
      world.doors.set(world.grid.indexOf(leaf), leaf);
      world.state.doors.set(entity.id, entity);
    }
  }
  shutAllDoors(world);
}

export function shutAllDoors(world: HorrorWorld): void {
  for (const door of world.doors.values()) if (door.entity.open && !isBlocked(world, door)) swing(world, door, false);
}

export function doorAt(world: HorrorWorld, point: Point): DoorLeaf | undefined {
  return world.doors.get(world.grid.indexOf(point));
}

/** Whether shutting it would trap a body, bury loot or wall up a spawn. */
export function isBlocked(world: HorrorWorld, door: DoorLeaf): boolean {
  const bodies: Point[] = [
    ...world.members.map(({ player }) => player),
    ...world.ghostMinds.map(({ ghost }) => ghost),
    ...world.loot.values(),
    ...world.map.marks.spawn,
  ];
  return door.doorway.some((leaf) => bodies.some((body) => standsIn(body, leaf)));
}

/** Opens any door that was shut on this spot while it was empty. */
export function clearWayFor(world: HorrorWorld, body: Point): void {
  for (const door of world.doors.values()) if (standsIn(body, door)) swing(world, door, true);
}

function standsIn({ x, y }: Point, door: Point): boolean {
  return overlapsTile(x, y, tileOf(door.x), tileOf(door.y));
}

/** Creeping on a light stick is as slow as being stuck, so only a body that touches a door can be pushing it. */
function touches({ x, y }: Point, door: Point): boolean {
  return standsIn({ x: x + Math.sign(door.x - x), y: y + Math.sign(door.y - y) }, door);
}

export function swing(world: HorrorWorld, door: DoorLeaf, open: boolean): void {
  for (const leaf of door.doorway) {
    leaf.entity.open = open;
    for (const grid of [world.grid, world.ghostGrid]) {
      if (grid.under(leaf) !== WALL) grid.setUnder(leaf, open ? FLOOR : BARRIER);
    }
  }
}

/** Walking on into a shut door bursts it open, which is slower and louder than using the handle. */
export function bargeThrough(world: HorrorWorld, member: Member): void {
  const { player, lastStep } = member;
  member.pushedTicks = isWithin(player, lastStep, STUCK_CM) ? member.pushedTicks + 1 : 0;
  lastStep.x = player.x;
  lastStep.y = player.y;
  if (member.pushedTicks < BARGE_TICKS) return;
  member.pushedTicks = 0;
  const door = nearest(player, world.doors.values(), LEANING_CM, (leaf) => !leaf.entity.open && touches(player, leaf));
  if (!door) return;
  swing(world, door, true);
  makeNoise(world, member, world.content.noiseCm.barge);
}
