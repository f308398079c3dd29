import { type Client, CloseCode, type Room, type SeatReservation } from "@colyseus/sdk";
import { CLOSE_CODES } from "../protocol/refusals.ts";
import { isPassing, pause, refusalOf } from "./calls.ts";
import type { Identity } from "./identity.ts";
import { connected, hangUp } from "./link.ts";

const RETRY_MS = 1000;
/** A seat counts as connected for this long after it was reserved, though nobody may be coming. */
export const ARRIVAL_MS = 3000;
/** A party frees its members' finished seats a moment before it sends them their next. */
const NEXT_SEAT_MS = 1500;

const FINAL_CLOSES: Record<number, string> = {
  [CLOSE_CODES.replaced]: "replaced",
  [CLOSE_CODES.kicked]: "kicked",
  [CLOSE_CODES.banned]: "banned",
  [CLOSE_CODES.expired]: "room-gone",
  [CloseCode.SERVER_SHUTDOWN]: "room-gone",
  [CloseCode.CONSENTED]: "room-gone",
};

export interface HeldSeat {
  roomId: string;
  /** A place in a party has no game and no phase. */
  game?: string;
  phase?: string;
  connected: boolean;
}

export interface SeatListener<R> {
  /** A new connection, before its first state. `from` is the room that it replaces, after a drop or a `seat`. */
  onSeated(room: R, from?: R): Promise<void>;
  /** The connection is lost, and the keeper is trying to get back. */
  onDropped(): void;
  /** A try has failed, and another follows: `unreachable`, or `server-busy` while the room is brought back. */
  onRetry?(refusal: string): void;
  /** There is no way back. The reason is `replaced`, `kicked`, `room-gone`, `no-seat` or another refusal. */
  onLost(room: R | undefined, reason: string): void;
}

/** Holds a player's one seat: it follows `seat` messages, and comes back after a drop for as long as the seat is held. */
export class SeatKeeper<R extends Room = Room> {
  room: R | undefined;
  /** Sent with each join that the keeper makes by itself. */
  joinOptions: { schema?: string } = {};
  /** Its name in the API, under `/api/me`. */
  protected readonly kind: "seat" | "party" = "seat";
  /** Each change of plan starts a new one, and whatever an older one still hears is ignored. */
  #attempt = 0;
  #isDropped = false;
  #steps = 0;
  /** Who took the seat. After a sign-out the identity is someone else, whose seat is not ours to touch. */
  #playerId: string | undefined;
  #wake = (): void => {};

  constructor(
    protected readonly sdk: Client,
    private readonly identity: Identity,
    private readonly listener: SeatListener<R>,
  ) {}

  /** Whether it has no room, and is not on its way into one. */
  get isIdle(): boolean {
    return !this.room && this.#steps === 0;
  }

  async heldSeat(): Promise<HeldSeat | null> {
    const answer = await this.identity.api<Record<string, HeldSeat | null>>("get", `/api/me/${this.kind}`);
    return answer[this.kind] ?? null;
  }

  /** As `heldSeat`, but it waits for a server or a room that is on its way back. */
  async awaitHeldSeat(onRefused?: (code: string) => void): Promise<HeldSeat | null> {
    for (;;) {
      try {
        return await this.heldSeat();
      } catch (error) {
        if (!isPassing(refusalOf(error))) throw error;
        onRefused?.(refusalOf(error));
        await pause(RETRY_MS);
      }
    }
  }

  /** Connects to the seat that the player holds, wherever it is in use. */
  async rejoin(): Promise<Room> {
    const reservation = await this.identity.api<SeatReservation>("post", "/api/me/rejoin", this.joinOptions);
    return this.sdk.consumeSeatReservation(reservation);
  }

  /** Takes over the seat that the player holds, if they hold one, as after a reload. It waits for a server that is away. */
  async resume(): Promise<void> {
    if (!this.isIdle) return;
    const attempt = this.#begin();
    const step = async (): Promise<void> => {
      const seat = await this.heldSeat();
      if (!seat || attempt !== this.#attempt) return;
      this.#playerId = this.identity.playerId;
      await this.#arrive(attempt, this.rejoin());
    };
    await this.#persist(attempt, step, true).catch((error) => refusalOf(error) === "no-seat" || Promise.reject(error));
  }

  /** Takes a seat that the server has reserved: a match from the queue or the party, a rematch, or the same room on another process. */
  async take(reservation: SeatReservation): Promise<void> {
    const from = this.room;
    if (!from) this.#playerId = this.identity.playerId;
    const attempt = this.#begin();
    try {
      await this.#persist(attempt, () => this.#arrive(attempt, this.sdk.consumeSeatReservation(reservation), from));
      if (from) await hangUp(from);
    } catch {
      from?.connection.close();
      if (attempt === this.#attempt) await this.comeBack(from);
    }
  }

  /** Leaves any room and joins another. It rejects if refused, but a patient player waits out a restarting server. */
  async enter(join: () => Promise<Room>, { isPatient = false } = {}): Promise<void> {
    const leaving = this.leave();
    const attempt = this.#attempt;
    const step = async (): Promise<void> => {
      await leaving;
      if (attempt !== this.#attempt) return;
      const joining = this.identity.run(() => {
        this.#playerId = this.identity.playerId;
        return join();
      });
      await this.#arrive(attempt, joining);
    };
    await this.#persist(attempt, step, isPatient);
  }

  /** Gives up the seat, or the attempt to get one. */
  async leave(): Promise<void> {
    const { room } = this;
    const wasDropped = this.#isDropped && this.#playerId === this.identity.playerId;
    this.#begin();
    if (wasDropped) await this.identity.api("delete", `/api/me/${this.kind}`).catch(() => {});
    else if (room) await hangUp(room);
  }

  /** Closes the connection, and leaves the seat held as after a drop. */
  letGo(): void {
    const { room } = this;
    this.#begin();
    room?.connection.close();
  }

  /** Cuts short the wait between two tries, when the network is likely to be back. */
  retryNow(): void {
    this.#wake();
  }

  /** For a seat that is known to be this client's own, even if it still counts as connected. */
  protected comeBack(from: R | undefined): Promise<void> {
    return this.#recover(from, (attempt) => this.#arrive(attempt, this.rejoin(), from));
  }

  protected onSeat(reservation: SeatReservation): void {
    void this.take(reservation);
  }

  #begin(): number {
    this.#wake();
    this.room = undefined;
    this.#isDropped = false;
    return ++this.#attempt;
  }

  async #persist(attempt: number, step: () => Promise<void>, isPatient = false): Promise<void> {
    this.#steps++;
    try {
      while (attempt === this.#attempt) {
        try {
          return await step();
        } catch (error) {
          if (attempt !== this.#attempt) return;
          if (!isPatient || !isPassing(refusalOf(error))) throw error;
          this.listener.onRetry?.(refusalOf(error));
          await this.#rest();
        }
      }
    } finally {
      this.#steps--;
    }
  }

  #rest(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, RETRY_MS);
      this.#wake = () => resolve(clearTimeout(timer));
    });
  }

  async #arrive(attempt: number, joining: Promise<Room>, from?: R): Promise<void> {
    const room = (await connected(joining)) as R;
    if (attempt !== this.#attempt) return hangUp(room);
    this.room = room;
    this.#isDropped = false;
    room.onMessage("seat", (reservation: SeatReservation) => this.room === room && this.onSeat(reservation));
    room.onLeave((code) => this.room === room && this.#onClosed(room, code));
    await this.listener.onSeated(room, from).catch((error) => {
      if (this.room === room) this.room = undefined;
      // Dropped and not left, so that the seat is still there for another try.
      room.connection.close();
      throw error;
    });
  }

  async #onClosed(room: R, code: number): Promise<void> {
    const reason = FINAL_CLOSES[code];
    if (!reason) return this.#recover(room, this.#wayBack(room));
    if (reason === "replaced" && (room.state as { phase?: string }).phase === "over") await pause(NEXT_SEAT_MS);
    if (this.room === room) this.#lose(room, reason);
  }

  async #recover(lost: R | undefined, step: (attempt: number) => Promise<void>): Promise<void> {
    const attempt = this.#begin();
    this.#isDropped = true;
    this.listener.onDropped();
    await this.#persist(attempt, () => step(attempt), true).catch((error) => this.#lose(lost, refusalOf(error)));
  }

  #wayBack(lost: R): (attempt: number) => Promise<void> {
    let isServerBusy = false;
    return async (attempt) => {
      try {
        // A room can take minutes to come back, and joins have a lower rate limit than this question.
        if (isServerBusy) await this.heldSeat();
        // The token needs no database, and replaces a connection that the server still believes in.
        await this.#arrive(attempt, this.sdk.reconnect(lost.reconnectionToken), lost).catch((error) =>
          refusalOf(error) === "no-seat" ? this.#askForSeat(attempt, lost) : Promise.reject(error),
        );
      } catch (error) {
        isServerBusy = refusalOf(error) === "server-busy";
        throw error;
      }
    };
  }

  async #askForSeat(attempt: number, lost: R, isSure = false): Promise<void> {
    const seat = this.#playerId === this.identity.playerId && (await this.heldSeat());
    if (attempt !== this.#attempt) return;
    if (!seat) this.#lose(lost, "no-seat");
    else if (!seat.connected) await this.#arrive(attempt, this.rejoin(), lost);
    else if (isSure) this.#lose(lost, "replaced");
    else await pause(ARRIVAL_MS).then(() => this.#askForSeat(attempt, lost, true));
  }

  #lose(room: R | undefined, reason: string): void {
    this.#begin();
    this.listener.onLost(room, reason);
  }
}
