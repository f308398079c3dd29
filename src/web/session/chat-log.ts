import type { Signal } from "@preact/signals";
import type { GameRoom } from "../kit/client.ts";
import { request } from "../kit/room.ts";
import { play } from "../kit/sound.ts";
import { stored, storedInTab } from "../kit/stored.ts";

export interface ChatLine {
  key: number;
  playerId: string;
  name: string;
  text: string;
  atMs: number;
}

/** A game's room or a party. */
export type ChatRoom = Pick<GameRoom, "name" | "request" | "onMessage"> & {
  state: { players: { get(id: string): { name: string } | undefined } };
};

const MAX_LINES = 100;
const MAX_MUTED = 100;

export const chatLines = storedInTab<readonly ChatLine[]>("chat", []);
export const partyLines = storedInTab<readonly ChatLine[]>("party-chat", []);
/** The server forgets a mute with the seat, so the list is kept and applied here too. */
export const mutedIds = stored<readonly string[]>("muted-players", []);

export function collectChat(room: ChatRoom, lines: Signal<readonly ChatLine[]>): void {
  room.onMessage("chat", ({ playerId, text }: { playerId: string; text: string }) => {
    if (mutedIds.value.includes(playerId)) return;
    const name = room.state.players.get(playerId)?.name ?? "";
    const key = (lines.value.at(-1)?.key ?? 0) + 1;
    lines.value = [...lines.value, { key, playerId, name, text, atMs: Date.now() }].slice(-MAX_LINES);
    play({ hz: 880, toHz: 1100, ms: 60, volume: 0.2 });
  });
}

export function heard(lines: readonly ChatLine[]): ChatLine[] {
  return lines.filter(({ playerId }) => !mutedIds.value.includes(playerId));
}

export function setMuted(room: ChatRoom, playerId: string, muted: boolean): void {
  const others = mutedIds.value.filter((id) => id !== playerId);
  mutedIds.value = muted ? [...others, playerId].slice(-MAX_MUTED) : others;
  void request(room, "mute", { playerId, muted });
}
