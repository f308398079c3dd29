import type { Server as HttpServer, IncomingMessage } from "node:http";
import { playground } from "@colyseus/playground";
import express from "express";
import ipaddr from "ipaddr.js";

export const PLAYGROUND_PATH = "/playground/";
const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/i;

/** Puts Colyseus's playground before the server's own routes. Each of its joins without a token is a new player's. */
export function servePlayground(http: HttpServer, newToken: () => Promise<string>): void {
  const listeners = http.listeners("request");
  const page = express().disable("x-powered-by").use(PLAYGROUND_PATH, playground());
  http.removeAllListeners("request").on("request", async (request: IncomingMessage, response) => {
    const { url = "", headers } = request;
    const isLocal = isFromThisMachine(request);
    if (isLocal && /^\/playground($|[/?])/.test(url)) return page(request, response);
    const isItsJoin =
      url.startsWith("/matchmake/") && headers.referer?.startsWith(`http://${headers.host}${PLAYGROUND_PATH}`);
    // Without a token the join is refused as usual.
    const token = isLocal && isItsJoin && !headers.authorization && (await newToken().catch(() => undefined));
    if (token) headers.authorization = `Bearer ${token}`;
    for (const listener of listeners) listener.call(http, request, response);
  });
}

/** A loopback address is not enough: a tunnel has one, and so has another site's page in the developer's browser. */
export function isFromThisMachine({ socket, headers }: Pick<IncomingMessage, "socket" | "headers">): boolean {
  const { host = "", origin = `http://${host}`, "sec-fetch-site": site = "none" } = headers;
  return (
    socket.remoteAddress !== undefined &&
    ipaddr.process(socket.remoteAddress).range() === "loopback" &&
    LOOPBACK_HOST.test(host) &&
    origin === `http://${host}` &&
    (site === "none" || site === "same-origin") &&
    !headers["x-forwarded-for"] &&
    !headers.forwarded
  );
}
