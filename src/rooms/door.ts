import { matchMaker } from "@colyseus/core";
import type { Game } from "../engine/game.ts";
import { asInviteCode } from "./invite-code.ts";
import { playerOptions, roomSetup } from "./join-options.ts";
import type { Admission, Listing, RemoteRoom, Reservation, RoomSetup, SeatReport, Ticket } from "./listing.ts";
import type { Locks } from "./locks.ts";
import { Refused } from "./refusals.ts";

export type JoinMethod = "joinOrCreate" | "create" | "join" | "joinById";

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

export interface HeldSeat extends SeatReport {
  room: Listing;
}

const REMOTE_CALL_MS = 3000;
const MAX_ROOMS_PER_PROCESS = 2000;

/** The one way to a seat. It works on Colyseus's listings and reservations, and holds each player to one seat. */
export class Door {
  /** Rooms that are being created, which no listing shows yet. */
  readonly #openings = new Set<{ processId: string }>();

  constructor(
    private readonly games: ReadonlyMap<string, Game>,
    private readonly hasMap: (id: string) => boolean,
    private readonly hosts: Hosts,
    private readonly locks: Locks,
  ) {}

  /** `target` is a room name, or for `joinById` a room id or invite code. */
  async enter(method: JoinMethod, target: string, player: Ticket, options: object): Promise<Reservation> {
    const wanted = method === "joinById" ? await this.#find(target) : undefined;
    const name = wanted?.name ?? target;
    const game = this.games.get(name);
    if (!Object.hasOwn(matchMaker.getAllHandlers(), name)) throw new Refused("unknown-game");
    const ticket = { ...player, options: game && playerOptions(game, options) };
    const setup = game ? roomSetup(game, options, this.hasMap) : {};

    return this.withPlayer(player.id, async () => {
      const resumed = await this.#settleOldSeat(player.id, method, name, wanted);
      if (resumed) return resumed;
      if (wanted) return reservationFrom(await this.call(wanted, "admit", ticket));
      // A room without a game is a queue, and there is only one of those.
      if (method === "create" && game) return this.#admitToNew(name, setup, ticket);
      if (game?.starts === "when-full") await this.#awaitArrivals(name);
      // One at a time, or a burst of joins leaves players waiting alone in separate rooms.
      return this.locks.hold(`join:${name}`, () => this.#admitToAny(name, ticket, method !== "join"));
    });
  }

  rejoin(playerId: string): Promise<Reservation> {
    return this.withPlayer(playerId, async () => {
      const held = await this.seatOf(playerId);
      if (!held) throw new Refused("no-seat");
      return reservationFrom(await this.call(held.room, "resume", playerId));
    });
  }

  /** A new reservation for the session that the token belongs to. */
  async reconnect(roomId: string, options: { reconnectionToken: string }): Promise<Reservation> {
    this.#requireReachable();
    return matchMaker.reconnect(roomId, options).catch(() => Promise.reject(new Refused("no-seat")));
  }

  /** Gives up the player's seat, wherever it is. */
  evict(playerId: string): Promise<void> {
    return this.withPlayer(playerId, async () => {
      const held = await this.seatOf(playerId);
      if (held) await this.call(held.room, "vacate", playerId);
    });
  }

  /** Listings say where to ask; the room itself has the last word. */
  async seatOf(playerId: string): Promise<HeldSeat | undefined> {
    for (const room of await this.listings()) {
      if (!room.metadata?.seats.includes(playerId)) continue;
      const report = await this.call(room, "inquire", playerId);
      // A room that does not answer may still hold the seat, until its process is known to be dead.
      if (report === undefined && (await matchMaker.driver.has(room.roomId))) throw new Refused("server-busy");
      if (report) return { ...report, room };
    }
    return undefined;
  }

  /** Creates a room on the process that has the fewest. */
  async open(name: string, setup: RoomSetup): Promise<Listing> {
    this.#requireReachable();
    const [accepting, listings] = await Promise.all([this.hosts.accepting(), this.listings()]);
    const opening = { processId: emptiest(accepting, [...listings, ...this.#openings]) };
    this.#openings.add(opening);
    return matchMaker.createRoom(name, { setup, ...opening }).finally(() => this.#openings.delete(opening));
  }

  /** Oldest first. */
  async listings(): Promise<Listing[]> {
    this.#requireReachable();
    const rooms: Listing[] = await matchMaker.query({});
    return rooms.filter((room) => this.hosts.statusOf(room.processId) !== "dead").sort(oldestFirst);
  }

  /** Nothing else changes which seat this player holds while the work runs. */
  async withPlayer<T>(playerId: string, work: () => Promise<T>): Promise<T> {
    this.#requireReachable();
    return this.locks.hold(`player:${playerId}`, work);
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
  #requireReachable(): void {
    if (!this.hosts.isReachable) throw new Refused("server-busy", "Matchmaking is away for a moment.");
  }

  async #find(typedId: string): Promise<Listing> {
    this.#requireReachable();
    const room = (await matchMaker.getRoomById(typedId)) ?? (await matchMaker.getRoomById(asInviteCode(typedId)));
    if (!room || this.hosts.statusOf(room.processId) === "dead") throw new Refused("room-not-found");
    return room;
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
      if (isSame) return reservationFrom(await this.call(held.room, "resume", id));
      if (isRunning) throw new Refused("already-playing");
    }
    await this.call(held.room, "vacate", id);
    return undefined;
  }

  /** A reservation that is never taken would otherwise split the next two players over two rooms. */
  async #awaitArrivals(name: string): Promise<void> {
    const rooms = (await this.listings()).filter((room) => room.name === name && room.metadata?.isUnsettled);
    const alive = rooms.filter((room) => this.hosts.statusOf(room.processId) === "alive");
    await Promise.all(alive.map((room) => this.call(room, "awaitArrivals")));
  }

  async #admitToAny(name: string, ticket: Ticket, mayCreate: boolean): Promise<Reservation> {
    for (const room of await this.listings()) {
      if (room.name !== name || room.private || room.locked || !room.metadata) continue;
      if (this.hosts.statusOf(room.processId) !== "alive") continue;
      const admission = await this.call(room, "admit", ticket);
      if (admission && "reservation" in admission) return admission.reservation;
    }
    if (!mayCreate) throw new Refused("room-not-found");
    return this.#admitToNew(name, {}, ticket);
  }

  async #admitToNew(name: string, setup: RoomSetup, ticket: Ticket): Promise<Reservation> {
    const attempt = async () => this.call(await this.open(name, setup), "admit", ticket);
    const admission = await attempt();
    // The chosen process may have begun to drain, or stopped answering, in that instant.
    const isLost = !admission || ("refusal" in admission && admission.refusal === "room-closed");
    return reservationFrom((isLost ? await attempt() : admission) ?? { refusal: "server-busy" });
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

function reservationFrom(admission: Admission | undefined): Reservation {
  if (admission && "reservation" in admission) return admission.reservation;
  throw new Refused(admission?.refusal ?? "room-not-found");
}
