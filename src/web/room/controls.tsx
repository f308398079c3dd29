import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../kit/dialog.tsx";
import { Icon } from "../kit/icon.tsx";
import { useKey } from "../kit/keys.ts";
import { useRoomState } from "../kit/room.ts";
import { t } from "../kit/text.ts";
import { Switches } from "../pages/switches.tsx";
import { AllowWatchers } from "../replay/offers.tsx";
import { ReportButton } from "../safety/report.tsx";
import { isReconnecting, type RoomProps } from "../session/session.ts";
import { Chat } from "./chat.tsx";
import { FullScreen } from "./full-screen.tsx";
import { Help } from "./help.tsx";
import { Invite } from "./invite.tsx";
import { Leave } from "./leaving.tsx";
import { PlayerList } from "./player-list.tsx";

const SLOW_PING_MS = 200;

const WORDS = {
  chat: { en: "Chat", ko: "채팅" },
  menu: { en: "Menu", ko: "메뉴" },
  ping: { en: "Round trip to the server", ko: "서버 왕복 시간" },
};

/** The top right corner of every room. */
export function Controls(props: RoomProps): JSX.Element {
  const [open, setOpen] = useState<"chat" | "menu">();
  const close = (): void => setOpen(undefined);
  const isOver = useRoomState(props.room).phase === "over";
  // The menu would hide the result, and put Leave where the player does not expect it.
  useEffect(() => setOpen((shown) => (shown === "menu" ? undefined : shown)), [isOver]);
  useKey(["Enter", "NumpadEnter"], () => setOpen("chat"));
  return (
    <>
      <nav class="row controls">
        <span class="roomy-only">
          <Ping {...props} />
        </span>
        {(["chat", "menu"] as const).map((name) => (
          <button
            key={name}
            type="button"
            class="icon"
            aria-label={t(WORDS[name])}
            aria-pressed={open === name}
            onClick={() => setOpen(open === name ? undefined : name)}
          >
            <Icon name={name} />
          </button>
        ))}
      </nav>
      <Chat room={props.room} isOpen={open === "chat"} onClose={close} />
      {open === "menu" && <Menu {...props} onClose={close} />}
    </>
  );
}

function Ping({ room, playerId }: RoomProps): JSX.Element {
  const ping = useRoomState(room).players.get(playerId)?.ping ?? 0;
  return (
    <small class={isReconnecting.value || ping > SLOW_PING_MS ? "ping bad" : "ping"} title={t(WORDS.ping)}>
      {isReconnecting.value ? "–" : ping} ms
    </small>
  );
}

function Menu({ onClose, ...props }: RoomProps & { onClose(): void }): JSX.Element {
  const { room, game } = props;
  const { phase } = useRoomState(room);
  return (
    <Dialog title={t(game.card.title)} isWide onClose={onClose}>
      <div class="menu">
        <PlayerList {...props} />
        <div class="stack">
          {game.traits.allowsLateJoin && phase !== "over" && <Invite room={room} />}
          <div class="row even">
            <Help game={game} isFolded />
            <FullScreen onSwitch={onClose} />
            <AllowWatchers {...props} />
          </div>
          <ReportButton room={room} playerId={props.playerId} />
          <div class="row spread">
            <Switches />
            <span class="compact-only">
              <Ping {...props} />
            </span>
            <Leave />
          </div>
        </div>
      </div>
    </Dialog>
  );
}
