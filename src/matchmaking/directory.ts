import { matchMaker } from "@colyseus/core";
import { Refused } from "../protocol/refusals.ts";
import { asInviteCode } from "./invite-code.ts";
import type { Listing, RemoteRoom, RoomSetup, Ticket } from "./listing.ts";
import type { Locks } from "./locks.ts";

/** A `draining` or `silent` process keeps its seats, but is sent no more players. A silent one may only have stalled. */
export type HostStatus = "alive" | "draining" | "silent" | "dead";

/** The processes that rooms live in. */
export interface Hosts {
  /** Whether listings and locks can be used and trusted now. */
  readonly isReachable: boolean;
  statusOf(processId: string): HostStatus;
  /** The processes that take new rooms, this one first. Throws a refusal if there is none. */
  accepting(): Promise<string[]>;
}

const REMOTE_CALL_MS = 3000;
const MAX_ROOMS_PER_PROCESS = 2000;

/** The rooms of every process: finds them by Colyseus's listings, opens new ones, and calls them wherever they live. */
export class Directory {
  /** Rooms that are being created, which no listing shows yet. */
  readonly #openings = new Set<{ processId: string }>();

  constructor(
    private readonly hosts: Hosts,
    private readonly locks: Locks,
  ) {}

  /** Creates a room on the process that has the fewest. */
  async open(name: string, setup: RoomSetup): Promise<Listing> {
    this.requireReachable();
    const [accepting, listings] = await Promise.all([this.hosts.accepting(), this.listings()]);
    const opening = { processId: emptiest(accepting, [...listings, ...this.#openings]) };
    this.#openings.add(opening);
    return matchMaker.createRoom(name, { setup, ...opening }).finally(() => this.#openings.delete(opening));
  }

  /** Oldest first. */
  async listings(): Promise<Listing[]> {
    this.requireReachable();
    const rooms: Listing[] = await matchMaker.query({});
    return rooms.filter((room) => this.hosts.statusOf(room.processId) !== "dead").sort(oldestFirst);
  }

  /** Whether the room's process may be sent more players. */
  isAlive(room: Listing): boolean {
    return this.hosts.statusOf(room.processId) === "alive";
  }

  /** Nothing else changes which seat this player holds while the work runs. */
  async withPlayer<T>(playerId: string, work: () => Promise<T>): Promise<T> {
    this.requireReachable();
    return this.locks.hold(`player:${playerId}`, work);
  }

  /** One at a time for each room name, or a burst of joins leaves players waiting alone in separate rooms. */
  withRoomsNamed<T>(name: string, work: () => Promise<T>): Promise<T> {
    return this.locks.hold(`join:${name}`, work);
  }

  /** Resolves with nothing if the room is gone or does not answer. */
  async call<Method extends keyof RemoteRoom>(
    room: Listing,
    method: Method,
    ...args: Parameters<RemoteRoom[Method]>
  ): Promise<Awaited<ReturnType<RemoteRoom[Method]>> | undefined> {
    if (room.processId === matchMaker.processId && !matchMaker.getLocalRoomById(room.roomId)) return undefined;
    return matchMaker.remoteRoomCall<RemoteRoom>(room.roomId, method, args, REMOTE_CALL_MS).catch(() => {
      // A stalled process admits the player when it wakes. This follows on its heels, or they would hold two seats.
      if (method === "admit") void this.call(room, "vacate", (args[0] as Ticket).id);
      return undefined;
    });
  }

  /** Commands wait for Redis to return, so a player is told at once instead. */
  requireReachable(): void {
    if (!this.hosts.isReachable) throw new Refused("server-busy", "Matchmaking is away for a moment.");
  }

  /** By its id, or by an invite code as it was typed. */
  async find(typedId: string): Promise<Listing> {
    this.requireReachable();
    const room = (await matchMaker.getRoomById(typedId)) ?? (await matchMaker.getRoomById(asInviteCode(typedId)));
    if (!room || this.hosts.statusOf(room.processId) === "dead") throw new Refused("room-not-found");
    return room;
  }
}

/** From Redis, `createdAt` comes as text, whatever its type says. */
export function oldestFirst(a: Listing, b: Listing): number {
  return new Date(a.createdAt ?? 0).getTime() - new Date(b.createdAt ?? 0).getTime();
}

function emptiest(processIds: string[], rooms: { processId: string }[]): string {
  const counts = processIds.map((id) => rooms.filter((room) => room.processId === id).length);
  const fewest = Math.min(...counts);
  if (fewest >= MAX_ROOMS_PER_PROCESS) throw new Refused("server-busy");
  return processIds[counts.indexOf(fewest)] as string;
}
