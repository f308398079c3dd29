import type { Schema } from "@colyseus/schema";
import { isWithin, type Point } from "../../engine/geometry.ts";
import { type Grid, TILE_CM } from "../../engine/grid.ts";
import { hasLineOfSight } from "../../engine/sight.ts";
import { SENSES } from "./content.ts";
import { canSee, type Eyes, eyesOf } from "./perception.ts";
import type { HorrorPlayer } from "./state.ts";
import type { HorrorWorld, Member } from "./world.ts";

/** A glance is a tick. What has gone out of sight is sent for 400 ms more at most, which stops flicker. */
const GRACE_GLANCES = 7;
const GLANCES_PER_GHOST_CHECK = 2;
const GLANCES_PER_FIXTURE_CHECK = 4;
/** A door this near is sent unseen, for prediction. Any ghost that opens it is about within earshot. */
const TOUCHING_CM = 200;
const DOOR_FACE_CM = TILE_CM / 2 + 1;

/** The dead are sent exactly what the teammate whom they watch is sent. */
export function view(world: HorrorWorld, player: HorrorPlayer, show: (entity: Schema) => void): void {
  const eyes = player.hearts > 0 ? player : world.state.players.get(player.watchingId);
  const member = world.party.find((candidate) => candidate.player === eyes);
  if (!member) return;
  if (eyes === player) glance(world, member);
  for (const entity of member.seen.keys()) show(entity);
}

function glance(world: HorrorWorld, member: Member): void {
  const { seen } = member;
  const now = member.glances++;
  if (now % GLANCES_PER_GHOST_CHECK !== 0) return;
  const until = now + GRACE_GLANCES;
  const eyes = eyesOf(member.player);
  for (const { ghost } of world.haunters) {
    if (isWithin(eyes, ghost, SENSES.earshotCm) || canSee(world.grid, eyes, world.party, ghost)) seen.set(ghost, until);
  }
  if (now % GLANCES_PER_FIXTURE_CHECK === 0) glanceAtFixtures(world, member, eyes, until);
  for (const [entity, lapse] of seen) if (lapse <= now) seen.delete(entity);
}

function glanceAtFixtures(world: HorrorWorld, { seen }: Member, eyes: Eyes, until: number): void {
  for (const piece of world.loot.values()) {
    if (canSee(world.grid, eyes, world.party, piece)) seen.set(piece.entity, until);
  }
  for (const door of world.doors.values()) {
    if (isWithin(eyes, door, SENSES.farthestCm) && seesDoor(world.grid, eyes, door)) seen.set(door.entity, until);
  }
}

/** A shut door is solid, so sight is tested to the faces that are turned to the viewer. */
function seesDoor(grid: Grid, from: Point, door: Point): boolean {
  return (
    isWithin(from, door, TOUCHING_CM) ||
    hasLineOfSight(grid, from, { x: door.x + Math.sign(from.x - door.x) * DOOR_FACE_CM, y: door.y }) ||
    hasLineOfSight(grid, from, { x: door.x, y: door.y + Math.sign(from.y - door.y) * DOOR_FACE_CM })
  );
}
