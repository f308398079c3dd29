import { setTimeout as sleep } from "node:timers/promises";
import { type Client, CloseCode, generateId, matchMaker } from "@colyseus/core";
import type { PlayerState } from "../engine/state.ts";
import { TICKS_PER_SECOND } from "../engine/time.ts";
import type { Listing, RemoteRoom, RoomMetadata, SeatOffer, SeatReport, Ticket } from "../matchmaking/listing.ts";
import { CLOSE_CODES, type HttpRefusal, Refused } from "../protocol/refusals.ts";
import { Connection } from "../wire/connection.ts";
import { listingOf } from "../wire/workarounds.ts";
import { GuardedRoom } from "./guarded-room.ts";
import { Seat } from "./parts/seat.ts";

const ARRIVAL_POLL_MS = 10;
const PING_EVERY_SECONDS = 2;
const MAX_PING_MS = 9999;
/** Smaller changes are noise, and would wake a patch for every client. */
const PING_NOISE_MS = 5;

/** Seats that outlast connections: admission, drops, returns, and the listing that tells the door about them. */
export abstract class SeatedRoom<S extends object> extends GuardedRoom<S> implements RemoteRoom {
  /** The room closes itself, once no seat is held and nothing is left to save. */
  override autoDispose = false;
  protected readonly seats = new Map<string, Seat>();
  #ticks = 0;
  #emptySeconds = 0;
  #published = "";
  #isClosed = false;

  /** Why this player cannot have a seat, if so. */
  protected abstract refusalFor(ticket: Ticket): HttpRefusal | undefined;
  /** `isOpen`: whether `joinOrCreate` may send someone here. */
  protected abstract describe(): Omit<RoomMetadata, "seats"> & { isOpen: boolean };
  protected abstract step(): void;
  protected abstract playerOf(seat: Seat): PlayerState | undefined;
  /** The player's first socket has opened. A rejection turns them away. */
  protected async prepare(_seat: Seat): Promise<void> {}
  /** The player has connected, for the first time if `seat.hasArrived` is false. */
  protected abstract onConnected(seat: Seat, client: Client): void;
  protected onDropped(_seat: Seat): void {}
  /** A player who had arrived is gone for good. The seat stays listed until this resolves. */
  protected async onLeft(_seat: Seat): Promise<void> {}

  /** The process is going away, in this many seconds at the latest. */
  abstract drain(seconds: number): void;
  /** Saves what can be saved and closes now. */
  abstract abort(reason: string): Promise<void>;

  async admit(ticket: Ticket): Promise<SeatOffer> {
    if (this.seats.has(ticket.id)) return { refusal: "already-playing" };
    const refusal = this.#isClosed ? "room-closed" : this.refusalFor(ticket);
    if (refusal) return { refusal };
    const seat = new Seat(ticket);
    seat.expiresAtMs = performance.now() + this.services.timeouts.reservation * 1000;
    this.seats.set(seat.id, seat);
    return this.#reserve(seat);
  }

  async inquire(playerId: string): Promise<SeatReport | false> {
    await this.seats.get(playerId)?.released;
    const seat = this.seats.get(playerId);
    if (!seat) return false;
    return { isPresent: seat.isConnected || seat.isArriving, phase: this.describe().phase };
  }

  /** A new reservation for the same seat. Any older connection is closed. */
  async resume(playerId: string): Promise<SeatOffer> {
    const seat = this.seats.get(playerId);
    if (!seat || seat.released || this.#isClosed) return { refusal: "no-seat" };
    const older = this.#endSession(seat);
    this.#markDropped(seat);
    if (older) this.kickClient(older.sessionId, CLOSE_CODES.replaced);
    return this.#reserve(seat);
  }

  async vacate(playerId: string): Promise<void> {
    const seat = this.seats.get(playerId);
    if (seat) await this.release(seat, CLOSE_CODES.replaced);
  }

  /** Waits for the players who are on their way, and frees the seats of those who turn out not to be. */
  async awaitArrivals(): Promise<void> {
    const expected = [...this.seats.values()].filter((seat) => !seat.hasArrived);
    while (expected.some((seat) => seat.isArriving)) await sleep(ARRIVAL_POLL_MS);
    const absent = expected.filter((seat) => !seat.hasArrived && !seat.connection);
    await Promise.all(absent.map((seat) => this.release(seat)));
    await this.publish();
  }

  /** Moves a player to another room with a `seat` message, and tells whether that worked. */
  forward(playerId: string, to: Listing): Promise<boolean> {
    const { directory } = this.services;
    return directory.withPlayer(playerId, async () => {
      const seat = this.seats.get(playerId);
      if (!seat?.isConnected) return false;
      const admission = await directory.call(to, "admit", { ...seat.ticket, invited: true });
      if (!admission || "refusal" in admission) return false;
      seat.send("seat", admission.reservation);
      await this.release(seat);
      return true;
    });
  }

  /** Capacity is judged by seats. The framework would also count a held seat against its own player's return. */
  override hasReachedMaxClients(): boolean {
    return this.#isClosed;
  }

  /** The monitor's button. The framework would report it as every player leaving, which is a loss. */
  override disconnect(code?: number): Promise<unknown> {
    return this.#isClosed ? super.disconnect(code) : this.abort("server-stopped");
  }

  override async onJoin(client: Client): Promise<void> {
    const seat = this.seatOf(client);
    if (seat && !seat.hasArrived) await this.prepare(seat);
    this.#attach(client);
  }

  override onReconnect(client: Client): void {
    this.#attach(client);
  }

  override onDrop(client: Client): void {
    client.view?.dispose();
    const seat = this.seatOf(client);
    if (!seat?.hasArrived || this.#isClosed) return;
    this.#markDropped(seat);
    // The seat's own deadline ends the offer. It is rejected from the start for a client that never acknowledged.
    seat.reconnection = this.allowReconnection(client, "manual");
    seat.reconnection.catch(() => {});
  }

  override async onLeave(client: Client, code?: number): Promise<void> {
    client.view?.dispose();
    const seat = this.seatOf(client);
    if (!seat || this.#isClosed) return;
    if (code !== CloseCode.CONSENTED && seat.hasArrived) this.#markDropped(seat);
    else await this.release(seat);
  }

  protected seatOf(client: Client): Seat | undefined {
    const seat = this.seats.get(client.auth?.id);
    return seat?.sessionId === client.sessionId ? seat : undefined;
  }

  protected override onAcknowledge(client: Client): void {
    const seat = this.seatOf(client);
    if (!seat) return;
    seat.isConnected = true;
    seat.reservedAtMs = -Infinity;
    seat.expiresAtMs = Infinity;
    this.onConnected(seat, client);
    seat.hasArrived = true;
    seat.connection?.measurePing();
    void this.publish();
  }

  /** Frees a seat for good. Without a close code its socket stays open, for a client that is being handed on. */
  protected release(seat: Seat, closeCode?: number): Promise<void> {
    seat.released ??= (async () => {
      const client = this.#endSession(seat);
      seat.isConnected = false;
      if (client && closeCode) this.kickClient(client.sessionId, closeCode);
      if (seat.hasArrived) await this.onLeft(seat).catch((error) => this.fail(error, "leave"));
      this.seats.delete(seat.id);
      void this.publish();
    })();
    return seat.released;
  }

  /** Writes the listing if it has changed. */
  protected async publish(): Promise<void> {
    const { isOpen, ...description } = this.describe();
    const update = { locked: !isOpen, metadata: { ...description, seats: [...this.seats.keys()] } };
    const text = JSON.stringify(update);
    if (text === this.#published || this.#isClosed) return;
    this.#published = text;
    await this.setMatchmaking(update);
  }

  protected close(code: number = CloseCode.CONSENTED): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    void this.disconnect(code);
  }

  /** Whether an empty room has nothing left to do. */
  protected get isFinished(): boolean {
    return true;
  }

  protected override tick(): void {
    if (this.#isClosed) return;
    if (++this.#ticks % TICKS_PER_SECOND === 0) this.#everySecond(this.#ticks / TICKS_PER_SECOND);
    this.step();
  }

  #everySecond(second: number): void {
    const now = performance.now();
    const { timeouts } = this.services;
    for (const seat of this.seats.values()) {
      const { connection } = seat;
      if (seat.hasExpired) void this.release(seat, CLOSE_CODES.expired);
      else if (seat.isConnected && second % PING_EVERY_SECONDS === 0) connection?.measurePing();
      else if (!seat.isConnected && connection && now - connection.openedAtMs > timeouts.acknowledge * 1000)
        connection.cut();
    }
    this.#closeSeatlessSockets(now);
    // A new room waits for its first seat, and a player who was handed on gets time to leave by themselves.
    const isExpected = this.#published === "" || this.clients.length > 0;
    this.#emptySeconds = this.seats.size === 0 ? this.#emptySeconds + 1 : 0;
    if (this.#emptySeconds > (isExpected ? timeouts.reservation : 0) && this.isFinished) this.close();
  }

  #closeSeatlessSockets(now: number): void {
    for (const client of [...this.clients]) {
      if (this.seatOf(client)) continue;
      client.userData ??= { seatlessSinceMs: now };
      if (now - client.userData.seatlessSinceMs > this.services.timeouts.reservation * 1000)
        this.kickClient(client.sessionId);
    }
  }

  async #reserve(seat: Seat): Promise<SeatOffer> {
    seat.sessionId = generateId();
    seat.reservedAtMs = performance.now();
    const auth = { id: seat.id, sessionId: seat.sessionId };
    const [reservation] = await Promise.all([matchMaker.reserveSeatFor(listingOf(this), {}, auth), this.publish()]);
    return { reservation };
  }

  #attach(client: Client): void {
    const seat = this.seatOf(client);
    if (!seat) throw new Refused("no-seat");
    seat.reconnection = undefined;
    seat.connection = new Connection(client, this.services.meters, (ms) => this.#showPing(seat, ms));
  }

  #showPing(seat: Seat, ms: number): void {
    const player = this.playerOf(seat);
    if (!player || (player.ping > 0 && Math.abs(player.ping - ms) < PING_NOISE_MS)) return;
    player.ping = Math.min(ms, MAX_PING_MS);
  }

  #markDropped(seat: Seat): void {
    seat.connection = undefined;
    if (!seat.isConnected) return;
    seat.isConnected = false;
    seat.expiresAtMs = performance.now() + this.services.timeouts.reconnect * 1000;
    Object.assign(this.playerOf(seat) ?? {}, { connected: false });
    this.onDropped(seat);
    void this.publish();
  }

  /** Cuts the seat's tie to its session, so that whatever the framework then reports of that session is ignored. */
  #endSession(seat: Seat): Client | undefined {
    const client = seat.connection?.client;
    seat.sessionId = "";
    seat.connection = undefined;
    // For a client that never acknowledged, the framework returns a plain promise that is already rejected.
    seat.reconnection?.reject?.(false);
    seat.reconnection = undefined;
    return client;
  }
}
