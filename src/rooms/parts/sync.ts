import { type Client, RoomPlugin } from "@colyseus/core";
import { StateSerializer } from "../../wire/state/serializer.ts";
import { View } from "../../wire/state/view.ts";
import { hasViewFields } from "../../wire/views.ts";
import type { MatchRoom } from "./match-room.ts";

/** Gets the match's state to its clients: the whole of it when they connect, and then a patch after each tick. */
export class Sync extends RoomPlugin<MatchRoom> {
  serializer!: StateSerializer;

  /** Call once the room has its match. */
  start(): void {
    const { room } = this;
    room.state = room.match.state;
    this.serializer = new StateSerializer(room, room.match.game.Player, (faults) =>
      room.fail(new Error(`The state cannot be sent: ${faults.join("; ")}`), "state"),
    );
    room.setSerializer(this.serializer);
  }

  patch(): void {
    this.room.broadcastPatch();
  }

  /** Call just before the client is sent the full state. */
  connect(playerId: string, client: Client): void {
    const { match } = this.room;
    // The others get what has changed first, so that this client's full state and next patch do not overlap.
    this.patch();
    // A client with a view is encoded for on its own, which a game without secrets need not pay for.
    if (!match.game.view && !hasViewFields(match.game.Player)) return;
    const view = new View(match.player(playerId));
    this.serializer.setView(client, view);
    match.connectView(playerId, view);
  }

  disconnect(playerId: string): void {
    this.room.match.connectView(playerId, undefined);
  }
}
