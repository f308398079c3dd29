import type { Client, Room, SeatReservation } from "@colyseus/sdk";
import type { PartyState } from "../protocol/party-state.ts";
import { PARTY } from "../protocol/room-names.ts";
import { pause } from "./calls.ts";
import type { Identity } from "./identity.ts";
import { hangUp } from "./link.ts";
import { ARRIVAL_MS, SeatKeeper, type SeatListener } from "./seat-keeper.ts";

export type Party = Room<unknown, PartyState>;

type Seats = Pick<SeatKeeper, "take" | "heldSeat" | "resume" | "isIdle">;

/** Holds a player's place in a party as a seat is held, and passes on the seats that the party gets them. */
export class PartyKeeper extends SeatKeeper<Party> {
  protected override readonly kind = "party";

  constructor(
    sdk: Client,
    identity: Identity,
    private readonly seats: Seats,
    listener: SeatListener<Party>,
  ) {
    super(sdk, identity, {
      ...listener,
      async onSeated(party, from) {
        await listener.onSeated(party, from);
        takeMissedSeat(seats).catch(() => {});
      },
    });
  }

  /** The server takes the player out of one party once the next has let them in, so a bad code loses nothing. */
  override async enter(join: () => Promise<Room>): Promise<void> {
    const hadParty = !this.isIdle;
    const from = this.room;
    this.letGo();
    try {
      await super.enter(join);
    } catch (error) {
      if (hadParty) void this.comeBack(from);
      throw error;
    }
  }

  /** A game's invite code looks like a party's, and must not be followed here. */
  async join(code: string): Promise<Room> {
    const room = await this.sdk.joinById(encodeURIComponent(code), this.joinOptions);
    if (room.name === PARTY) return room;
    await hangUp(room);
    throw new Error("room-not-found: There is no such party.");
  }

  override async rejoin(): Promise<Room> {
    const held = await this.heldSeat();
    if (!held) throw new Error("no-seat: You are in no party.");
    return this.join(held.roomId);
  }

  /** A seat in a party is this same party, which has moved to another process. */
  protected override onSeat(reservation: SeatReservation): void {
    void (reservation.name === PARTY ? this : this.seats).take(reservation);
  }
}

/** The party may have sent a seat down a connection that was already dead. */
async function takeMissedSeat(seats: Seats, hasWaited = false): Promise<void> {
  const seat = seats.isIdle ? await seats.heldSeat() : null;
  if (!seat || seat.phase === "over" || !seats.isIdle) return;
  if (!seat.connected) await seats.resume();
  else if (!hasWaited) await pause(ARRIVAL_MS).then(() => takeMissedSeat(seats, true));
}
