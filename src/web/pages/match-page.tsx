import type { JSX } from "preact";
import type { MatchSummary } from "../../storage/records/history.ts";
import { clock, dateText, t } from "../kit/text.ts";
import { ReplayOffer } from "../replay/offers.tsx";
import { gameTitle, reasonText } from "../room/outcome-words.ts";
import { Loaded } from "./paged.tsx";
import { Scoreboard } from "./scoreboard.tsx";

const WORDS = {
  ranked: { en: "{game}, ranked", ko: "{game} 랭크전" },
  when: { en: "{date} · lasted {length}", ko: "{date} · 경기 시간 {length}" },
};

export function matchTitle({ game, rated }: MatchSummary): string {
  return rated ? t(WORDS.ranked, { game: gameTitle(game) }) : gameTitle(game);
}

export function MatchPage({ subject }: { subject: string }): JSX.Element {
  return (
    <main class="panel stack sheet">
      <Loaded<MatchSummary> path={`/api/matches/${subject}`}>{(match) => <MatchRecord match={match} />}</Loaded>
    </main>
  );
}

function MatchRecord({ match }: { match: MatchSummary }): JSX.Element {
  const { game, startedAt, endedAt, reason, players } = match;
  const length = clock((Date.parse(endedAt) - Date.parse(startedAt)) / 1000);
  const isVoid = players.every(({ result }) => result === "void");
  return (
    <>
      <h1>{matchTitle(match)}</h1>
      <p class="muted">{t(WORDS.when, { date: dateText(startedAt, "short"), length })}</p>
      <p>{reasonText(game, reason, isVoid)}</p>
      <Scoreboard game={game} reason={reason} players={players} linksToProfiles />
      <ReplayOffer matchId={match.id} />
    </>
  );
}
