import type { Server as HttpServer, IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { Duplex } from "node:stream";

/**
 * Adds this much to the round trip of every WebSocket, half each way. It delays the bytes, so the frame gate and the
 * pings see a slow network. Colyseus's `simulateLatency` delays messages, behind both.
 */
export function delaySockets(http: HttpServer, roundTripMs: number): void {
  const listeners = http.listeners("upgrade");
  http.removeAllListeners("upgrade").on("upgrade", (request: IncomingMessage, socket: Socket, head: Buffer) => {
    const slow = delayed(socket, roundTripMs / 2);
    for (const listener of listeners) listener.call(http, request, slow, head);
  });
}

function delayed(socket: Socket, delayMs: number): Duplex {
  // Timers of one length fire in the order in which they were set.
  const later = (deliver: () => void): void => void setTimeout(deliver, delayMs);
  const slow = new Duplex({
    read() {},
    write(chunk, _encoding, done) {
      const copy = Buffer.from(chunk);
      later(() => socket.writable && socket.write(copy));
      done();
    },
    final(done) {
      later(() => socket.end());
      done();
    },
    destroy(error, done) {
      later(() => socket.destroy());
      done(error);
    },
  });
  socket
    .setNoDelay()
    .on("data", (chunk) => later(() => slow.push(chunk)))
    .on("end", () => later(() => slow.push(null)))
    .on("close", () => later(() => slow.destroy()))
    .on("error", () => socket.destroy());
  return slow;
}
