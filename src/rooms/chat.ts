import type { Reply } from "../engine/game.ts";
import { Budget } from "./budget.ts";
import type { RoomRefusal } from "./refusals.ts";
import type { Seat } from "./seat.ts";
import { cleanText, MAX_CHAT_CHARACTERS } from "./text.ts";

const BURST_LINES = 5;
const LINES_PER_SECOND = 1;

interface Chatter {
  budget: Budget;
  mutedIds: Set<string>;
}

/** A room's chat: clean text, at a bounded rate, to those who have not muted the speaker. */
export class Chat {
  readonly #chatters = new WeakMap<Seat, Chatter>();

  say(speaker: Seat, raw: string, audience: Seat[]): Reply<RoomRefusal> {
    const cleaned = cleanText(raw, MAX_CHAT_CHARACTERS);
    if ("fault" in cleaned) return `text-${cleaned.fault}`;
    if (!this.#chatter(speaker).budget.spend()) return "rate-limited";
    for (const listener of audience) {
      if (this.#chatter(listener).mutedIds.has(speaker.id)) continue;
      listener.send("chat", { playerId: speaker.id, text: cleaned.text });
    }
    return {};
  }

  mute(listener: Seat, playerId: string, muted: boolean): void {
    this.#chatter(listener).mutedIds[muted ? "add" : "delete"](playerId);
  }

  #chatter(seat: Seat): Chatter {
    const chatter = this.#chatters.get(seat) ?? {
      budget: new Budget(BURST_LINES, LINES_PER_SECOND),
      mutedIds: new Set(),
    };
    this.#chatters.set(seat, chatter);
    return chatter;
  }
}
