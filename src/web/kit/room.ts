import { type Signal, signal } from "@preact/signals";
import { refusalOf, UNREACHABLE } from "../../client/calls.ts";
import type { GameRoom } from "./client.ts";
import { refusalText } from "./refusals.ts";
import { play } from "./sound.ts";
import { type Source, sourceOf } from "./source.ts";
import { toast } from "./toast.ts";

const RENDER_EVERY_MS = 100;
const DOUBLE_PRESS_MS = 500;

const revisions = new WeakMap<object, Signal<number>>();
const justSent = new Set<string>();

/**
 * The match's state, with a new render at most ten times a second while it changes.
 * Every component that reads state calls this itself: schema objects change in place, so props show no difference.
 */
export function useSource<S>(source: Source<S>): S {
  const revision = revisions.get(source) ?? countRevisions(source);
  // Reading a signal during a render is what subscribes to it.
  void revision.value;
  return source.state;
}

export function useRoomState<S>(room: GameRoom<S>): S {
  return useSource(sourceOf(room));
}

function countRevisions<S>(source: Source<S>): Signal<number> {
  const revision = signal(0);
  let isDue = false;
  let shownAtMs = 0;
  const show = (): void => {
    isDue = false;
    shownAtMs = performance.now();
    revision.value++;
  };
  source.onChange(() => {
    if (!isDue) setTimeout(show, shownAtMs + RENDER_EVERY_MS - performance.now());
    isDue = true;
  });
  source.room?.onLeave(show);
  revisions.set(source, revision);
  return revision;
}

/**
 * Sends a command. A refusal is told to the player, unless its code is in `quiet`, and resolves with nothing.
 * A watcher has no room, and sends nothing.
 */
export async function request<Reply = object>(
  room: Pick<GameRoom, "name" | "request"> | undefined,
  type: string,
  payload: object = {},
  { quiet = [] }: { quiet?: readonly string[] } = {},
): Promise<Reply | undefined> {
  if (!room) return undefined;
  try {
    return await room.request<object, Reply>(type, payload);
  } catch (error) {
    const code = refusalOf(error);
    // A lost connection has its own banner.
    if (code === UNREACHABLE || quiet.includes(code)) return undefined;
    toast(refusalText(code, room.name), "bad");
    play({ hz: 180, toHz: 110, ms: 140, wave: "square", volume: 0.25 });
    return undefined;
  }
}

/** A `request` that a double click sends once: its repeat is dropped until a moment after the answer. */
export async function requestOnce<Reply = object>(...call: Parameters<typeof request>): Promise<Reply | undefined> {
  const [, type, payload = {}] = call;
  const command = JSON.stringify([type, payload]);
  if (justSent.has(command)) return undefined;
  justSent.add(command);
  const reply = await request<Reply>(...call);
  setTimeout(() => justSent.delete(command), DOUBLE_PRESS_MS);
  return reply;
}
