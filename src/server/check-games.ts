import type { Game } from "../engine/game.ts";
import type { GameMap } from "../engine/map.ts";
import { WalkerState } from "../engine/state.ts";
import { ROOM_COMMANDS } from "../protocol/room-commands.ts";

export const RANKED = "ranked";

export function ratedGames(games: readonly Game[]): Game[] {
  return games.filter((game) => game.leaderboard === "rating");
}

/** Throws one line for a list of games that cannot be served, so that the mistake shows at the start and not in play. */
export function checkGames(games: readonly Game[], maps: ReadonlyMap<string, GameMap>): void {
  const names = new Set([RANKED]);
  for (const game of games) {
    if (names.has(game.name) || !/^[\w-]+$/.test(game.name)) {
      throw new Error(`The game name "${game.name}" is taken, or has more than letters, digits, _ and -.`);
    }
    names.add(game.name);
    const problem = problemOf(game, maps);
    if (problem) throw new Error(`The game "${game.name}" ${problem}.`);
  }
  const [rated, another] = ratedGames(games);
  if (rated && (another || rated.seats !== 2 || rated.starts !== "when-full")) {
    throw new Error('A player has one rating, so only one game, of 2 seats that starts "when-full", can rank by it.');
  }
}

function problemOf(game: Game, maps: ReadonlyMap<string, GameMap>): string | undefined {
  const { defaultMap, movement, commands = {} } = game;
  if (defaultMap === undefined ? movement : !maps.has(defaultMap)) {
    return `needs a defaultMap from: ${[...maps.keys()].join(", ")}`;
  }
  if (movement && !(new game.Player() instanceof WalkerState))
    return "has movement, so its Player must extend WalkerState";
  const taken = Object.keys(commands).find(
    (type) => Object.hasOwn(ROOM_COMMANDS, type) || (movement && type === "move"),
  );
  return taken && `cannot have a command "${taken}", since its room already answers that`;
}
