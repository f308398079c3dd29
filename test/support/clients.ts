import type { Room } from "@colyseus/sdk";
import { onTestFinished } from "vitest";
import { type ClientOptions, DuskholdClient, type Party } from "../../src/entry/client.ts";

export function memoryStorage(): NonNullable<ClientOptions["storage"]> {
  const items = new Map<string, string>();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => void items.set(key, value) };
}

/** A `DuskholdClient` with all that it has reported. It is stopped after the test. */
export function clientOf(url: string, options: ClientOptions<any> = {}) {
  const events: string[] = [];
  const rooms: Room[] = [];
  const parties: Party[] = [];
  const client = new DuskholdClient<any>({
    url,
    onRoom: (room) => rooms.push(room) && events.push("room"),
    onDropped: () => events.push("dropped"),
    onLost: (reason) => events.push(`lost: ${reason}`),
    onParty: (party, reason) => events.push(party && parties.push(party) ? "party" : `no party: ${reason}`),
    ...options,
  });
  onTestFinished(() => client.stop());
  return { client, events, rooms, parties };
}
