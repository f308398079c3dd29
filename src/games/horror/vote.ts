import { secondsToTicks, TICKS_PER_SECOND } from "../../engine/time.ts";
import type { HorrorWorld, Member } from "./world.ts";

/** Someone who only pauses is not shown a count. */
const UNCOUNTED_TICKS = secondsToTicks(5);

/**
 * Whether the team has agreed to end the night or the shop. A dropped player keeps their say, so that a reload
 * decides nothing. Bots have one only when no person stands.
 */
export function holdVote(world: HorrorWorld): boolean {
  const { state, members } = world;
  const isOpen = state.shopping || state.banked >= state.quota;
  const living = isOpen ? members.filter(({ player }) => player.hearts > 0) : [];
  const people = living.filter(({ player }) => !player.bot);
  const voters = people.length > 0 ? people : living;
  const awaited = voters.filter(({ player, isExposed }) => !player.ready || isExposed);
  world.voteSinceTick = awaited.length < voters.length ? (world.voteSinceTick ?? world.tick) : undefined;
  const ticksLeft = ticksToWait(world, awaited);
  const isCounted = ticksLeft <= secondsToTicks(world.content.idleVoteSeconds) - UNCOUNTED_TICKS;
  state.voteSeconds =
    isCounted && world.tick + ticksLeft < world.deadlineTick ? Math.ceil(ticksLeft / TICKS_PER_SECOND) : 0;
  return ticksLeft <= 0;
}

/** Among strangers, the vote passes once all who hold it up have done nothing for a while. */
function ticksToWait({ voteSinceTick, state, content, tick }: HorrorWorld, awaited: Member[]): number {
  if (voteSinceTick === undefined) return Infinity;
  if (awaited.length === 0) return 0;
  if (state.inviteOnly) return Infinity;
  const idleSinceTick = Math.max(voteSinceTick, ...awaited.map((member) => member.activeAtTick));
  return Math.max(0, idleSinceTick + secondsToTicks(content.idleVoteSeconds) - tick);
}

/** Turning and coming back from a drop are signs of life, like steps and commands. */
export function notePresence({ tick }: HorrorWorld, member: Member): void {
  const { connected, facing } = member.player;
  const isBack = connected && member.droppedAtTick !== undefined;
  if (isBack || facing !== member.lastFacing) member.activeAtTick = tick;
  member.lastFacing = facing;
  member.droppedAtTick = connected ? undefined : (member.droppedAtTick ?? tick);
}
