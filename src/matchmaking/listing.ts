import type { IRoomCache, matchMaker } from "@colyseus/core";
import type { BotLevel } from "../engine/game.ts";
import type { Phase } from "../engine/state.ts";
import type { HttpRefusal } from "../protocol/refusals.ts";

/** What a room publishes through the matchmaking driver. Seats live here, so they vanish with a dead process's rooms. */
export interface RoomMetadata {
  phase: Phase;
  /** The ids of the players who hold a seat. */
  seats: string[];
  /** Bots included. */
  players: number;
  mapId: string;
  /** A public duel in which a seat is reserved and not yet taken. */
  isUnsettled?: boolean;
  isRatedLobby?: boolean;
  /** In a ranked match whose other player never came: the one who is still there. */
  stranded?: Pick<Ticket, "id" | "rating" | "queuedAt">;
}

export type Listing = IRoomCache<RoomMetadata>;

/** How a room is made. It is built by the server; a client's options never reach a room as they were sent. */
export interface RoomSetup {
  inviteOnly?: boolean;
  rated?: boolean;
  mapId?: string;
  bots?: BotLevel[];
}

/** A verified player who asks for a seat. */
export interface Ticket {
  id: string;
  name: string;
  rating: number;
  /** Already checked against the game's `joinOptions`. */
  options?: object;
  /** When the player joined the ranked queue, in epoch milliseconds. */
  queuedAt?: number;
  /** Whose chat the player has muted. It goes along to a rematch. */
  mutedIds?: string[];
  /** Set when the server itself moves the player, which is the only way into a ranked match. */
  invited?: boolean;
}

export type Reservation = matchMaker.ISeatReservation;

export type SeatOffer = { reservation: Reservation } | { refusal: HttpRefusal };

export interface SeatReport {
  /** Connected, or so recently admitted that the socket is still on its way. */
  isPresent: boolean;
  phase: Phase;
}

/** The methods of a room that the directory calls, from any process. */
export interface RemoteRoom {
  admit(ticket: Ticket): Promise<SeatOffer>;
  inquire(playerId: string): Promise<SeatReport | false>;
  resume(playerId: string): Promise<SeatOffer>;
  vacate(playerId: string): Promise<void>;
  awaitArrivals(): Promise<void>;
  forward(playerId: string, to: Listing): Promise<boolean>;
}
