import type { IncomingMessage } from "node:http";

/** A request without an origin is not a browser's, and the server's own page is always welcome. */
export function isAllowedOrigin({ headers }: IncomingMessage, allowed: readonly string[] | undefined): boolean {
  const { origin } = headers;
  if (!allowed || origin === undefined || allowed.includes(origin)) return true;
  return URL.canParse(origin) && new URL(origin).hostname === headers.host?.replace(/:\d+$/, "");
}
