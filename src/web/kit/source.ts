import type { Room } from "@colyseus/sdk";
import type { Signal } from "@preact/signals";
import type { Point } from "../../engine/space/geometry.ts";
import type { GameState } from "../../engine/state.ts";
import { type Fetched, useFetched } from "./api.ts";

/** Where a screen reads a match from: a room that the player is in, or a recording. */
export interface Source<S = GameState> {
  /** The game. */
  readonly name: string;
  readonly state: S;
  /** Takes the player's commands. Someone who only watches has none. */
  readonly room?: Room<unknown, S>;
  readonly watching?: Watching;
  /** The time that the match moves by. In a replay it stops and hurries with the playback. */
  nowMs(): number;
  /** Calls the listener after each patch, with the server's time of that patch. Returns the way to stop. */
  onChange(listener: (serverMs: number) => void): () => void;
}

/** What a recording brings with it, and how its watcher has chosen to look. */
export interface Watching {
  readonly content: unknown;
  readonly map: unknown;
  readonly isCameraFree: Signal<boolean>;
  /** The scene keeps it up to date, so that it outlasts a jump in time. */
  readonly camera: Point & { zoom: number };
  /** Also what the followed player could not see. */
  readonly showsAll: Signal<boolean>;
}

const ofRoom = new WeakMap<object, unknown>();

export function sourceOf<S>(room: Room<unknown, S>): Source<S> {
  if (!ofRoom.has(room)) ofRoom.set(room, liveSource(room));
  return ofRoom.get(room) as Source<S>;
}

function liveSource<S>(room: Room<unknown, S>): Source<S> {
  return {
    name: room.name,
    room,
    get state() {
      return room.state;
    },
    nowMs: () => performance.now(),
    onChange(listener) {
      const tell = (): void => listener(room.clock.lastServerTime());
      room.onStateChange(tell);
      return () => room.onStateChange.remove(tell);
    },
  };
}

/** The tables that the match is played with: a recording's own, or else the server's. */
export function useContent<Content>(
  { name, watching }: Pick<Source, "name" | "watching">,
  everyMs?: number,
): Fetched<Content> {
  const fetched = useFetched<Content>(watching ? undefined : `/api/content/${name}`, everyMs);
  return watching ? { data: watching.content as Content } : fetched;
}
