import type { JSX } from "preact";
import { useRoomState } from "../kit/room.ts";
import { t } from "../kit/text.ts";
import type { RoomProps } from "../session/session.ts";
import { FullScreen } from "./full-screen.tsx";
import { Help } from "./help.tsx";
import { Invite } from "./invite.tsx";
import { PlayerList } from "./player-list.tsx";

const WORDS = {
  soon: { en: "Anyone may start in {n} s.", ko: "{n}초 뒤에는 누구나 시작할 수 있습니다." },
  now: { en: "Anyone may start now.", ko: "이제 누구나 시작할 수 있습니다." },
};

/** Beside the game's own screen, while a room waits to be started. */
export function Lobby(props: RoomProps): JSX.Element {
  const { screens, room, playerId, game } = props;
  const { hostOnlySeconds, anyoneMayStart } = useRoomState(room);
  return (
    <aside class="panel stack lobby">
      {screens.Lobby && <screens.Lobby room={room} playerId={playerId} />}
      {(anyoneMayStart || hostOnlySeconds > 0) && (
        <p class="start-clock">{t(anyoneMayStart ? WORDS.now : WORDS.soon, { n: hostOnlySeconds })}</p>
      )}
      <PlayerList {...props} />
      <Invite room={room} />
      {game.help?.[0] && <p class="muted roomy-only aim">{t(game.help[0])}</p>}
      <div class="row even">
        <Help game={game} isFolded />
        <FullScreen />
      </div>
    </aside>
  );
}
