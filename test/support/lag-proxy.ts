import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { Random } from "../../src/engine/random.ts";

/** A loopback TCP proxy that adds delay and jitter, keeps order, and can stall. */
export async function lagProxy(serverUrl: string, roundTripMs: number, jitterMs = 0) {
  const random = new Random(1);
  const sockets = new Set<Socket>();
  let stalledUntil = 0;

  const relay = (from: Socket, to: Socket) => {
    let tail = Promise.resolve();
    const later = (deliver: () => void) => {
      const due = performance.now() + roundTripMs / 2 + random.int(-jitterMs, jitterMs);
      tail = tail.then(async () => {
        const wait = () => Math.max(due, stalledUntil) - performance.now();
        while (wait() > 0) await new Promise((resolve) => setTimeout(resolve, Math.min(wait(), 100)));
        deliver();
      });
    };
    sockets.add(from.setNoDelay());
    from.on("data", (chunk) => later(() => to.write(chunk)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => {});
  };

  const server = createServer((client) => {
    const upstream = connect(Number(new URL(serverUrl).port), "127.0.0.1");
    relay(client, upstream);
    relay(upstream, client);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Holds all traffic, both ways, then lets it through in one burst. */
    stall(ms: number) {
      stalledUntil = performance.now() + ms;
    },
    close() {
      stalledUntil = 0;
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
