import { Encoder } from "@colyseus/schema";
import { WebSocket } from "ws";
import { dropUndefinedFromMessages } from "./messages.ts";

/** For rooms that are not games. Past this size, Colyseus sends a client with a view a damaged state and no error. */
const ENCODER_BUFFER_BYTES = 128 * 1024;

/** Call once, before any room exists. */
export function prepareProcess(): void {
  Encoder.BUFFER_SIZE = ENCODER_BUFFER_BYTES;
  dropUndefinedFromMessages();
  // Reconnection reads the global WebSocket, which Node 20 lacks.
  Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });
}
