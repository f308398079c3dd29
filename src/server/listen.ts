import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { Logger } from "pino";
import { PORT_PLACEHOLDER, type Settings } from "./settings.ts";

const ANY_HOST = new Set(["0.0.0.0", "::"]);

export interface Addresses {
  url: string;
  /** Goes into seat reservations. A process that runs alone needs none, since clients return by the way they came. */
  publicAddress: string | undefined;
}

export async function listen(http: Server, settings: Settings, log: Logger): Promise<Addresses> {
  const { host, redisUrl } = settings;
  try {
    await once(http.listen(settings.port, host), "listening");
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const words = code === "EADDRINUSE" ? "the port is already in use." : message;
    throw new Error(`Cannot listen on HOST ${host}, PORT ${settings.port}: ${words}`);
  }
  const { port } = http.address() as AddressInfo;
  const own = `${isIPv6(host) ? `[${host}]` : host}:${port}`;
  const given = settings.publicAddress?.replaceAll(PORT_PLACEHOLDER, String(port));
  if (redisUrl && !given && ANY_HOST.has(host)) log.warn(`clients will be sent to ${own}; set PUBLIC_ADDRESS`);
  return {
    url: `http://${ANY_HOST.has(host) ? `localhost:${port}` : own}`,
    publicAddress: given ?? (redisUrl && own),
  };
}
