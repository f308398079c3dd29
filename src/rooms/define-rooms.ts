import type { Server } from "@colyseus/core";
import type { Game } from "../engine/game.ts";
import { GameRoom } from "./game-room.ts";
import { RankedRoom } from "./ranked-room.ts";
import type { Services } from "./services.ts";

const RANKED = "ranked";

/** A room for each game, and the `ranked` queue for the one that is ranked by rating. */
export function defineRooms(server: Server, games: readonly Game[], services: Services): void {
  const names = new Set([RANKED]);
  for (const game of games) {
    if (names.has(game.name) || !/^[\w-]+$/.test(game.name)) {
      throw new Error(`The game name "${game.name}" is taken, or has more than letters, digits, _ and -.`);
    }
    if (game.defaultMap === undefined ? game.movement : !services.maps.has(game.defaultMap)) {
      throw new Error(`The game "${game.name}" needs a defaultMap from: ${[...services.maps.keys()].join(", ")}.`);
    }
    names.add(game.name);
    server.define(game.name, GameRoom, { game, services });
  }
  const [rated, another] = games.filter((game) => game.leaderboard === "rating");
  if (!rated) return;
  if (another || rated.seats !== 2 || rated.starts !== "when-full") {
    throw new Error('A player has one rating, so only one game, of 2 seats that starts "when-full", can rank by it.');
  }
  server.define(RANKED, RankedRoom, { gameName: rated.name, services });
}
