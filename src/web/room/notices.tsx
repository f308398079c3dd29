import type { JSX } from "preact";
import type { Party } from "../../client/party-keeper.ts";
import type { GameRoom } from "../kit/client.ts";
import { useRoomState } from "../kit/room.ts";
import { t } from "../kit/text.ts";
import { SEARCHING } from "../party/outings.tsx";
import { currentParty } from "../session/party.ts";
import { route } from "../session/route.ts";
import { isClosing, isReconnecting, session } from "../session/session.ts";
import { gameTitle } from "./outcome-words.ts";
import { outageText } from "./pause.tsx";

const WORDS = {
  reconnecting: { en: "Connection lost. Reconnecting…", ko: "연결이 끊겼습니다. 다시 연결하는 중…" },
  saving: { en: "Saving the match…", ko: "경기를 저장하는 중…" },
  closing: {
    en: "The server is restarting. This round will finish first, or go on afterwards.",
    ko: "서버가 곧 다시 시작됩니다. 이번 판은 끝까지 진행되거나 그 뒤에 이어집니다.",
  },
};

/** Banners that stay for as long as what they say is true. */
export function Notices(): JSX.Element | null {
  const now = session.value;
  if (isReconnecting.value) return <Busy text={t(WORDS.reconnecting)} detail={outageText()} />;
  const party = currentParty();
  // The home page shows the party itself.
  const isHome = now.at === "site" && !route.value.page;
  return (
    <>
      {now.at === "room" && <RoomNotices room={now.props.room} />}
      {party && !isHome && <PartyNotice party={party} />}
    </>
  );
}

function PartyNotice({ party }: { party: Party }): JSX.Element | null {
  const { queuedFor } = useRoomState(party);
  return queuedFor ? <Busy text={t(SEARCHING, { game: gameTitle(queuedFor) })} /> : null;
}

function RoomNotices({ room }: { room: GameRoom }): JSX.Element {
  const { saving, phase } = useRoomState(room);
  return (
    <>
      {saving && <Busy text={t(WORDS.saving)} />}
      {isClosing.value && phase === "playing" && <p class="toast">{t(WORDS.closing)}</p>}
    </>
  );
}

function Busy({ text, detail }: { text: string; detail?: string }): JSX.Element {
  return (
    <p class="toast row">
      <i class="spinner" />
      <span>
        {text}
        {detail && <small class="muted">{detail}</small>}
      </span>
    </p>
  );
}
