import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Landscape } from "../cards/landscape.tsx";
import { useFetched } from "../kit/api.ts";
import { BOT_CHOICE } from "../kit/names.ts";
import { request, useRoomState } from "../kit/room.ts";
import { play } from "../kit/sound.ts";
import { clock, t } from "../kit/text.ts";
import { useSeconds } from "../kit/timing.ts";
import type { OpenRoom } from "../session/catalogue.ts";
import type { Seat } from "../session/session.ts";
import { go } from "../session/travel.ts";
import { publicRoom } from "../session/ways.ts";
import { Help } from "./help.tsx";
import { Cancel } from "./interludes.tsx";
import { Invite } from "./invite.tsx";
import { Party } from "./party.tsx";

const LOOK_AROUND_MS = 3000;

const WORDS = {
  waiting: { en: "Waiting for an opponent", ko: "상대를 기다리는 중" },
  ready: { en: "Get ready", ko: "준비하세요" },
  botOffer: { en: "Nobody yet. Play a bot instead?", ko: "아직 아무도 없네요. 봇과 겨뤄 볼까요?" },
};

/** A duel's lobby: the wait for the other player, then the countdown. */
export function Waiting(seat: Seat): JSX.Element {
  const { room, playerId, game, screens } = seat;
  const { players, countdown, botOffered, inviteOnly, rated } = useRoomState(room);
  const isPaired = players.size >= game.seats;
  const waited = clock(useSeconds());
  useEffect(() => {
    if (countdown > 0) play({ hz: 520, ms: 120, wave: "triangle" });
  }, [countdown]);
  return (
    <div class="centred">
      <Landscape />
      <section class="panel stack interlude waiting">
        <div class="art">
          <game.card.Art />
          <p class="figure">{isPaired ? countdown || "" : waited}</p>
        </div>
        <h2>{t(isPaired ? WORDS.ready : WORDS.waiting)}</h2>
        <Party {...seat} />
        {screens.Lobby && <screens.Lobby room={room} playerId={playerId} />}
        {botOffered && <BotOffer {...seat} />}
        {!isPaired && <Invite room={room} />}
        <Help game={game} />
        {!isPaired && !inviteOnly && !rated && <OlderDuelLookout {...seat} />}
        {/* Leaving a ranked match is a loss once the opponent is there. */}
        {!(rated && isPaired) && <Cancel />}
      </section>
    </div>
  );
}

function BotOffer({ room }: Seat): JSX.Element {
  return (
    <fieldset class="stack offer">
      <p>{t(WORDS.botOffer)}</p>
      <div class="row even">
        {BOT_CHOICE.values.map(({ value: level, label }) => (
          <button key={level} type="button" class="primary" onClick={() => request(room, "addBot", { level })}>
            {t(label)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** Two players can end up alone in two rooms, after a drop or a leave. The one in the newer room moves. */
function OlderDuelLookout({ room, game }: Seat): null {
  const { data } = useFetched<{ rooms: OpenRoom[] }>(`/api/rooms?game=${game.name}`, LOOK_AROUND_MS);
  useEffect(() => {
    const place = data?.rooms.findIndex(({ roomId }) => roomId === room.roomId) ?? 0;
    if (place > 0 && room.state.players.size < game.seats) void go(publicRoom(game));
  }, [data]);
  return null;
}
