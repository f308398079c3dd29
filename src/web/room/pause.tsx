import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { UNREACHABLE } from "../../client/calls.ts";
import { useRoomState } from "../kit/room.ts";
import { play } from "../kit/sound.ts";
import { t, type Words } from "../kit/text.ts";
import { type RoomProps, retryRefusal } from "../session/session.ts";

const WORDS = {
  paused: { en: "The match is paused", ko: "경기가 일시 정지되었습니다" },
  why: { en: "The server restarted, and the match was kept.", ko: "서버가 다시 시작되었고, 경기는 보존되었습니다." },
  waiting: { en: "Waiting for {names}…", ko: "{names} 님을 기다리는 중…" },
  goesOn: { en: "Play goes on in", ko: "곧 다시 시작합니다" },
};

export const RESTORING = { en: "The server is bringing your room back.", ko: "서버가 방을 복구하는 중입니다." };

const OUTAGES: Words = {
  [UNREACHABLE]: {
    en: "The server does not answer. If it is restarting, you will go on where you stopped.",
    ko: "서버가 응답하지 않습니다. 다시 시작하는 중이라면 멈춘 곳에서 이어집니다.",
  },
  "server-busy": RESTORING,
};

/** What keeps the player from getting back, unless it is their own network. */
export function outageText(): string | undefined {
  const words = navigator.onLine && OUTAGES[retryRefusal.value ?? ""];
  return words ? t(words) : undefined;
}

/** Laid over a match that has come back and waits for its players. It catches no pointer. */
export function Pause({ room }: RoomProps): JSX.Element {
  const { countdown, players } = useRoomState(room);
  const away = [...players.values()].filter(({ bot, connected }) => !bot && !connected).map(({ name }) => name);
  useEffect(() => {
    if (countdown > 0) play({ hz: 660, ms: 120, wave: "triangle" });
  }, [countdown]);
  return (
    <div class="centred pause" role="status">
      <section class="panel stack interlude">
        <h2>{t(countdown > 0 ? WORDS.goesOn : WORDS.paused)}</h2>
        {countdown > 0 ? <p class="figure">{countdown}</p> : <p class="muted">{t(WORDS.why)}</p>}
        {countdown === 0 && away.length > 0 && <p>{t(WORDS.waiting, { names: away.join(", ") })}</p>}
      </section>
    </div>
  );
}
