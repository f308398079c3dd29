import type { Client, Room, SeatReservation } from "@colyseus/sdk";
import type { PartyState } from "../protocol/party-state.ts";
import { PARTY } from "../protocol/room-names.ts";
import type { Identity } from "./identity.ts";
import { hangUp } from "./link.ts";
import { SeatKeeper, type SeatListener } from "./seat-keeper.ts";

export type Party = Room<unknown, PartyState>;

/** Holds a player's place in a party as a seat is held, and passes on the seats that the party gets them. */
export class PartyKeeper extends SeatKeeper<Party> {
  protected override readonly kind = "party";

  constructor(
    sdk: Client,
    identity: Identity,
    private readonly seats: Pick<SeatKeeper, "take" | "heldSeat" | "resume" | "isIdle">,
    listener: SeatListener<Party>,
  ) {
    super(sdk, identity, {
      ...listener,
      async onSeated(party, from) {
        await listener.onSeated(party, from);
        if (from) takeMissedSeat(seats).catch(() => {});
      },
    });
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
async function takeMissedSeat(seats: Pick<SeatKeeper, "heldSeat" | "resume" | "isIdle">): Promise<void> {
  const seat = seats.isIdle ? await seats.heldSeat() : null;
  if (seat && !seat.connected && seat.phase !== "over") await seats.resume();
}
