import type { Room } from "@colyseus/sdk";
import { within } from "./calls.ts";
import { watchForSilence } from "./watchdog.ts";

const JOIN_TIMEOUT_MS = 30_000;
const GOODBYE_MS = 2000;

/** Gives up on a socket that neither opens nor fails, and closes it if it opens after all. */
export async function connected(joining: Promise<Room>): Promise<Room> {
  const room = await within(JOIN_TIMEOUT_MS, joining);
  if (!room) {
    joining.then(hangUp, () => {});
    throw new Error("The room did not answer.");
  }
  // The SDK's own retries cannot be cancelled, and know nothing of a seat that has moved to another tab.
  room.reconnection.enabled = false;
  // Messages for a screen that is not mounted yet would be logged as mistakes.
  room.onMessage("*", () => {});
  watchForSilence(room);
  return room;
}

/** Resolves with the first state, or when the room closes without one. */
export function firstState(room: Room): Promise<unknown> {
  return new Promise((resolve) => {
    room.onStateChange(resolve);
    room.onLeave(resolve);
  });
}

/** Frees the seat, and resolves when the server has agreed or is slow to. */
export async function hangUp(room: Room): Promise<void> {
  if (room.connection.isOpen) await within(GOODBYE_MS, room.leave());
}
