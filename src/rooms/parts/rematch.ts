import { RoomPlugin } from "@colyseus/core";
import type { Reply } from "../../engine/game.ts";
import { secondsToTicks } from "../../engine/time.ts";
import type { RoomSetup } from "../../matchmaking/listing.ts";
import type { RoomRefusal } from "../../protocol/refusals.ts";
import { ROOM_COMMANDS } from "../../protocol/room-commands.ts";
import { listingOf } from "../../wire/internals.ts";
import { seatCommand } from "./commands.ts";
import type { MatchRoom } from "./match-room.ts";
import type { Seat } from "./seat.ts";

/** A rematch is a new room, so no state has to be reset and no room lives for ever. It is never rated. */
export class Rematch extends RoomPlugin<MatchRoom> {
  protected override messages = { rematch: seatCommand(ROOM_COMMANDS.rematch, (seat) => this.#ask(seat)) };
  #askedTicks = 0;
  #isMoving = false;

  /** Call on each tick once the match is over. */
  tick(): void {
    const { match, seats, bots, services } = this.room;
    const { inviteOnly, mapId } = match.state;
    const here = seats.all.filter((seat) => seat.isConnected);
    const willing = here.filter((seat) => match.player(seat.id)?.wantsRematch);
    this.#askedTicks = willing.length > 0 ? this.#askedTicks + 1 : 0;
    if (willing.length === 0 || this.#isMoving) return;
    const setup = { map: mapId || undefined, bots: Object.values(bots.levels) };
    if (willing.length === here.length && this.#isEnough(here.length)) {
      // Strangers must not take the seats of a room that has to be full.
      void this.#move(willing, { ...setup, private: inviteOnly || match.traits.needsFullRoom });
    } else if (!inviteOnly && this.#askedTicks > secondsToTicks(services.timeouts.rematch)) {
      void this.#move(willing, { ...setup, isMatchmade: true });
    }
  }

  #isEnough(people: number): boolean {
    const { match, bots } = this.room;
    return !match.traits.needsFullRoom || people + Object.keys(bots.levels).length === match.game.seats;
  }

  async #ask(seat: Seat): Promise<Reply<RoomRefusal>> {
    const { match, seats, services } = this.room;
    if (!match.player(seat.id) || match.stage !== "over") return "not-over";
    if (!this.#isEnough(seats.size)) return "opponent-left";
    await services.admission.requireAdmitted(seat.ticket, match.game);
    match.apply({ type: "rematch", playerId: seat.id, isWanted: true });
    return {};
  }

  async #move(willing: Seat[], setup: RoomSetup): Promise<void> {
    const { match, services, log } = this.room;
    const travellers = willing.map(({ id }) => ({ playerId: id, from: listingOf(this.room) }));
    this.#isMoving = true;
    try {
      await services.seating.move(travellers, (tickets) =>
        services.seating.admitToNew(
          match.game.name,
          setup,
          tickets.map((ticket) => ({ ...ticket, wait: undefined })),
        ),
      );
    } catch (error) {
      log.warn({ cause: String(error) }, "no room for a rematch");
    }
    for (const { id } of willing) match.apply({ type: "rematch", playerId: id, isWanted: false });
    this.#isMoving = false;
  }
}
