import type { Server } from "@colyseus/core";
import type { Game } from "../engine/game.ts";
import { GameRoom } from "./game-room.ts";
import type { Services } from "./services.ts";

export function defineRooms(server: Server, games: readonly Game[], services: Services): void {
  for (const game of games) server.define(game.name, GameRoom, { game, services });
}
