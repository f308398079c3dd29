import type { Room } from "@colyseus/core";
import type { RoomMetadata } from "../../matchmaking/listing.ts";
import type { Listings } from "../../matchmaking/listings.ts";
import { listingOf } from "../../wire/internals.ts";

/** How a room wants to be found. `isOpen`: whether `joinOrCreate` may send someone here. */
export interface Description extends RoomMetadata {
  isOpen: boolean;
  keys: string[];
}

const MAX_NAMES = 16;

/** For the monitor's list of rooms. */
export function namesOf(players: Iterable<{ name: string }>): string {
  const names: string[] = [];
  for (const { name } of players) if (names.push(name) === MAX_NAMES) break;
  return names.join(", ");
}

/** Writes a room's listing and keys, when they have changed. */
export class Publisher {
  #published = "";
  #keys: string[] = [];

  publish(room: Room, listings: Listings, description: Description): void {
    const text = JSON.stringify(description);
    if (text === this.#published) return;
    this.#published = text;
    const { isOpen, keys, ...metadata } = description;
    // A subclass may have metadata of its own.
    void room.setMatchmaking({ locked: !isOpen, metadata: { ...room.metadata, ...metadata } });
    for (const key of [...this.#keys, ...keys]) listings.setKey(listingOf(room), key, keys.includes(key));
    this.#keys = keys;
  }
}
