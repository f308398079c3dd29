import { setTimeout as sleep } from "node:timers/promises";
import { Client, type Room } from "@colyseus/sdk";
import { expect } from "vitest";

export interface Guest {
  client: Client;
  id: string;
  name: string;
  token: string;
}

/** Signs in a new SDK client. */
export async function signIn(url: string, options: { name?: string; deviceId?: string } = {}): Promise<Guest> {
  const client = new Client(url);
  // In Node every client starts with the last token that any of them stored.
  client.auth.token = "";
  const { user, token } = await client.auth.signInAnonymously(options);
  return { client, id: user.id, name: user.name, token };
}

/** Waits for the first state, turns automatic reconnection off, and collects messages in `room.inbox`. */
export async function entered(joining: Promise<Room<any, any>>): Promise<TestRoom> {
  const room = (await joining) as TestRoom;
  room.reconnection.enabled = false;
  room.inbox = [];
  room.onMessage("*", (type, payload) => room.inbox.push({ type: String(type), payload }));
  room.closed = new Promise((resolve) => room.onLeave(resolve));
  await new Promise((resolve) => {
    room.onStateChange.once(resolve);
    room.onLeave(resolve);
  });
  return room;
}

/** Takes a player's seat again. It fails on any answer but the seat or "try again", since a client would give up. */
export async function rejoined(url: string, { token }: { token: string }): Promise<TestRoom> {
  for (;;) {
    const { status, body } = await call(url, "/api/me/rejoin", { method: "POST", token });
    if (status === 200) return entered(new Client(url).consumeSeatReservation(body));
    expect(status).toBe(503);
    await sleep(50);
  }
}

export type TestRoom = Room<any, any> & { inbox: { type: string; payload: any }[]; closed: Promise<number> };

export function messages(room: TestRoom, type: string): any[] {
  return room.inbox.filter((message) => message.type === type).map((message) => message.payload);
}

export async function nextMessage(room: TestRoom, type: string): Promise<any> {
  await until(() => messages(room, type).length > 0);
  return room.inbox.splice(
    room.inbox.findIndex((message) => message.type === type),
    1,
  )[0]!.payload;
}

/** Loses the connection the way a crashed client does. */
export async function drop(room: TestRoom): Promise<void> {
  room.connection.close(3999);
  await room.closed;
}

/** The refusal code of a command, or "accepted". */
export function refusal(room: Room<any, any>, type: string, payload: unknown = {}): Promise<string> {
  return room.request(type, payload).then(
    () => "accepted",
    (error) => error.reason ?? `failed: ${error.message}`,
  );
}

export async function until(condition: () => unknown, timeout = 20_000): Promise<void> {
  await expect.poll(condition, { timeout, message: String(condition) }).toBeTruthy();
}

export interface CallOptions {
  method?: string;
  token?: string;
  body?: unknown;
  headers?: Record<string, string>;
}

export async function call(url: string, path: string, { method, token, body, headers }: CallOptions = {}) {
  const response = await fetch(url + path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }), ...headers },
    body: body === undefined ? undefined : JSON.stringify(body),
  });
  const isJson = response.headers.get("content-type")?.includes("json");
  return {
    status: response.status,
    headers: response.headers,
    body: (await (isJson ? response.json() : response.text())) as any,
  };
}
