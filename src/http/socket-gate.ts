import type { IncomingMessage } from "node:http";
import type { Express } from "express";
import proxyAddress from "proxy-addr";
import type { VerifyClientCallbackAsync } from "ws";
import { addressKey, type Limits } from "./limits.ts";
import { isAllowedOrigin } from "./origins.ts";

/** Holds WebSocket upgrades, which Express never sees, to the same origins and per-address limits. */
export function socketGate(
  app: Express,
  limits: Limits,
  allowedOrigins: string[] | undefined,
): VerifyClientCallbackAsync {
  const openSockets = new Map<string, number>();
  const count = (address: string, change: number): void => {
    const open = (openSockets.get(address) ?? 0) + change;
    if (open > 0) openSockets.set(address, open);
    else openSockets.delete(address);
  };

  return ({ req }: { req: IncomingMessage }, answer) => {
    if (!isAllowedOrigin(req, allowedOrigins)) return answer(false, 403);
    const address = addressKey(proxyAddress(req, app.get("trust proxy fn")));
    if ((openSockets.get(address) ?? 0) >= limits.socketsPerAddress) return answer(false, 429);
    count(address, 1);
    req.socket.once("close", () => count(address, -1));
    limits.address.socket.spend(address).then(
      () => answer(true),
      () => answer(false, 429),
    );
  };
}
