import { RoomPlugin } from "@colyseus/core";
import type { Reply } from "../../engine/game.ts";
import type { RoomRefusal } from "../../protocol/refusals.ts";
import { ROOM_COMMANDS } from "../../protocol/room-commands.ts";
import { cleanText, MAX_CHAT_CHARACTERS } from "../../protocol/text.ts";
import { PlayerBudgets } from "../../wire/budget.ts";
import { seatCommand } from "./commands.ts";
import type { Seat } from "./seat.ts";
import type { SeatedRoom } from "./seats.ts";

const BURST_LINES = 5;
const LINES_PER_SECOND = 1;
const MAX_MUTED = 100;
const MAX_HEARD_LINES = 50;

const budgets = new PlayerBudgets(BURST_LINES, LINES_PER_SECOND);

/** Tells who hears a speaker on a channel, or nothing if the room has no such channel. */
export type Audience = (speakerId: string, channel?: string) => ((listenerId: string) => boolean) | undefined;

/** A room's chat: clean text, at a bounded rate, to those who may hear it and have not muted or blocked the speaker. */
export class Chat extends RoomPlugin<SeatedRoom> {
  protected override messages = {
    chat: seatCommand(ROOM_COMMANDS.chat, (seat, { text, channel }) => this.#say(seat, text, channel)),
    mute: seatCommand(ROOM_COMMANDS.mute, (seat, { playerId, muted }) => this.#mute(seat, playerId, muted)),
  };

  constructor(private readonly audience: Audience = (_speakerId, channel) => (channel ? undefined : () => true)) {
    super();
  }

  #say(speaker: Seat, raw: string, channel?: string): Reply<RoomRefusal> {
    if (this.room.services.board.inForce("mute", speaker.id)) return "muted";
    const hears = this.audience(speaker.id, channel || undefined);
    if (!hears) return "unknown-channel";
    const cleaned = cleanText(raw, MAX_CHAT_CHARACTERS);
    if ("problem" in cleaned) return `text-${cleaned.problem}`;
    if (!budgets.spend(speaker.id)) return "rate-limited";
    const line = { playerId: speaker.id, text: cleaned.text, ...(channel && { channel }) };
    const heard = { ...line, name: speaker.ticket.name, channel: channel || null, saidAt: Date.now() };
    for (const listener of this.room.seats.all) {
      const { mutedIds, blockedIds } = listener.ticket;
      if (!listener.client || mutedIds?.includes(speaker.id) || blockedIds?.includes(speaker.id)) continue;
      if (!hears(listener.id)) continue;
      listener.send("chat", line);
      if (listener.heard.push(heard) > MAX_HEARD_LINES) listener.heard.shift();
    }
    return {};
  }

  #mute({ id, ticket }: Seat, playerId: string, muted: boolean): Reply<RoomRefusal> {
    if (!this.room.state.players.has(playerId) || playerId === id) return "unknown-player";
    const others = ticket.mutedIds?.filter((other) => other !== playerId) ?? [];
    ticket.mutedIds = (muted ? [...others, playerId] : others).slice(-MAX_MUTED);
    return {};
  }
}
