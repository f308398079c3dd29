import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Landscape } from "../cards/landscape.tsx";
import { BOT_CHOICE } from "../kit/names.ts";
import { requestOnce, useRoomState } from "../kit/room.ts";
import { play } from "../kit/sound.ts";
import { clock, t } from "../kit/text.ts";
import { useSeconds } from "../kit/timing.ts";
import type { RoomProps } from "../session/session.ts";
import { FullScreen } from "./full-screen.tsx";
import { Help } from "./help.tsx";
import { Invite } from "./invite.tsx";
import { Cancel } from "./leaving.tsx";
import { PlayerList } from "./player-list.tsx";

const WORDS = {
  waiting: { en: "Waiting for an opponent", ko: "상대를 기다리는 중" },
  ready: { en: "Get ready", ko: "준비하세요" },
  ranked: { en: "Ranked", ko: "랭크전" },
  unrated: { en: "Unrated", ko: "레이팅 미반영" },
  botOffer: { en: "Nobody yet. Play a bot instead?", ko: "아직 아무도 없네요. 봇과 겨뤄 볼까요?" },
};

/** The lobby of a game that needs every seat: the wait for the others, then the countdown. */
export function Waiting(props: RoomProps): JSX.Element {
  const { room, playerId, game, screens } = props;
  const { players, countdown, botOffered, rated } = useRoomState(room);
  const isPaired = players.size >= game.seats;
  const waited = clock(useSeconds());
  useEffect(() => {
    if (countdown > 0) play({ hz: 520, ms: 120, wave: "triangle" });
  }, [countdown]);
  return (
    <div class="centred">
      <Landscape />
      <section class="panel interlude waiting">
        <div class="stack">
          <div class="art">
            <game.card.Art />
            <small>{t(rated ? WORDS.ranked : WORDS.unrated)}</small>
            <p class="figure">{isPaired ? countdown || "" : waited}</p>
          </div>
          <h2>{t(isPaired ? WORDS.ready : WORDS.waiting)}</h2>
          <PlayerList {...props} />
        </div>
        <div class="stack">
          {screens.Lobby && <screens.Lobby room={room} playerId={playerId} />}
          {botOffered && <BotOffer {...props} />}
          {!isPaired && <Invite room={room} />}
          <div class="row even extras">
            <Help game={game} />
            <FullScreen />
          </div>
          <Cancel />
        </div>
      </section>
    </div>
  );
}

function BotOffer({ room }: RoomProps): JSX.Element {
  return (
    <fieldset class="stack offer">
      <p>{t(WORDS.botOffer)}</p>
      <div class="row even">
        {BOT_CHOICE.values.map(({ value: level, label }) => (
          <button key={level} type="button" class="primary" onClick={() => requestOnce(room, "addBot", { level })}>
            {t(label)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
