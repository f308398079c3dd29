import type { Room } from "@colyseus/core";
import { CLOSE_CODES } from "../protocol/refusals.ts";
import { GameRoom } from "../rooms/game-room.ts";
import { isSeated } from "../rooms/parts/seats.ts";
import { PartyRoom } from "../rooms/party-room.ts";
import type { Services } from "../rooms/services.ts";
import { blockedIdsOf } from "../storage/moderation/blocks.ts";
import type { OrderRow } from "../storage/moderation/entities.ts";
import { isInForce } from "../storage/moderation/orders.ts";

/** Carries out the board's orders in the rooms of this process. */
export class Enforcer {
  /** Players whose blocks have changed, and are yet to be read. */
  readonly #staleIds = new Set<string>();

  constructor(
    private readonly rooms: { all: Room[] },
    private readonly services: Pick<Services, "board" | "database">,
  ) {}

  /** Bans and maintenance are checked each time, since a seat or a room may have been on its way when they came. */
  async enforce(changed: OrderRow[]): Promise<void> {
    const announced = changed.filter((order) => order.kind === "announcement" && isInForce(order));
    for (const room of this.rooms.all) {
      this.#removeBanned(room);
      for (const { id, text } of announced) room.broadcast("announcement", { id, text });
      if (this.services.board.isInMaintenance && room instanceof GameRoom && room.match.stage === "lobby")
        void room.abort("server-stopped");
    }
    for (const { kind, playerId } of changed) if (kind === "blocks") this.#staleIds.add(playerId);
    for (const playerId of this.#staleIds) await this.#refreshBlocks(playerId);
  }

  #removeBanned(room: Room): void {
    const isBanned = (playerId: string) => this.services.board.inForce("ban", playerId);
    if (isSeated(room)) {
      for (const seat of room.seats.all) if (isBanned(seat.id)) void room.seats.release(seat, CLOSE_CODES.banned);
    } else {
      for (const { sessionId } of room.clients.filter(({ auth }) => isBanned(auth?.id)))
        room.kickClient(sessionId, CLOSE_CODES.banned);
    }
  }

  async #refreshBlocks(playerId: string): Promise<void> {
    const rooms = this.rooms.all.filter(isSeated).filter(({ seats }) => seats.get(playerId));
    const blockedIds =
      rooms.length > 0 ? await this.services.database.run((manager) => blockedIdsOf(manager, playerId)) : [];
    this.#staleIds.delete(playerId);
    for (const room of rooms) {
      const seat = room.seats.get(playerId);
      if (!seat) continue;
      seat.ticket.blockedIds = blockedIds;
      if (!(room instanceof PartyRoom)) continue;
      // A host keeps the party. Anyone else leaves it, or a block would be a way to remove a member.
      const blocked = room.seats.all.filter(({ id }) => blockedIds.includes(id));
      const leavers = room.state.hostId === playerId || blocked.length === 0 ? blocked : [seat];
      for (const leaver of leavers) void room.seats.release(leaver, CLOSE_CODES.kicked);
    }
  }
}
