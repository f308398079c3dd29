import type { Reply } from "../engine/game.ts";
import type { Match } from "../engine/match.ts";
import { keysOf } from "../engine/tables.ts";
import { INTERPOLATION_MS, TICK_MS } from "../engine/time.ts";
import { TRAIL_TICKS } from "../engine/trail.ts";
import { POSITION_REPORT, ROOM_COMMANDS, type RoomCommand } from "../protocol/room-commands.ts";
import type { Seat } from "./parts/seat.ts";
import type { Party } from "./party.ts";
import type { Recorder } from "./recorder.ts";

interface RoomParts {
  match: Match;
  party: Party;
  recorder: Recorder;
  /** Rewrites the room's listing. */
  publish(): Promise<void>;
}

type Handler<Sender = Seat> = (seat: Sender, payload: unknown) => Reply | Promise<Reply>;
/** A socket has no seat once that has been taken over or given up. */
type SocketHandler = Handler<Seat | undefined>;

/** Every message that a game's room answers, by its name. */
export function handlersOf(parts: RoomParts): Map<string, SocketHandler> {
  const { game } = parts.match;
  const handlers = new Map<string, SocketHandler>();
  for (const type of keysOf(ROOM_COMMANDS)) handlers.set(type, budgeted(roomCommand(parts, type)));
  for (const type of Object.keys(game.commands ?? {})) handlers.set(type, budgeted(gameCommand(parts, type)));
  if (game.movement) handlers.set("move", positionReport(parts));
  return handlers;
}

function budgeted(handler: Handler): SocketHandler {
  return (seat, payload) => {
    if (!seat?.isConnected) return "not-playing";
    return seat.commands.spend() ? handler(seat, payload) : "rate-limited";
  };
}

function roomCommand({ party, publish }: RoomParts, type: RoomCommand): Handler {
  return (seat, payload) => {
    const parsed = ROOM_COMMANDS[type].safeParse(payload ?? {});
    const reply = parsed.success ? party[type](seat, parsed.data as never) : "bad-payload";
    void publish();
    return reply;
  };
}

function gameCommand({ match, recorder }: RoomParts, type: string): Handler {
  return (seat, payload) => {
    const run = (): Reply =>
      match.apply({
        type: "command",
        playerId: seat.id,
        name: type,
        payload,
        rewindTicks: rewindTicks(match.player(seat.id)?.ping ?? 0),
      });
    // The start is usually on disk within milliseconds, which is better waited for than refused.
    const starting = match.stage === "starting" && !match.state.saving && recorder.catchUp();
    return starting ? starting.then(run) : run();
  };
}

function rewindTicks(pingMs: number): number {
  return Math.min(TRAIL_TICKS, Math.round((pingMs + INTERPOLATION_MS) / TICK_MS));
}

function positionReport({ match }: RoomParts): SocketHandler {
  return (seat, payload) => {
    const report = POSITION_REPORT.safeParse(payload);
    if (!seat || !report.success) return "bad-payload";
    const accepted = match.apply({ type: "report", playerId: seat.id, report: report.data });
    const { seq } = report.data;
    if (accepted) seat.send("correction", seq === undefined ? accepted : { ...accepted, seq });
    return {};
  };
}
