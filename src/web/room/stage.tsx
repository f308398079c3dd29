import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { sourceOf } from "../kit/source.ts";
import type { RoomProps } from "../session/session.ts";

/** A hidden tab draws nothing, and a screen need not have a playfield. */
const MAX_OVERLAP_MS = 3000;

/**
 * The game's own screen, which lasts for one connection. When the room moves to another process,
 * the old screen stays on top until the new one has drawn, so the player sees a short standstill and no more.
 */
export function Stages(props: RoomProps & { hasMoved: boolean }): JSX.Element {
  const { room, hasMoved } = props;
  const [shown, setShown] = useState(room);
  const rooms = hasMoved && shown !== room ? [room, shown] : [room];
  useLayoutEffect(() => {
    const timer = setTimeout(() => setShown(room), hasMoved ? MAX_OVERLAP_MS : 0);
    return () => clearTimeout(timer);
  }, [room]);
  return (
    <>
      {rooms.map((each) => (
        <Stage
          key={each.reconnectionToken}
          {...props}
          room={each}
          isStale={each !== room}
          onDrawn={() => setShown(each)}
        />
      ))}
    </>
  );
}

interface StageProps extends RoomProps {
  isStale: boolean;
  onDrawn(): void;
}

/** A fault in a game's screen must not take the menu, and with it the way out. */
function Stage({ screens: { Screen }, room, playerId, isStale, onDrawn }: StageProps): JSX.Element {
  const [fault] = useErrorBoundary(reportError);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.addEventListener("drawn", onDrawn, { once: true }), []);
  return (
    <div class="stage" ref={box} inert={isStale}>
      {!fault && <Screen source={sourceOf(room)} playerId={playerId} />}
    </div>
  );
}
