import { matchMaker } from "@colyseus/core";
import type { Game } from "../engine/game.ts";
import { Refused } from "../protocol/refusals.ts";
import type { Directory } from "./directory.ts";
import { playerOptions, roomSetup } from "./join-options.ts";
import type { Listing, Reservation, RoomSetup, SeatOffer, SeatReport, Ticket } from "./listing.ts";

export type JoinMethod = "joinOrCreate" | "create" | "join" | "joinById";

export interface HeldSeat extends SeatReport {
  room: Listing;
}

/** The one way to a seat. It hands out Colyseus's reservations, and holds each player to one seat. */
export class Admission {
  constructor(
    private readonly games: ReadonlyMap<string, Game>,
    private readonly hasMap: (id: string) => boolean,
    private readonly directory: Directory,
  ) {}

  /** `target` is a room name, or for `joinById` a room id or invite code. */
  async enter(method: JoinMethod, target: string, player: Ticket, options: object): Promise<Reservation> {
    const wanted = method === "joinById" ? await this.directory.find(target) : undefined;
    const name = wanted?.name ?? target;
    const game = this.games.get(name);
    if (!Object.hasOwn(matchMaker.getAllHandlers(), name)) throw new Refused("unknown-game");
    const ticket = { ...player, options: game && playerOptions(game, options) };
    const setup = game ? roomSetup(game, options, this.hasMap) : {};

    return this.directory.withPlayer(player.id, async () => {
      const resumed = await this.#settleOldSeat(player.id, method, name, wanted);
      if (resumed) return resumed;
      if (wanted) return reservationFrom(await this.directory.call(wanted, "admit", ticket));
      // A room without a game is a queue, and there is only one of those.
      if (method === "create" && game) return this.#admitToNew(name, setup, ticket);
      if (game?.starts === "when-full") await this.#awaitArrivals(name);
      return this.directory.withRoomsNamed(name, () => this.#admitToAny(name, ticket, method !== "join"));
    });
  }

  rejoin(playerId: string): Promise<Reservation> {
    return this.directory.withPlayer(playerId, async () => {
      const held = await this.seatOf(playerId);
      if (!held) throw new Refused("no-seat");
      return reservationFrom(await this.directory.call(held.room, "resume", playerId));
    });
  }

  /** A new reservation for the session that the token belongs to. */
  async reconnect(roomId: string, options: { reconnectionToken: string }): Promise<Reservation> {
    this.directory.requireReachable();
    return matchMaker.reconnect(roomId, options).catch(() => Promise.reject(new Refused("no-seat")));
  }

  /** Gives up the player's seat, wherever it is. */
  evict(playerId: string): Promise<void> {
    return this.directory.withPlayer(playerId, async () => {
      const held = await this.seatOf(playerId);
      if (held) await this.directory.call(held.room, "vacate", playerId);
    });
  }

  /** Listings say where to ask; the room itself has the last word. */
  async seatOf(playerId: string): Promise<HeldSeat | undefined> {
    for (const room of await this.directory.listings()) {
      if (!room.metadata?.seats.includes(playerId)) continue;
      const report = await this.directory.call(room, "inquire", playerId);
      // A room that does not answer may still hold the seat, until its process is known to be dead.
      if (report === undefined && (await matchMaker.driver.has(room.roomId))) throw new Refused("server-busy");
      if (report) return { ...report, room };
    }
    return undefined;
  }

  /** Resumes, frees or defends the seat that the player already holds. */
  async #settleOldSeat(
    id: string,
    method: JoinMethod,
    name: string,
    wanted?: Listing,
  ): Promise<Reservation | undefined> {
    const held = await this.seatOf(id);
    if (!held) return undefined;
    if (held.phase !== "over") {
      if (held.isPresent) throw new Refused("already-playing");
      const isRunning = held.phase === "playing";
      const isSame = wanted
        ? wanted.roomId === held.room.roomId
        : name === held.room.name && (method !== "create" || isRunning);
      if (isSame) return reservationFrom(await this.directory.call(held.room, "resume", id));
      if (isRunning) throw new Refused("already-playing");
    }
    await this.directory.call(held.room, "vacate", id);
    return undefined;
  }

  /** A reservation that is never taken would otherwise split the next two players over two rooms. */
  async #awaitArrivals(name: string): Promise<void> {
    const rooms = (await this.directory.listings()).filter((room) => room.name === name && room.metadata?.isUnsettled);
    const alive = rooms.filter((room) => this.directory.isAlive(room));
    await Promise.all(alive.map((room) => this.directory.call(room, "awaitArrivals")));
  }

  async #admitToAny(name: string, ticket: Ticket, mayCreate: boolean): Promise<Reservation> {
    for (const room of await this.directory.listings()) {
      if (room.name !== name || room.private || room.locked || !room.metadata) continue;
      if (!this.directory.isAlive(room)) continue;
      const offer = await this.directory.call(room, "admit", ticket);
      if (offer && "reservation" in offer) return offer.reservation;
    }
    if (!mayCreate) throw new Refused("room-not-found");
    return this.#admitToNew(name, {}, ticket);
  }

  async #admitToNew(name: string, setup: RoomSetup, ticket: Ticket): Promise<Reservation> {
    const attempt = async () => this.directory.call(await this.directory.open(name, setup), "admit", ticket);
    const offer = await attempt();
    // The chosen process may have begun to drain, or stopped answering, in that instant.
    const isLost = !offer || ("refusal" in offer && offer.refusal === "room-closed");
    return reservationFrom((isLost ? await attempt() : offer) ?? { refusal: "server-busy" });
  }
}

function reservationFrom(offer: SeatOffer | undefined): Reservation {
  if (offer && "reservation" in offer) return offer.reservation;
  throw new Refused(offer?.refusal ?? "room-not-found");
}
