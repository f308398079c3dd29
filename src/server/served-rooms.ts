import { defineRoom, matchMaker, type RegisteredHandler, type Room } from "@colyseus/core";
import type { Game } from "../engine/game.ts";
import { traitsOf } from "../engine/traits.ts";
import { PARTY, RANKED } from "../protocol/room-names.ts";
import { GameRoom } from "../rooms/game-room.ts";
import { HorrorRoom } from "../rooms/horror-room.ts";
import { hosted } from "../rooms/hosted.ts";
import { PartyRoom } from "../rooms/party-room.ts";
import { QueueRoom } from "../rooms/queue-room.ts";
import type { Services } from "../rooms/services.ts";
import { SurvivalRoom } from "../rooms/survival-room.ts";
import { TowerDefenseRoom } from "../rooms/tower-defense-room.ts";
import type { ServerConfig } from "./config.ts";

interface Watcher {
  onCreate(room: Room): void;
  onDispose(room: Room): void;
}

const BUILT_IN_ROOMS = [TowerDefenseRoom, HorrorRoom, SurvivalRoom];

/** Every game that a config serves, under the name of its room. */
export function gamesOf({ games = [], rooms = {} }: ServerConfig): Game[] {
  const fromRooms = Object.entries(rooms).flatMap(([name, handler]) => {
    const RoomClass = handler?.klass as unknown as typeof GameRoom | undefined;
    if (typeof RoomClass !== "function") throw new Error(`The room "${name}" must come from defineRoom().`);
    const isGameRoom = RoomClass === GameRoom || RoomClass.prototype instanceof GameRoom;
    const isListed = games.some((game) => game.name === name);
    if (!isGameRoom && (isListed || name === RANKED || name === PARTY))
      throw new Error(`The room name "${name}" is taken.`);
    if (!isGameRoom || isListed) return [];
    if (!RoomClass.game) throw new Error(`The room "${name}" needs a static game, or a game of that name in games.`);
    return RoomClass.game.name === name ? RoomClass.game : { ...RoomClass.game, name };
  });
  return [...games, ...fromRooms];
}

/** Tells Colyseus of the config's rooms, of one for each other game, and of the party and the ranked queue. */
export function defineRooms(config: ServerConfig, services: Services, { onCreate, onDispose }: Watcher): void {
  const games = [...services.games.values()];
  const classOf = ({ State }: Game) => BUILT_IN_ROOMS.find(({ game }) => game.State === State) ?? GameRoom;
  const handlers: Record<string, RegisteredHandler> = {
    ...Object.fromEntries(games.map((game) => [game.name, defineRoom(classOf(game))])),
    ...(games.some((game) => traitsOf(game).isRated) && { [RANKED]: defineRoom(QueueRoom) }),
    [PARTY]: defineRoom(PartyRoom),
    ...config.rooms,
  };
  for (const name of Object.keys(matchMaker.getAllHandlers())) matchMaker.removeRoomType(name);
  for (const [name, handler] of Object.entries(handlers)) {
    // A copy, so that the config can be served again. The handler still hears its events, as a `LobbyRoom` needs.
    const { filterOptions, sortOptions, realtimeListingEnabled } = handler;
    const served = defineRoom(hosted(handler.klass, services), handler.options);
    Object.assign(served, { name, filterOptions, sortOptions, realtimeListingEnabled });
    served.on("create", onCreate).on("dispose", onDispose);
    for (const event of handler.eventNames())
      served.on(event, (...args: unknown[]) => Reflect.apply(handler.emit, handler, [event, ...args]));
    matchMaker.addRoomType(served);
  }
}
