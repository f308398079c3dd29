import { isWithin } from "../../engine/geometry.ts";
import { hasLineOfSight, isInCone } from "../../engine/sight.ts";
import { secondsToTicks } from "../../engine/time.ts";
import { GHOSTS, type GhostKind, SLEEPER_SECONDS } from "./content.ts";
import { looksAt } from "./perception.ts";
import type { Ghost } from "./state.ts";
import type { GhostMind, HorrorWorld, Member } from "./world.ts";

/** The rule that sets a kind apart. */
interface Nature {
  notices(world: HorrorWorld, mind: GhostMind, member: Member): boolean;
  /** `frozen` stops it altogether; `asleep` and `stirring` leave it walking, but senseless and harmless. */
  pose?(world: HorrorWorld, mind: GhostMind): Ghost["pose"];
}

/** All but the hound feel a player this close, from any side and in the dark. */
const TOUCH_CM = 130;
const ASLEEP_TICKS = secondsToTicks(SLEEPER_SECONDS.asleep);
const WAKING_TICKS = ASLEEP_TICKS + secondsToTicks(SLEEPER_SECONDS.stirring);
const SLEEP_CYCLE_TICKS = WAKING_TICKS + secondsToTicks(SLEEPER_SECONDS.awake);

export function hears(world: HorrorWorld, { ghost }: GhostMind, member: Member): boolean {
  const rangeCm = (member.noiseCm * GHOSTS[ghost.kind].hearingPercent) / 100;
  return world.tick < member.noiseUntilTick && isWithin(ghost, member.player, rangeCm);
}

function feels(world: HorrorWorld, { ghost }: GhostMind, { player }: Member): boolean {
  return isWithin(ghost, player, TOUCH_CM) && hasLineOfSight(world.grid, ghost, player);
}

/** The cone only matters for finding a victim: sidestepping does not shake off a ghost that has one. */
function sees(world: HorrorWorld, mind: GhostMind, member: Member): boolean {
  const { ghost } = mind;
  const { sightCm, halfAngle } = GHOSTS[ghost.kind];
  if (!isWithin(ghost, member.player, sightCm)) return false;
  if (mind.target !== member && !isInCone(ghost, ghost.facing, halfAngle, member.player)) return false;
  return hasLineOfSight(world.grid, ghost, member.player);
}

const seesOrFeels: Nature["notices"] = (world, mind, member) => sees(world, mind, member) || feels(world, mind, member);

export const NATURES: Record<GhostKind, Nature> = {
  hound: {
    notices: hears,
  },
  moth: {
    notices: (world, mind, member) => (member.player.lit ? sees : feels)(world, mind, member),
  },
  statue: {
    notices: seesOrFeels,
    pose: (world, { ghost }) =>
      world.members.some(({ player }) => looksAt(world.grid, player, ghost)) ? "frozen" : "",
  },
  siren: {
    notices: seesOrFeels,
    pose: (world, { ghost, target }) => (target && !looksAt(world.grid, target.player, ghost) ? "frozen" : ""),
  },
  sleeper: {
    notices: seesOrFeels,
    pose(world, { offsetTicks }) {
      const ticks = (world.tick + offsetTicks) % SLEEP_CYCLE_TICKS;
      return ticks < ASLEEP_TICKS ? "asleep" : ticks < WAKING_TICKS ? "stirring" : "awake";
    },
  },
};
