import type { Game } from "../engine/game.ts";
import { Match } from "../engine/match.ts";
import type { GameMap } from "../engine/space/map.ts";
import { MoveInput, WalkerState } from "../engine/state.ts";
import { servesOtherTables } from "../engine/tables.ts";
import { teamOf } from "../engine/teams.ts";
import { traitsOf } from "../engine/traits.ts";
import { ROOM_COMMANDS } from "../protocol/room-commands.ts";
import { PARTY, RANKED } from "../protocol/room-names.ts";

/** Throws one line for a list of games that cannot be served, so that the mistake shows at the start and not in play. */
export function checkGames(games: readonly Game[], maps: ReadonlyMap<string, GameMap>): void {
  const names = new Set([RANKED, PARTY]);
  for (const game of games) {
    if (names.has(game.name) || !/^[\w-]+$/.test(game.name)) {
      throw new Error(`The game name "${game.name}" is taken, or has more than letters, digits, _ and -.`);
    }
    names.add(game.name);
    const problem = problemOf(game, maps);
    if (problem) throw new Error(`The game "${game.name}" ${problem}.`);
    // A `setup` that cannot work throws here, and not for the first player.
    new Match(game, { seed: 0, map: maps.get(game.defaultMap ?? "") });
  }
}

function problemOf(game: Game, maps: ReadonlyMap<string, GameMap>): string | undefined {
  const { defaultMap, movement, commands = {}, teams, seats, Input, watchDelaySeconds = 0 } = game;
  const { isRated, needsFullRoom } = traitsOf(game);
  if (servesOtherTables(game))
    return "has a content that its rules do not use. Change both with towerDefenseWith, horrorWith or survivalWith";
  if (defaultMap === undefined ? movement : !maps.has(defaultMap)) {
    return `needs a defaultMap from: ${[...maps.keys()].join(", ")}`;
  }
  if (movement && !(new game.Player() instanceof WalkerState))
    return "has movement, so its Player must extend WalkerState";
  if (movement && Input && !(new Input() instanceof MoveInput))
    return "has movement, so its Input must extend MoveInput";
  if (isRated && (!needsFullRoom || seats < 2))
    return 'is rated, so it needs 2 seats or more, and must start "when-full"';
  if (
    teams &&
    (teams.length < 2 ||
      teams.some((size) => !Number.isInteger(size) || size < 1) ||
      teams.reduce((sum, size) => sum + size) !== seats)
  ) {
    return `needs two teams or more, whose sizes add up to its ${seats} seats`;
  }
  if (teams && teamOf(new game.Player()) === undefined)
    return "has teams, so its Player must declare team: t.uint8().default(0)";
  if (!Number.isInteger(watchDelaySeconds) || watchDelaySeconds < 0 || watchDelaySeconds > 86_400)
    return "needs a watchDelaySeconds that is a whole number from 0 to 86400";
  const taken = Object.keys(commands).find(
    (type) => Object.hasOwn(ROOM_COMMANDS, type) || (movement && type === "move"),
  );
  return taken && `cannot have a command "${taken}", since its room already answers that`;
}
