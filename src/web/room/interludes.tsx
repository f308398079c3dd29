import type { ComponentChildren, JSX } from "preact";
import { attempt, refusalText } from "../kit/refusals.ts";
import { useRoomState } from "../kit/room.ts";
import { clock, t } from "../kit/text.ts";
import { useSeconds } from "../kit/timing.ts";
import { BanDetails } from "../safety/ban.tsx";
import type { Destination } from "../session/destinations.ts";
import { becomeAnotherGuest, me } from "../session/identity.ts";
import { go, HELD_SEAT, leave } from "../session/joining.ts";
import { partyPlace, resumeParty } from "../session/party.ts";
import type { QueueRoom } from "../session/session.ts";
import { startRefusal } from "../session/start.ts";
import { Cancel } from "./leaving.tsx";
import { RESTORING } from "./pause.tsx";

const WORDS = {
  joining: { en: "Taking your seat…", ko: "입장하는 중…" },
  retrying: { en: "Trying again…", ko: "다시 시도하는 중…" },
  searching: { en: "Finding an opponent", ko: "상대를 찾는 중" },
  queued: { en: "In the queue: {n}", ko: "대기 인원: {n}명" },
  widening: {
    en: "You are paired by rating. The range widens while you wait.",
    ko: "레이팅이 비슷한 상대와 만납니다. 기다릴수록 범위가 넓어집니다.",
  },
  elsewhere: { en: "Already in a game", ko: "이미 게임 중입니다" },
  seated: {
    en: "{name} has a seat in another tab or on another device.",
    ko: "{name} 님이 다른 탭이나 기기에서 플레이 중입니다.",
  },
  here: { en: "Continue here", ko: "여기서 계속하기" },
  anotherGuest: { en: "Play as another guest", ko: "다른 게스트로 플레이" },
};

export function Interlude({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <main class="centred">
      <section class="panel stack interlude">{children}</section>
    </main>
  );
}

export function Starting(): JSX.Element | null {
  if (!startRefusal.value) return null;
  return (
    <Interlude>
      <h2>{startRefusal.value === "server-busy" ? t(RESTORING) : refusalText(startRefusal.value)}</h2>
      {startRefusal.value === "banned" ? <BanDetails /> : <p class="muted">{t(WORDS.retrying)}</p>}
    </Interlude>
  );
}

export function Joining(): JSX.Element {
  return (
    <Interlude>
      <i class="spinner" />
      <h2>{t(WORDS.joining)}</h2>
      <Cancel />
    </Interlude>
  );
}

export function Queue({ room }: { room: QueueRoom }): JSX.Element {
  const { waiting } = useRoomState(room);
  return (
    <Interlude>
      <i class="spinner" />
      <h2>{t(WORDS.searching)}</h2>
      <p class="figure">{clock(useSeconds())}</p>
      <p>{t(WORDS.queued, { n: waiting })}</p>
      <p class="muted">{t(WORDS.widening)}</p>
      <Cancel />
    </Interlude>
  );
}

export function Elsewhere({ next }: { next?: Destination }): JSX.Element {
  const playAsAnother = async (): Promise<void> => {
    if (!(await attempt(becomeAnotherGuest()))) return;
    if (next) await go(next);
    else leave();
  };
  const continueHere = (): void => {
    void go(HELD_SEAT);
    if (partyPlace.value.at === "elsewhere") void resumeParty();
  };
  return (
    <Interlude>
      <h2>{t(WORDS.elsewhere)}</h2>
      <p class="muted">{t(WORDS.seated, { name: me.value.name })}</p>
      <button type="button" class="primary" onClick={continueHere}>
        {t(WORDS.here)}
      </button>
      <button type="button" onClick={playAsAnother}>
        {t(WORDS.anotherGuest)}
      </button>
      <Cancel />
    </Interlude>
  );
}
