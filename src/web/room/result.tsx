import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { MatchSummary } from "../../storage/history.ts";
import { useFetched } from "../kit/api.ts";
import { request, useRoomState } from "../kit/room.ts";
import { melody, play } from "../kit/sound.ts";
import { t } from "../kit/text.ts";
import { Scoreboard } from "../pages/scoreboard.tsx";
import { isDuel } from "../session/catalogue.ts";
import type { Seat } from "../session/session.ts";
import { go, leave } from "../session/travel.ts";
import { publicRoom, roomLike } from "../session/ways.ts";
import { reasonText, resultText } from "./outcome-words.ts";

const FANFARE_HZ = [392, 523, 659, 784];
const LAMENT_HZ = [392, 330, 262, 196];
const NOTE_MS = 140;

const WORDS = {
  again: { en: "Play again", ko: "다시 하기" },
  rematch: { en: "Rematch", ko: "재대결" },
  together: { en: "Again, together", ko: "같은 멤버로 다시" },
  asked: { en: "Waiting for the others…", ko: "다른 플레이어를 기다리는 중…" },
  wants: { en: "{name} wants a rematch.", ko: "{name} 님이 한 판 더 하고 싶어 합니다." },
  home: { en: "Home", ko: "홈으로" },
};

export function Result(seat: Seat): JSX.Element {
  const { room, playerId, game, screens } = seat;
  const { players, reason } = useRoomState(room);
  const result = players.get(playerId)?.result ?? "";
  useEffect(() => {
    const notes = result === "win" ? FANFARE_HZ : LAMENT_HZ;
    play(...melody(notes, NOTE_MS, { ms: 3 * NOTE_MS, wave: "triangle" }));
  }, []);
  return (
    <div class="centred veil">
      <section class={`panel stack interlude result ${result}`}>
        <h1>{resultText(result)}</h1>
        <p class="muted">{reasonText(game.name, reason, result === "void")}</p>
        {room.state.rated ? <RatedScores {...seat} /> : <Scoreboard game={game.name} players={[...players.values()]} />}
        {screens.Summary && <screens.Summary room={room} playerId={playerId} />}
        <NextSteps {...seat} />
      </section>
    </div>
  );
}

/** The change of rating is in the match's record, not in the room's state. */
function RatedScores({ room, game }: Seat): JSX.Element {
  const { data } = useFetched<MatchSummary>(`/api/matches/${room.state.matchId}`);
  return <Scoreboard game={game.name} players={data?.players ?? [...room.state.players.values()]} />;
}

function NextSteps({ room, playerId, game }: Seat): JSX.Element {
  const { players, inviteOnly, rated } = useRoomState(room);
  const others = [...players.values()].filter((player) => player.id !== playerId && player.connected);
  const hasCompany = others.some((player) => !player.bot) && room.connection.isOpen;
  const hasAsked = players.get(playerId)?.wantsRematch;
  const rematch = (): Promise<unknown> => request(room, "rematch");
  // With only bots for company, a rematch brings the same ones along.
  const keepsBots = others.length > 0 && !hasCompany && room.connection.isOpen;
  const staysTogether = hasCompany && inviteOnly && !rated;
  // A rematch is private even between strangers, so a duel without its opponent looks for a new one.
  const needsOpponent = isDuel(game) && !rated && !others.some((player) => player.bot);
  const playAgain = (): Promise<unknown> =>
    keepsBots && !hasAsked ? rematch() : go(needsOpponent ? publicRoom(game) : roomLike(room), { isPatient: true });
  return (
    <>
      {others.map(({ id, name, wantsRematch }) => wantsRematch && <p key={id}>{t(WORDS.wants, { name })}</p>)}
      {!staysTogether && (
        <button type="button" class="primary" onClick={playAgain}>
          {t(WORDS.again)}
        </button>
      )}
      {hasCompany && (
        <button type="button" class={staysTogether ? "primary" : ""} disabled={hasAsked} onClick={rematch}>
          {t(hasAsked ? WORDS.asked : isDuel(game) ? WORDS.rematch : WORDS.together)}
        </button>
      )}
      <button type="button" class="quiet" onClick={leave}>
        {t(WORDS.home)}
      </button>
    </>
  );
}
