import { signal } from "@preact/signals";
import type { GameRoom, ScreenProps, Screens } from "../kit/client.ts";
import { storedInTab } from "../kit/stored.ts";
import type { Playable } from "./catalogue.ts";
import type { Way } from "./ways.ts";

export interface Seat extends ScreenProps {
  game: Playable;
  screens: Screens;
}

export type QueueRoom = GameRoom<{ waiting: number }>;

/** Where the player is. */
export type Session =
  | { at: "start" }
  | { at: "site" }
  /** Their seat is in use in another tab. `next` is where they were heading. */
  | { at: "elsewhere"; next?: Way }
  | { at: "door" }
  | { at: "queue"; room: QueueRoom }
  /** `key` differs for each connection, even to the same room. */
  | { at: "room"; seat: Seat; key: string };

export const session = signal<Session>({ at: "start" });
export const isReconnecting = signal(false);
/** The server has said that it will stop, and lets this match finish first. */
export const isClosing = signal(false);
/** The room that this tab is in, which tells a reload from a second tab. */
export const tabRoom = storedInTab<{ id: string; name: string } | null>("room", null);
