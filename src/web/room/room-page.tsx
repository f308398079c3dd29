import type { JSX, TargetedMouseEvent } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { useRoomState } from "../kit/room.ts";
import { isDuel } from "../session/catalogue.ts";
import type { Seat } from "../session/session.ts";
import { Controls } from "./controls.tsx";
import { Help } from "./help.tsx";
import { Invite } from "./invite.tsx";
import { Party } from "./party.tsx";
import { Result } from "./result.tsx";
import { Waiting } from "./waiting.tsx";

/** A game's own screen, with what every game has laid over it. */
export function RoomPage(seat: Seat): JSX.Element {
  const { room, playerId, game } = seat;
  const { phase } = useRoomState(room);
  const isWaiting = phase === "lobby" && isDuel(game);
  return (
    <main
      class="room"
      style={{ "--accent": game.card.accent }}
      data-game={game.name}
      data-phase={phase}
      data-room-id={room.roomId}
      data-player-id={playerId}
      onClickCapture={dropFocus}
    >
      {isWaiting ? <Waiting {...seat} /> : <Stage {...seat} />}
      {phase === "lobby" && game.starts === "on-command" && <Lobby {...seat} />}
      {phase === "over" && <Result {...seat} />}
      <Controls {...seat} />
    </main>
  );
}

/** A fault in a game's screen must not take the menu, and with it the way out. */
function Stage({ screens: { Screen }, room, playerId }: Seat): JSX.Element {
  const [fault] = useErrorBoundary(reportError);
  return <div class="stage">{!fault && <Screen room={room} playerId={playerId} />}</div>;
}

function Lobby(seat: Seat): JSX.Element {
  const { screens, room, playerId, game } = seat;
  return (
    <aside class="panel stack lobby">
      {screens.Lobby && <screens.Lobby room={room} playerId={playerId} />}
      <Party {...seat} />
      <Invite room={room} />
      <Help game={game} />
    </aside>
  );
}

/** A clicked button would keep the focus, and be pressed again by Space or Enter in play. */
function dropFocus({ detail: clicks, target }: TargetedMouseEvent<HTMLElement>): void {
  if (clicks > 0) (target as Element).closest("button")?.blur();
}
