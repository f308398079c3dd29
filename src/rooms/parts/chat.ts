import type { Reply } from "../../engine/game.ts";
import type { RoomRefusal } from "../../protocol/refusals.ts";
import { cleanText, MAX_CHAT_CHARACTERS } from "../../protocol/text.ts";
import { Budget } from "../../wire/budget.ts";
import type { Seat } from "./seat.ts";

const BURST_LINES = 5;
const LINES_PER_SECOND = 1;
const MAX_MUTED = 100;

/** A room's chat: clean text, at a bounded rate, to those who have not muted the speaker. */
export class Chat {
  readonly #budgets = new WeakMap<Seat, Budget>();

  say(speaker: Seat, raw: string, audience: Seat[]): Reply<RoomRefusal> {
    const cleaned = cleanText(raw, MAX_CHAT_CHARACTERS);
    if ("problem" in cleaned) return `text-${cleaned.problem}`;
    const budget = this.#budgets.get(speaker) ?? new Budget(BURST_LINES, LINES_PER_SECOND);
    this.#budgets.set(speaker, budget);
    if (!budget.spend()) return "rate-limited";
    for (const listener of audience) {
      if (listener.ticket.mutedIds?.includes(speaker.id)) continue;
      listener.send("chat", { playerId: speaker.id, text: cleaned.text });
    }
    return {};
  }

  mute({ ticket }: Seat, playerId: string, muted: boolean): void {
    const others = ticket.mutedIds?.filter((id) => id !== playerId) ?? [];
    ticket.mutedIds = (muted ? [...others, playerId] : others).slice(-MAX_MUTED);
  }
}
