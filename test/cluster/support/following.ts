import { entered, type Guest, nextMessage, type TestRoom } from "../../support/players.ts";

/** Waits for the room's `seat`, and takes it. */
export async function followed({ client }: Guest, room: TestRoom): Promise<TestRoom> {
  const next = await entered(client.consumeSeatReservation(await nextMessage(room, "seat")));
  if (room.connection.isOpen) void room.leave();
  return next;
}
