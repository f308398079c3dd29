import type { JSX, TargetedMouseEvent } from "preact";
import { useRoomState } from "../kit/room.ts";
import { isReconnecting, type RoomProps } from "../session/session.ts";
import { Controls } from "./controls.tsx";
import { LeavingQuestion } from "./leaving.tsx";
import { Lobby } from "./lobby.tsx";
import { Pause } from "./pause.tsx";
import { Result } from "./result.tsx";
import { Stages } from "./stage.tsx";
import { Waiting } from "./waiting.tsx";

/** A game's own screen, with what every game has laid over it. */
export function RoomPage({ hasMoved, ...props }: RoomProps & { hasMoved: boolean }): JSX.Element {
  const { room, playerId, game } = props;
  const { phase, paused } = useRoomState(room);
  const isWaiting = phase === "lobby" && game.traits.needsFullRoom;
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
      {isWaiting ? <Waiting {...props} /> : <Stages {...props} hasMoved={hasMoved} />}
      {phase === "lobby" && game.traits.startsOnCommand && <Lobby key={room.reconnectionToken} {...props} />}
      {paused && phase !== "over" && !isReconnecting.value && <Pause {...props} />}
      {phase === "over" ? <Result {...props} /> : <LeavingQuestion />}
      <Controls {...props} />
    </main>
  );
}

/** A clicked button would keep the focus, and be pressed again by Space or Enter in play. */
function dropFocus({ detail: clicks, target }: TargetedMouseEvent<HTMLElement>): void {
  if (clicks > 0) (target as Element).closest("button")?.blur();
}
