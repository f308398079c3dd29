import { matchMaker } from "@colyseus/core";
import { Refused } from "../protocol/refusals.ts";
import { asInviteCode } from "./invite-code.ts";
import type { Listing, RemoteSeats, Reservation, SeatOffer, Ticket } from "./listing.ts";
import type { Listings } from "./listings.ts";
import type { Locks } from "./locks.ts";
import { within } from "./within.ts";

/** A `draining` or `silent` process keeps its seats, but is sent no more players. A silent one may only have stalled. */
export type ProcessStatus = "alive" | "draining" | "silent" | "dead";

/** The processes that rooms live in, and what they share. */
export interface Processes {
  readonly listings: Listings;
  readonly locks: Locks;
  /** Whether listings and locks can be used and trusted now. */
  readonly isReachable: boolean;
  statusOf(processId: string): ProcessStatus;
  /** The load of each process that takes new rooms, this one first. Throws a refusal if there is none. */
  accepting(): Promise<Map<string, number>>;
}

/** The option in which a new room is told where it opens and for whom. A client's own is always overwritten. */
export const PLACEMENT = "duskhold:placement";

export interface Placement {
  processId: string;
  address?: string;
}

const REMOTE_CALL_MS = 3000;
/** Colyseus's own time limits do not cover a call that Redis refuses to carry. */
const OPENING_MS = 8000;

/** The rooms of every process: finds them by key, opens new ones, and calls them wherever they live. */
export class Directory {
  /** Rooms that are being created, which no process's load shows yet. */
  readonly #openings = new Set<Placement>();

  constructor(private readonly processes: Processes) {}

  get listings(): Listings {
    return this.processes.listings;
  }

  /** Creates a room on the process that has the least load. It counts against `address`. */
  async open(name: string, options: object, address?: string): Promise<Listing> {
    this.requireReachable();
    const loads = await this.processes.accepting();
    for (const { processId } of this.#openings) {
      if (loads.has(processId)) loads.set(processId, (loads.get(processId) ?? 0) + 1);
    }
    const [processId] = [...loads].reduce((best, other) => (other[1] < best[1] ? other : best));
    const placement = { processId, address };
    this.#openings.add(placement);
    const room = await within(OPENING_MS, matchMaker.createRoom(name, { ...options, [PLACEMENT]: placement }))
      .catch((error) => Promise.reject(Refused.revive(error)))
      .finally(() => this.#openings.delete(placement));
    if (!room) throw new Refused("server-busy");
    return room;
  }

  /** Oldest first. A dead process's rooms are left out before its listings are swept away. */
  async withKey(key: string, limit?: number): Promise<Listing[]> {
    this.requireReachable();
    return (await this.listings.withKey(key, limit)).filter((room) => this.#statusOf(room) !== "dead");
  }

  /** By its id, or by an invite code as it was typed. */
  async find(typedId: string): Promise<Listing> {
    this.requireReachable();
    const [room] = (await this.listings.findByIds([typedId, asInviteCode(typedId)])).values();
    if (!room || this.#statusOf(room) === "dead") throw new Refused("room-not-found");
    return room;
  }

  /** Whether the room's process may be sent more players. */
  isAlive(room: Listing): boolean {
    return this.#statusOf(room) === "alive";
  }

  /** Nothing else changes which seats these players hold while the work runs. */
  async withPlayers<T>(playerIds: string[], work: () => Promise<T>): Promise<T> {
    this.requireReachable();
    // Taken in one order, so that two groups that share players cannot wait for each other.
    const [first, ...rest] = playerIds.toSorted();
    return first === undefined
      ? work()
      : this.processes.locks.hold(`player:${first}`, () => this.withPlayers(rest, work));
  }

  /** One at a time for each key, or a burst of joins leaves players waiting alone in separate rooms. */
  withRoomsUnder<T>(key: string, work: () => Promise<T>): Promise<T> {
    return this.processes.locks.hold(`rooms:${key}`, work);
  }

  /** Resolves with nothing if the room is gone or does not answer. */
  async call<Method extends keyof RemoteSeats>(
    room: Listing,
    method: Method,
    ...args: Parameters<RemoteSeats[Method]>
  ): Promise<Awaited<ReturnType<RemoteSeats[Method]>> | undefined> {
    if (room.processId === matchMaker.processId && !matchMaker.getLocalRoomById(room.roomId)) return undefined;
    const calling = matchMaker.remoteRoomCall<{ callSeats: unknown }>(
      room.roomId,
      "callSeats",
      [method, args],
      REMOTE_CALL_MS,
    );
    const answer = await within(REMOTE_CALL_MS + 500, calling).catch(() => undefined);
    // A stalled process admits the players when it wakes. This follows on its heels, or they would hold two seats.
    if (method === "admit" && !answer) for (const { id } of args[0] as Ticket[]) void this.call(room, "vacate", id);
    return answer as Awaited<ReturnType<RemoteSeats[Method]>> | undefined;
  }

  /** The reservations that a room offered. No answer from a room that is still listed is a reason to try again. */
  async accept(room: Listing, offer: SeatOffer | undefined): Promise<Reservation[]> {
    if (offer && "reservations" in offer) return offer.reservations;
    throw new Refused(offer?.refusal ?? ((await this.listings.has(room.roomId)) ? "server-busy" : "room-not-found"));
  }

  /** Commands wait for Redis to return, so a player is told at once instead. */
  requireReachable(): void {
    if (!this.processes.isReachable) throw new Refused("server-busy", "Matchmaking is away for a moment.");
  }

  #statusOf(room: Listing): ProcessStatus {
    return this.processes.statusOf(room.processId);
  }
}
