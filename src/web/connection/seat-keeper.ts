import { type Client, CloseCode, type Room, type SeatReservation } from "@colyseus/sdk";
import { CLOSE_CODES } from "../../protocol/refusals.ts";
import { isPassing, pause, refusalOf } from "./calls.ts";
import type { Identity } from "./identity.ts";
import { connected, hangUp } from "./link.ts";

const RETRY_MS = 1500;

const FINAL_CLOSES: Record<number, string> = {
  [CLOSE_CODES.replaced]: "replaced",
  [CLOSE_CODES.kicked]: "kicked",
  [CLOSE_CODES.expired]: "room-gone",
  [CloseCode.SERVER_SHUTDOWN]: "room-gone",
  [CloseCode.CONSENTED]: "room-gone",
};

export interface HeldSeat {
  roomId: string;
  phase: string;
  connected: boolean;
}

export interface SeatListener<R> {
  /** A new connection, before its first state. `from` is the room that it replaces, after a drop or a `seat`. */
  onSeated(room: R, from?: R): Promise<void>;
  /** The connection is lost, and the keeper is trying to get back. */
  onDropped(): void;
  /** There is no way back. The reason is `replaced`, `kicked`, `room-gone`, `no-seat` or another refusal. */
  onLost(room: R, reason: string): void;
}

/** Holds a player's one seat: it follows `seat` messages, and comes back after a drop for as long as the seat is held. */
export class SeatKeeper<R extends Room = Room> {
  room: R | undefined;
  /** Each change of plan starts a new one, and whatever an older one still hears is ignored. */
  #attempt = 0;
  #isDropped = false;
  /** Who took the seat. After a sign-out the identity is someone else, whose seat is not ours to touch. */
  #playerId: string | undefined;
  #wake = (): void => {};

  constructor(
    private readonly sdk: Client,
    private readonly identity: Identity,
    private readonly listener: SeatListener<R>,
  ) {}

  async heldSeat(): Promise<HeldSeat | null> {
    return (await this.identity.api<{ seat: HeldSeat | null }>("get", "/api/me/seat")).seat;
  }

  /** Connects to the seat that the player holds, wherever it is in use. */
  async rejoin(): Promise<Room> {
    return this.sdk.consumeSeatReservation(await this.identity.api<SeatReservation>("post", "/api/me/rejoin"));
  }

  /** Leaves any room and joins another. It rejects if refused, but a patient player waits out a restarting server. */
  async enter(join: () => Promise<Room>, { isPatient = false } = {}): Promise<void> {
    const leaving = this.leave();
    const attempt = this.#attempt;
    await leaving;
    this.#playerId = this.identity.playerId;
    await this.#persist(attempt, () => this.#arrive(attempt, this.identity.run(join)), isPatient);
  }

  /** Gives up the seat, or the attempt to get one. */
  async leave(): Promise<void> {
    const { room } = this;
    const wasDropped = this.#isDropped && this.#playerId === this.identity.playerId;
    this.#begin();
    if (wasDropped) await this.identity.api("delete", "/api/me/seat").catch(() => {});
    else if (room) await hangUp(room);
  }

  /** Cuts short the wait between two tries, when the network is likely to be back. */
  retryNow(): void {
    this.#wake();
  }

  #begin(): number {
    this.room = undefined;
    this.#isDropped = false;
    return ++this.#attempt;
  }

  async #persist(attempt: number, step: () => Promise<void>, isPatient: boolean): Promise<void> {
    while (attempt === this.#attempt) {
      try {
        return await step();
      } catch (error) {
        if (attempt !== this.#attempt) return;
        if (!isPatient || !isPassing(refusalOf(error))) throw error;
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
          void pause(RETRY_MS).then(resolve);
        });
      }
    }
  }

  async #arrive(attempt: number, joining: Promise<Room>, from?: R): Promise<void> {
    const room = (await connected(joining)) as R;
    if (attempt !== this.#attempt) return hangUp(room);
    this.room = room;
    this.#isDropped = false;
    room.onMessage("seat", (reservation: SeatReservation) => this.room === room && this.#follow(room, reservation));
    room.onLeave((code) => this.room === room && this.#onClosed(room, code));
    await this.listener.onSeated(room, from).catch((error) => {
      if (this.room === room) this.room = undefined;
      // Dropped and not left, so that the seat is still there for another try.
      room.connection.close();
      throw error;
    });
  }

  /** The server has reserved a seat in another room: a match from the queue, another lobby, or a rematch. */
  async #follow(from: R, reservation: SeatReservation): Promise<void> {
    const attempt = this.#begin();
    try {
      await this.#arrive(attempt, this.sdk.consumeSeatReservation(reservation), from);
      await hangUp(from);
    } catch {
      from.connection.close();
      if (attempt === this.#attempt) await this.#recover(from);
    }
  }

  #onClosed(room: R, code: number): void {
    const reason = FINAL_CLOSES[code];
    if (reason) this.#lose(room, reason);
    else void this.#recover(room);
  }

  async #recover(lost: R): Promise<void> {
    const attempt = this.#begin();
    this.#isDropped = true;
    this.listener.onDropped();
    // The token needs no database, and replaces a connection that the server still believes in.
    const reconnect = (): Promise<void> =>
      this.#arrive(attempt, this.sdk.reconnect(lost.reconnectionToken), lost).catch((error) =>
        refusalOf(error) === "no-seat" ? this.#askForSeat(attempt, lost) : Promise.reject(error),
      );
    await this.#persist(attempt, reconnect, true).catch((error) => this.#lose(lost, refusalOf(error)));
  }

  async #askForSeat(attempt: number, lost: R): Promise<void> {
    const seat = this.#playerId === this.identity.playerId && (await this.heldSeat());
    if (attempt !== this.#attempt) return;
    if (!seat) this.#lose(lost, "no-seat");
    else if (seat.connected) this.#lose(lost, "replaced");
    else await this.#arrive(attempt, this.rejoin(), lost);
  }

  #lose(room: R, reason: string): void {
    this.#begin();
    this.listener.onLost(room, reason);
  }
}
