import { RoomPlugin } from "@colyseus/core";
import type { Reply } from "../../engine/game.ts";
import { TICKS_PER_SECOND } from "../../engine/time.ts";
import type { RoomRefusal } from "../../protocol/refusals.ts";
import { ROOM_COMMANDS } from "../../protocol/room-commands.ts";
import { cleanText, MAX_CHAT_CHARACTERS } from "../../protocol/text.ts";
import { fileReport } from "../../storage/moderation/reports.ts";
import { PlayerBudgets } from "../../wire/budget.ts";
import { seatCommand } from "./commands.ts";
import type { MatchRoom } from "./match-room.ts";
import type { Seat } from "./seat.ts";

const BURST_TRIES = 10;
const TRIES_PER_SECOND = 0.2;

/** Spares the database, which counts the real limit. */
const budgets = new PlayerBudgets(BURST_TRIES, TRIES_PER_SECOND);

/** Takes players' reports. The evidence is the server's own, so a reporter cannot make any up. */
export class Reports extends RoomPlugin<MatchRoom> {
  protected override messages = {
    report: seatCommand(ROOM_COMMANDS.report, (seat, { playerId, reason }) => this.#report(seat, playerId, reason)),
  };

  async #report(reporter: Seat, playerId: string, typed: string): Promise<Reply<RoomRefusal>> {
    const { match, services, log } = this.room;
    const chat = [...reporter.heard];
    // Leaving is no way out of a report.
    const wasHere =
      [...match.players, ...match.participants].some(({ id, bot }) => id === playerId && !bot) ||
      chat.some((line) => line.playerId === playerId);
    if (!wasHere || playerId === reporter.id) return "unknown-player";
    const reason = cleanText(typed, MAX_CHAT_CHARACTERS);
    if ("problem" in reason) return `text-${reason.problem}`;
    if (!budgets.spend(reporter.id)) return "rate-limited";
    const moment = {
      game: match.game.name,
      matchId: match.state.matchId,
      seconds: match.world.tick / TICKS_PER_SECOND,
    };
    const report = { playerId, reporterId: reporter.id, reason: reason.text, ...moment };
    try {
      return (await services.database.transaction((manager) => fileReport(manager, report, chat))) ?? {};
    } catch (error) {
      log.warn({ cause: String(error) }, "a report could not be stored");
      return "server-busy";
    }
  }
}
