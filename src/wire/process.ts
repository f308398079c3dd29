import { Encoder } from "@colyseus/schema";
import { WebSocket } from "ws";

/** Above the largest full state. Past this size, a client with a view is sent a damaged state and no error. */
const ENCODER_BUFFER_BYTES = 128 * 1024;

/** Call once, before any room exists. */
export function prepareProcess(): void {
  Encoder.BUFFER_SIZE = ENCODER_BUFFER_BYTES;
  // Reconnection reads the global WebSocket, which Node 20 lacks.
  Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });
}
