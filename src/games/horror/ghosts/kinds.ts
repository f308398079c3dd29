import { isWithin } from "../../../engine/space/geometry.ts";
import { secondsToTicks } from "../../../engine/time.ts";
import type { HorrorContent } from "../content.ts";
import type { Ghost, HorrorPlayer } from "../state.ts";

/** One ghost, as its behaviour knows it. */
export interface GhostSelf {
  readonly ghost: Readonly<Ghost>;
  readonly content: HorrorContent;
  /** Counts up once a tick, from a different start for each ghost. */
  readonly ticks: number;
  readonly target: HorrorPlayer | undefined;
  /** In its cone and within its `sightCm`, with nothing solid between. */
  sees(player: HorrorPlayer): boolean;
  /** The player is making a noise that carries to it. */
  hears(player: HorrorPlayer): boolean;
  /** The player is an arm's length away, on any side. */
  feels(player: HorrorPlayer): boolean;
  /** Whether this player, or else any player, is looking at it. */
  isWatched(by?: HorrorPlayer): boolean;
}

/** The rule that sets a kind apart. Like all rules, it uses no clock and no chance of its own. */
export interface GhostBehaviour {
  /** Whether it goes for this player, who is outside the hub and not hidden. It takes the nearest. */
  notices(self: GhostSelf, player: HorrorPlayer): boolean;
  /** The same for a hidden player. Without it, hiding always works. */
  findsHidden?(self: GhostSelf, player: HorrorPlayer): boolean;
  /** `frozen` stops it altogether; `asleep` and `stirring` leave it walking, but senseless and harmless. */
  pose?(self: GhostSelf): Ghost["pose"];
  /** After its blow has landed on a player who still stands. */
  onHit?(self: GhostSelf, player: HorrorPlayer): void;
}

const SNIFF_CM = 220;

const seesOrFeels: GhostBehaviour["notices"] = (self, player) => self.sees(player) || self.feels(player);

export const BEHAVIOURS: Record<string, GhostBehaviour> = {
  hound: {
    notices: (self, player) => self.hears(player),
    findsHidden: ({ ghost }, player) => isWithin(ghost, player, SNIFF_CM),
  },
  moth: {
    notices: (self, player) => (player.lit ? self.sees(player) : self.feels(player)),
    findsHidden: (self, player) => player.lit && self.sees(player),
  },
  statue: {
    notices: seesOrFeels,
    pose: (self) => (self.isWatched() ? "frozen" : ""),
  },
  siren: {
    notices: seesOrFeels,
    pose: (self) => (self.target && !self.isWatched(self.target) ? "frozen" : ""),
  },
  sleeper: {
    notices: seesOrFeels,
    pose({ ticks, content }) {
      const { asleep, stirring, awake } = content.sleeperSeconds;
      const inCycle = ticks % secondsToTicks(asleep + stirring + awake);
      if (inCycle < secondsToTicks(asleep)) return "asleep";
      return inCycle < secondsToTicks(asleep + stirring) ? "stirring" : "awake";
    },
  },
};
