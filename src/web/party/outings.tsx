import type { JSX } from "preact";
import type { Party } from "../../client/party-keeper.ts";
import { useHasPaused } from "../kit/confirm.tsx";
import { useRoomState } from "../kit/room.ts";
import { clock, t } from "../kit/text.ts";
import { useSeconds } from "../kit/timing.ts";
import { gameTitle } from "../room/outcome-words.ts";
import { games } from "../session/catalogue.ts";
import { me } from "../session/identity.ts";
import { cancelQueue, playAsParty } from "../session/party.ts";

export const SEARCHING = { en: "Finding a ranked match: {game}", ko: "랭크전을 찾는 중: {game}" };

const WORDS = {
  together: { en: "Take everyone to", ko: "다 함께 시작" },
  ranked: { en: "{game}, ranked", ko: "{game} 랭크전" },
  hostPicks: { en: "{name} picks the game.", ko: "{name} 님이 게임을 고릅니다." },
  cancel: { en: "Cancel", ko: "취소" },
};

/** Where the host can take the party, or the queue that it waits in. */
export function Outings({ party }: { party: Party }): JSX.Element {
  const { hostId, players, queuedFor } = useRoomState(party);
  if (queuedFor) return <Searching game={queuedFor} />;
  if (hostId === me.value.id) return <Choices />;
  return <p class="muted">{t(WORDS.hostPicks, { name: players.get(hostId)?.name ?? "" })}</p>;
}

/** These and Cancel appear under the finger that pressed the button before, so they wake only after a pause. */
function Choices(): JSX.Element {
  const hasPaused = useHasPaused();
  const choices = [
    ...games.value.filter(({ traits }) => traits.allowsLateJoin).map((game) => ({ game, isRanked: false })),
    ...games.value.filter(({ traits }) => traits.isRated).map((game) => ({ game, isRanked: true })),
  ];
  return (
    <fieldset class="row outings">
      <legend class="muted">{t(WORDS.together)}</legend>
      {choices.map(({ game, isRanked }) => (
        <button
          key={`${game.name} ${isRanked}`}
          type="button"
          class="primary"
          style={{ "--accent": game.card.accent }}
          disabled={!hasPaused}
          onClick={() => playAsParty(game, isRanked)}
        >
          {isRanked ? t(WORDS.ranked, { game: t(game.card.title) }) : t(game.card.title)}
        </button>
      ))}
    </fieldset>
  );
}

function Searching({ game }: { game: string }): JSX.Element {
  const hasPaused = useHasPaused();
  return (
    <div class="row searching">
      <i class="spinner" />
      <p>
        {t(SEARCHING, { game: gameTitle(game) })} <b>{clock(useSeconds())}</b>
      </p>
      <button type="button" disabled={!hasPaused} onClick={cancelQueue}>
        {t(WORDS.cancel)}
      </button>
    </div>
  );
}
