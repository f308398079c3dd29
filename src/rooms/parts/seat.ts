import type { Client, Deferred } from "@colyseus/core";
import type { Ticket } from "../../matchmaking/listing.ts";
import { Budget } from "../../wire/budget.ts";
import type { Connection } from "../../wire/connection.ts";

/** How long a socket is taken to be on its way after its reservation. */
const ARRIVING_MS = 2500;
const COMMAND_BURST = 60;
const COMMANDS_PER_SECOND = 30;

/** A player's place in a room. It outlasts any one connection. */
export class Seat {
  /** The one session that may use the seat now. */
  sessionId = "";
  connection: Connection | undefined;
  /** The framework's offer to take a dropped session back by its token. */
  reconnection: Deferred<Client> | undefined;
  isConnected = false;
  /** Has been connected at least once. */
  hasArrived = false;
  /** What the game keeps of this player, loaded when their first socket opens. */
  character: unknown;
  reservedAtMs = -Infinity;
  /** When the seat is given up, unless its player has connected by then. */
  expiresAtMs = Infinity;
  /** Set once the player has left; resolves when what they leave behind is saved. */
  released: Promise<void> | undefined;
  readonly commands = new Budget(COMMAND_BURST, COMMANDS_PER_SECOND);

  constructor(readonly ticket: Ticket) {}

  get id(): string {
    return this.ticket.id;
  }

  get isArriving(): boolean {
    return !this.released && performance.now() - this.reservedAtMs < ARRIVING_MS;
  }

  get hasExpired(): boolean {
    return performance.now() > this.expiresAtMs;
  }

  send(type: string, payload: object): void {
    this.connection?.client.send(type, payload);
  }
}
