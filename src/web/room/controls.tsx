import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../kit/dialog.tsx";
import { Icon } from "../kit/icon.tsx";
import { useKey } from "../kit/keys.ts";
import { useRoomState } from "../kit/room.ts";
import { t } from "../kit/text.ts";
import { Switches } from "../pages/switches.tsx";
import { isDuel } from "../session/catalogue.ts";
import { isReconnecting, type Seat } from "../session/session.ts";
import { leave } from "../session/travel.ts";
import { Chat } from "./chat.tsx";
import { Help } from "./help.tsx";
import { Invite } from "./invite.tsx";
import { Party } from "./party.tsx";

const SLOW_PING_MS = 200;

const WORDS = {
  chat: { en: "Chat", ko: "채팅" },
  menu: { en: "Menu", ko: "메뉴" },
  ping: { en: "Round trip to the server", ko: "서버 왕복 시간" },
  leave: { en: "Leave", ko: "나가기" },
  confirm: { en: "Leave and take the loss", ko: "패배로 기록하고 나가기" },
};

/** The top right corner of every room. */
export function Controls(seat: Seat): JSX.Element {
  const [open, setOpen] = useState<"chat" | "menu">();
  const close = (): void => setOpen(undefined);
  const ping = useRoomState(seat.room).players.get(seat.playerId)?.ping ?? 0;
  useKey(["Enter", "NumpadEnter"], () => setOpen("chat"));
  return (
    <>
      <nav class="row controls">
        <small class={isReconnecting.value || ping > SLOW_PING_MS ? "ping bad" : "ping"} title={t(WORDS.ping)}>
          {isReconnecting.value ? "–" : ping} ms
        </small>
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
      <Chat room={seat.room} isOpen={open === "chat"} onClose={close} />
      {open === "menu" && <Menu {...seat} onClose={close} />}
    </>
  );
}

function Menu({ onClose, ...seat }: Seat & { onClose(): void }): JSX.Element {
  const { room, game } = seat;
  const { phase } = useRoomState(room);
  const [isAsking, setAsking] = useState(false);
  const mustAsk = phase === "playing" && isDuel(game) && !isAsking;
  return (
    <Dialog title={t(game.card.title)} onClose={onClose}>
      <Party {...seat} />
      {!isDuel(game) && phase !== "over" && <Invite room={room} />}
      <Help game={game} />
      <div class="row spread">
        <Switches />
        <button type="button" class="danger" onClick={mustAsk ? () => setAsking(true) : leave}>
          {t(isAsking ? WORDS.confirm : WORDS.leave)}
        </button>
      </div>
    </Dialog>
  );
}
