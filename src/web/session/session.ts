import { signal } from "@preact/signals";
import type { GameRoom, ScreenProps, Screens } from "../kit/client.ts";
import { storedInTab } from "../kit/stored.ts";
import type { Playable } from "./catalogue.ts";
import type { Destination, Origin } from "./destinations.ts";

export interface RoomProps extends ScreenProps {
  game: Playable;
  screens: Screens;
}

export type QueueRoom = GameRoom<{ waiting: number }>;

/** What a tab remembers of the room that it is in. */
export interface Visit {
  name: string;
  roomId: string;
  playerId: string;
  origin: Origin;
  matchId: string;
  phase: string;
  hasBegun: boolean;
}

/** Where the player is. */
export type Session =
  | { at: "start" }
  | { at: "site" }
  /** Their seat is in use in another tab. `next` is where they were heading. */
  | { at: "elsewhere"; next?: Destination }
  | { at: "joining" }
  | { at: "queue"; room: QueueRoom }
  /** `hasMoved`: the room has gone to another process, and the player with it, without a drop. */
  | { at: "room"; props: RoomProps; hasMoved: boolean }
  /** They lost their seat without leaving it. */
  | { at: "unseated"; visit: Visit; reason: string };

export const session = signal<Session>({ at: "start" });
export const isReconnecting = signal(false);
/** Why the last try to get back has failed. */
export const retryRefusal = signal<string | undefined>(undefined);
/** The server has said that it will stop, and lets this match finish first. */
export const isClosing = signal(false);
/** It tells a reload from a second tab, and names the match to look up if the seat is gone. */
export const visit = storedInTab<Visit | null>("visit", null);
/** The code of an invite link that the player has yet to accept. */
export const invitation = signal<string | undefined>(undefined);
/** The code of an invite whose room had no seat for the player. */
export const refusedInvite = signal<string | undefined>(undefined);
