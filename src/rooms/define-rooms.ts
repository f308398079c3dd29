import type { Server } from "@colyseus/core";
import type { Game } from "../engine/game.ts";
import { RANKED, ratedGames } from "../server/check-games.ts";
import { GameRoom } from "./game-room.ts";
import { RankedRoom } from "./ranked-room.ts";
import type { Services } from "./services.ts";

/** A room for each game, and the `ranked` queue for the one that is ranked by rating. */
export function defineRooms(server: Server, games: readonly Game[], services: Services): void {
  for (const game of games) server.define(game.name, GameRoom, { game, services });
  const [rated] = ratedGames(games);
  if (rated) server.define(RANKED, RankedRoom, { gameName: rated.name, services });
}
