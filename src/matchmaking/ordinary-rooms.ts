import { generateId, matchMaker, Room } from "@colyseus/core";
import { Refused } from "../protocol/refusals.ts";
import type { Directory } from "./directory.ts";
import { type Join, KEYS, type Listing, type Reservation } from "./listing.ts";
import { within } from "./within.ts";

const RESERVING_MS = 3000;
const MAX_ROOMS_ASKED = 5;

/** Colyseus's own matchmaking for a room that is no game: its filters, its order and its `onAuth`, under our limits. */
export async function enterOrdinaryRoom(
  directory: Directory,
  name: string,
  join: Join,
  wanted?: Listing,
): Promise<Reservation> {
  const { method, options, player } = join;
  directory.requireReachable();
  const auth = { ...(await ownAuth(name, join)), id: player.id, name: player.name };
  const reserve = async (room: Listing): Promise<Reservation | undefined> => {
    const sessionId = generateId();
    const reserving = matchMaker.reserveMultipleSeatsFor(room, [{ sessionId, options, auth }]);
    const answer = await within(RESERVING_MS, reserving).catch(() => undefined);
    if (!answer) throw new Refused("server-busy");
    return answer[0] ? matchMaker.buildSeatReservation(room, sessionId) : undefined;
  };
  const reserveOrRefuse = async (room: Listing): Promise<Reservation> => {
    const reservation = room.locked ? undefined : await reserve(room);
    if (!reservation)
      throw new Refused(room.locked && room.clients < (room.maxClients ?? Infinity) ? "room-closed" : "room-full");
    return reservation;
  };
  // A room that locks itself when it is made still seats its maker.
  const create = async () =>
    reserveOrRefuse({ ...(await directory.open(name, options, player.address)), locked: false });

  if (wanted) return reserveOrRefuse(wanted);
  if (method === "create") return create();
  const handler = matchMaker.getHandler(name);
  const conditions = { ...handler.getFilterOptions(options), name, locked: false, private: false };
  return directory.withRoomsUnder(KEYS.open(name), async () => {
    const rooms = await directory.listings.query(conditions, handler.sortOptions);
    for (const room of rooms.filter((other) => directory.isAlive(other)).slice(0, MAX_ROOMS_ASKED)) {
      const reservation = await reserve(room);
      if (reservation) return reservation;
    }
    if (method === "join") throw new Refused("room-not-found");
    return create();
  });
}

/** What the class's static `onAuth` adds to `client.auth`. Colyseus's default would only read the token again. */
async function ownAuth(name: string, { options, context }: Join): Promise<object> {
  // What Colyseus serves is a subclass, which guards the user's class.
  const Served = Object.getPrototypeOf(matchMaker.getRoomClass(name)) as typeof Room;
  const result = Served.onAuth === Room.onAuth || (await Served.onAuth(context.token ?? "", options, context));
  if (!result) throw new Refused("not-admitted");
  return typeof result === "object" ? result : {};
}
