import type { Game, Hearing } from "./game.ts";
import type { Match } from "./match.ts";
import { teamOf } from "./teams.ts";

const EVERYONE: Hearing = () => true;
const TEAMMATES: Hearing = (_world, listener, speaker) => teamOf(listener) === teamOf(speaker);

/** Tells who hears a speaker on a channel, or nothing if the game has no such channel. */
export function audienceOf(
  match: Match,
  speakerId: string,
  channel?: string,
): ((listenerId: string) => boolean) | undefined {
  const { game, world } = match;
  const hears =
    channel === undefined ? (world.ended ? EVERYONE : (game.hears ?? EVERYONE)) : channelsOf(game).get(channel);
  if (!hears) return undefined;
  const speaker = match.player(speakerId);
  return (listenerId) => {
    const listener = match.player(listenerId);
    return speaker !== undefined && listener !== undefined && hears(world, listener, speaker);
  };
}

function channelsOf({ teams, channels }: Game): Map<string, Hearing> {
  return new Map(Object.entries({ ...(teams && { team: TEAMMATES }), ...channels }));
}
