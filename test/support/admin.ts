import { type CallOptions, call } from "./players.ts";
import { MONITOR_PASSWORD } from "./server.ts";

export const AS_OPERATOR = { authorization: `Basic ${btoa(`admin:${MONITOR_PASSWORD}`)}` };

/** Calls the console's API, as a script would. */
export function adminOf(server: { url: string }) {
  return (path: string, options: CallOptions = {}) =>
    call(server.url, `/admin/api${path}`, { ...options, headers: { ...AS_OPERATOR, ...options.headers } });
}
