import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";

async function isFree(port: number): Promise<boolean> {
  const server = createServer().listen(port, "127.0.0.1");
  return once(server, "listening").then(
    () => once(server.close(), "close").then(() => true),
    () => false,
  );
}

let nextPort = randomInt(20_000, 30_000);

/**
 * The first of `count` free loopback ports in a row. They lie below the range that the system gives to outgoing
 * connections, so a port is still free when its server comes back after a fault.
 */
export async function freePorts(count = 1): Promise<number> {
  for (let found = 0; ; ) {
    const port = nextPort++;
    found = (await isFree(port)) ? found + 1 : 0;
    if (found === count) return port - count + 1;
  }
}
