import type { SeatReservation } from "@colyseus/sdk";
import { api, sdk } from "../kit/api.ts";
import type { Choice, GameRoom } from "../kit/client.ts";
import { BOT_CHOICE } from "../kit/names.ts";
import { stored } from "../kit/stored.ts";
import { gameNamed, games, isDuel, type Playable } from "./catalogue.ts";

/** A way to a seat. */
export interface Way {
  /** If it is known, its code is downloaded first, so that no match starts without its player. */
  game?: Playable;
  join(): Promise<GameRoom>;
}

export const QUEUE = "ranked";

const picks = stored<Record<string, string>>("picks", {});

/** A remembered value that the game no longer offers gives way to the first. */
export function picked({ option, values }: Choice): string {
  return (values.find(({ value }) => value === picks.value[option]) ?? values[0])?.value ?? "";
}

export function pick({ option }: Choice, value: string): void {
  picks.value = { ...picks.value, [option]: value };
}

/** Every game's choice is sent, since a code does not say which game it is for. A room ignores the others. */
function choices(): Record<string, string> {
  return Object.fromEntries(games.value.flatMap(({ choice }) => (choice ? [[choice.option, picked(choice)]] : [])));
}

export function publicRoom(game: Playable): Way {
  return { game, join: () => sdk.joinOrCreate(game.name, choices()) };
}

export function privateRoom(game: Playable, map?: string): Way {
  return { game, join: () => sdk.create(game.name, { ...choices(), private: true, map }) };
}

export function practice(game: Playable): Way {
  return { game, join: () => sdk.create(game.name, { ...choices(), bot: picked(BOT_CHOICE) }) };
}

export function rankedQueue(): Way {
  return { game: games.value.find((game) => game.leaderboard === "rating"), join: () => sdk.joinOrCreate(QUEUE) };
}

export function roomWithId(idOrCode: string): Way {
  return { join: () => sdk.joinById(encodeURIComponent(idOrCode), choices()) };
}

export function heldSeat(): Way {
  return { join: async () => sdk.consumeSeatReservation(await api<SeatReservation>("post", "/api/me/rejoin")) };
}

/** The way to another room of the same sort. */
export function roomLike({ name, state }: GameRoom): Way {
  const game = gameNamed(name);
  if (!game || state.rated) return rankedQueue();
  if (isDuel(game) && [...state.players.values()].some((player) => player.bot)) return practice(game);
  return state.inviteOnly ? privateRoom(game, state.mapId || undefined) : publicRoom(game);
}
