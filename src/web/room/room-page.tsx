import type { JSX, TargetedMouseEvent } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { useRoomState } from "../kit/room.ts";
import { sourceOf } from "../kit/source.ts";
import type { RoomProps } from "../session/session.ts";
import { Controls } from "./controls.tsx";
import { LeavingQuestion } from "./leaving.tsx";
import { Lobby } from "./lobby.tsx";
import { Result } from "./result.tsx";
import { Waiting } from "./waiting.tsx";

/** A game's own screen, with what every game has laid over it. */
export function RoomPage(props: RoomProps): JSX.Element {
  const { room, playerId, game } = props;
  const { phase } = useRoomState(room);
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
      {isWaiting ? <Waiting {...props} /> : <Stage {...props} />}
      {phase === "lobby" && game.traits.startsOnCommand && <Lobby {...props} />}
      {phase === "over" ? <Result {...props} /> : <LeavingQuestion />}
      <Controls {...props} />
    </main>
  );
}

/** A fault in a game's screen must not take the menu, and with it the way out. */
function Stage({ screens: { Screen }, room, playerId }: RoomProps): JSX.Element {
  const [fault] = useErrorBoundary(reportError);
  return <div class="stage">{!fault && <Screen source={sourceOf(room)} playerId={playerId} />}</div>;
}

/** A clicked button would keep the focus, and be pressed again by Space or Enter in play. */
function dropFocus({ detail: clicks, target }: TargetedMouseEvent<HTMLElement>): void {
  if (clicks > 0) (target as Element).closest("button")?.blur();
}
