import { type Client, ClientState, CloseCode, Room } from "@colyseus/core";
import type { Logger } from "pino";
import { PLACEMENT, type Placement } from "../matchmaking/directory.ts";
import { CLOSE_CODES, Refused } from "../protocol/refusals.ts";
import { RANKED } from "../protocol/room-names.ts";
import { cut, guardSending } from "../wire/connection.ts";
import { around, containThrows } from "../wire/containment.ts";
import { FrameGate } from "../wire/frame-gate.ts";
import { isSeated } from "./parts/seats.ts";
import type { Services } from "./services.ts";

type RoomClass = new () => Room;

/**
 * The class that is served for a room class, Duskhold's own or any other. Its rooms count against the process's
 * capacity, their sockets are bounded, and what they throw ends one room at most.
 */
export function hosted(Base: RoomClass, services: Services): RoomClass {
  const Hosted = class extends Base {
    /** Admission calls the base class's itself. With this one, Colyseus goes on to call the room's own `onAuth` too. */
    static onAuth = Room.onAuth;

    constructor() {
      super();
      const log = (): Logger => services.log.child({ roomId: this.roomId, game: this.roomName });
      if (isSeated(this)) {
        Object.assign(this, { services });
        // A room that fails to open has no match to end.
        containThrows(this, (err, where) =>
          where === "onCreate" ? log().error({ err }, "a room could not open") : this.fail(err, where),
        );
      } else {
        hostOrdinary(this, log);
      }
      countCapacity(this, services);
      guardSockets(this, services);
    }

    /** The monitor's "Disconnect client". Colyseus's own only drops the socket, and the client is back in a second. */
    async _forceClientDisconnect(sessionId: string): Promise<void> {
      removeClient(this, sessionId);
    }
  };
  return Object.defineProperty(Hosted, "name", { value: Base.name });
}

function removeClient(room: Room, sessionId: string): void {
  const seat = isSeated(room) && room.seats.all.find((held) => held.sessionId === sessionId);
  if (!seat) room.kickClient(sessionId, CLOSE_CODES.kicked);
  // A game has one queue, so to be kept out of it would be a ban.
  else if (room.roomName === RANKED) void room.seats.release(seat, CLOSE_CODES.kicked);
  else room.seats.kick(seat);
}

function hostOrdinary(room: Room, log: () => Logger): void {
  new FrameGate(room);
  // Whatever the room's own `onAuth` adds, `client.auth` still says who has signed in.
  around(room, "onAuth", async (proceed, client: Client, ...rest: unknown[]) => {
    const signedIn: unknown = client.auth;
    const own = await proceed(client, ...rest);
    if (!own) throw new Refused("not-admitted");
    const { id, name } = Object(signedIn);
    return signedIn ? { ...signedIn, ...Object(own), id, name } : own;
  });
  containThrows(room, (error, where, repeats) => {
    log().error({ err: error, where }, "a room's code threw");
    const isHandled = where === "tick" && room.onUncaughtException !== undefined;
    // Later, because a room cannot be closed while it is being created.
    if (repeats && !isHandled)
      setImmediate(
        () =>
          void Promise.resolve()
            .then(() => room.disconnect(CloseCode.WITH_ERROR))
            .catch(() => {}),
      );
  });
}

function countCapacity(room: Room, { capacity, board, games }: Services): void {
  let giveBack: (() => void) | undefined;
  around(room, "onCreate", (proceed, { [PLACEMENT]: placement, ...options }: { [PLACEMENT]?: Placement }) => {
    if (board.isInMaintenance && games.has(room.roomName) && !placement?.isRestored) throw new Refused("maintenance");
    giveBack = placement?.isRestored ? capacity.claim("room") : capacity.take("room", placement?.address);
    if (isSeated(room)) Object.assign(room, { openedBy: placement?.address });
    return proceed(options);
  });
  around(room, "onDispose", (proceed) => {
    giveBack?.();
    return proceed();
  });
}

/** A socket that never acknowledged its join would hold its place, and collect broadcasts, for ever. */
function guardSockets(room: Room, { meters, timeouts, board }: Services): void {
  for (const hook of ["onJoin", "onReconnect"]) {
    around(room, hook, async (proceed, client: Client, ...rest: unknown[]) => {
      // A reservation or a reconnection token may be older than the ban.
      board.requireNotBanned(client.auth?.id);
      guardSending(client, meters.sent);
      await proceed(client, ...rest);
      setTimeout(() => client.state === ClientState.JOINING && cut(client), timeouts.acknowledge * 1000).unref();
    });
  }
}
