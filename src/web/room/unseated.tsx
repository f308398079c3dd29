import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchSummary } from "../../storage/records/history.ts";
import { useFetched } from "../kit/api.ts";
import { refusalText } from "../kit/refusals.ts";
import { t } from "../kit/text.ts";
import { Scoreboard } from "../pages/scoreboard.tsx";
import { BanDetails } from "../safety/ban.tsx";
import { leave } from "../session/joining.ts";
import type { Visit } from "../session/session.ts";
import { Interlude } from "./interludes.tsx";
import { Headline } from "./result.tsx";

const LOOK_AGAIN_MS = 10_000;

const WORDS = {
  ended: { en: "The match ended while you were away.", ko: "자리를 비운 사이에 경기가 끝났습니다." },
  goesOn: {
    en: "The match goes on without you. Its result will show here, and in your profile.",
    ko: "경기는 계속됩니다. 결과는 이 화면과 내 기록에 표시됩니다.",
  },
  home: { en: "Home", ko: "홈으로" },
};

/** Why the player is out of their room, and how the match ended if it has. It stays until they have read it. */
export function Unseated({ visit, reason }: { visit: Visit; reason: string }): JSX.Element {
  const [match, setMatch] = useState<MatchSummary>();
  // A match can begin and end during one absence, so even a lobby is looked up.
  const path = match || reason === "kicked" || reason === "banned" ? undefined : `/api/matches/${visit.matchId}`;
  const { data, refusal } = useFetched<MatchSummary>(path, visit.hasBegun ? LOOK_AGAIN_MS : undefined);
  if (data) setMatch(data);
  const own = match?.players.find(({ id }) => id === visit.playerId);
  const home = (
    <button type="button" class="primary" onClick={leave}>
      {t(WORDS.home)}
    </button>
  );
  if (!match || !own)
    return (
      <Interlude>
        <h2>{refusalText(reason)}</h2>
        {reason === "banned" && <BanDetails />}
        {visit.phase === "playing" && refusal === "not-found" && <p class="muted">{t(WORDS.goesOn)}</p>}
        {home}
      </Interlude>
    );
  return (
    <main class="centred">
      <section class="panel interlude result">
        <Headline game={match.game} {...own} reason={match.reason} />
        <div class="stack scores">
          <Scoreboard {...match} />
        </div>
        <div class="stack next">
          <p>{t(WORDS.ended)}</p>
          {home}
        </div>
      </section>
    </main>
  );
}
