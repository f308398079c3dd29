import { Client } from "@colyseus/sdk";

const CALL_TIMEOUT_MS = 15_000;

/** The code for a call that the server never answered. */
export const UNREACHABLE = "unreachable";

export type Method = "get" | "post" | "put" | "patch" | "delete";

/** An SDK client whose calls end even if the server never answers, and which works from a page on another origin. */
export function newSdk(url: string): Client {
  const fetchFn: typeof fetch = (address, options) =>
    fetch(address, { ...options, credentials: "same-origin", signal: AbortSignal.timeout(CALL_TIMEOUT_MS) });
  return new Client(url, { fetchFn });
}

/** Calls the HTTP API with the client's token. */
export async function callApi<Reply>(sdk: Client, method: Method, path: string, body?: object): Promise<Reply> {
  const http: Record<Method, (path: string, options: object) => Promise<{ data: unknown }>> = sdk.http;
  return (await http[method](path, { body })).data as Reply;
}

/** A refused command carries its code as `reason`, and a refused call starts its message with it. */
export function refusalOf(error: unknown): string {
  const { reason, message = "" } = error as { reason?: unknown; message?: string };
  return typeof reason === "string" ? reason : (/^([a-z-]+): /.exec(message)?.[1] ?? UNREACHABLE);
}

/** Whether the same call may well succeed in a moment. */
export function isPassing(code: string): boolean {
  return [UNREACHABLE, "server-busy", "storage-unavailable", "rate-limited"].includes(code);
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Resolves with nothing if the work takes longer. It leaves no timer behind, which would keep Node running. */
export function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, undefined);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
