import { RANKED } from "../../protocol/room-names.ts";
import { sdk } from "../kit/api.ts";
import type { GameRoom } from "../kit/client.ts";
import { storedInTab } from "../kit/stored.ts";
import { gameNamed, type Playable } from "./catalogue.ts";
import { botLevel, joinOptions } from "./picks.ts";

/** A room to join. */
export interface Destination {
  /** If it is known, its code is downloaded first, so that no match starts without its player. */
  game?: Playable;
  /** The invite code, or the id of a public room. */
  code?: string;
  join(): Promise<GameRoom>;
}

/** How a player came to a room. A rematch is private whoever plays it, so its state does not tell. */
export type Origin = "ranked" | "private" | "public";

/** The queue's room is named for no game, so the tab remembers which it asked for. */
const queuedFor = storedInTab("queued-for", "");

export function publicRoom(game: Playable): Destination {
  return { game, join: () => sdk.joinOrCreate(game.name, joinOptions()) };
}

export function privateRoom(game: Playable, map?: string): Destination {
  return { game, join: () => sdk.create(game.name, { ...joinOptions(), private: true, map }) };
}

export function practice(game: Playable): Destination {
  return { game, join: () => sdk.create(game.name, { ...joinOptions(), bot: botLevel() }) };
}

export function rankedQueue(game: Playable | undefined): Destination {
  const join = (): Promise<GameRoom> => {
    queuedFor.value = game?.name ?? "";
    return sdk.joinOrCreate(RANKED, { ...joinOptions(), game: game?.name });
  };
  return { game, join };
}

export function lastQueue(): Destination {
  return rankedQueue(gameNamed(queuedFor.value));
}

export function roomWithId(idOrCode: string): Destination {
  return { code: idOrCode, join: () => sdk.joinById(encodeURIComponent(idOrCode), joinOptions()) };
}

export function originOf({ name, state }: GameRoom): Origin {
  if (name === RANKED || state.rated) return "ranked";
  return state.inviteOnly ? "private" : "public";
}

/** Another room of the same sort. */
export function roomLike(room: GameRoom, origin = originOf(room)): Destination {
  const { players, mapId } = room.state;
  const game = gameNamed(room.name);
  if (!game) return lastQueue();
  if (origin === "ranked") return rankedQueue(game);
  if (game.traits.offersPractice && [...players.values()].some((player) => player.bot)) return practice(game);
  return origin === "private" ? privateRoom(game, mapId || undefined) : publicRoom(game);
}
