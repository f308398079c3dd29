import type { JSX } from "preact";
import { t } from "../kit/text.ts";
import { scoreLabel } from "../room/outcome-words.ts";
import { gameNamed, games, type Playable, type Rules } from "../session/catalogue.ts";
import { me } from "../session/identity.ts";
import { Paged } from "./paged.tsx";
import { PlayerLink } from "./scoreboard.tsx";

const WORDS = {
  title: { en: "Leaderboards", ko: "순위표" },
  player: { en: "Player", ko: "플레이어" },
};

const MEASURES = {
  rating: { en: "Rating", ko: "레이팅" },
  best: { en: "{score} (best)", ko: "{score} (최고)" },
  total: { en: "{score} (total)", ko: "{score} (합계)" },
};

/** What a game's leaderboard ranks by. */
export function measureText({ name, leaderboard = "best" }: Rules): string {
  return t(MEASURES[leaderboard], { score: scoreLabel(name) });
}

export function Leaderboards({ subject }: { subject: string }): JSX.Element {
  const shown = gameNamed(subject) ?? games.value[0];
  return (
    <main class="panel stack sheet">
      <h1>{t(WORDS.title)}</h1>
      <nav class="row tabs">
        {games.value.map((game) => (
          <a key={game.name} href={`#/leaderboards/${game.name}`} aria-current={game === shown && "page"}>
            {t(game.card.title)}
          </a>
        ))}
      </nav>
      {shown && <Board game={shown} />}
    </main>
  );
}

function Board({ game }: { game: Playable }): JSX.Element {
  return (
    <Paged<{ id: string; name: string; value: number }> path={`/api/leaderboards/${game.name}`} list="entries">
      {(entries, skipped) => (
        <table>
          <thead>
            <tr>
              <th class="rank">#</th>
              <th>{t(WORDS.player)}</th>
              <th class="number">{measureText(game)}</th>
            </tr>
          </thead>
          <tbody>
            {entries.map(({ id, name, value }, index) => (
              <tr key={id} class={id === me.value.id ? "mine" : ""}>
                <td class="rank">{skipped + index + 1}</td>
                <td>
                  <PlayerLink id={id} name={name} />
                </td>
                <td class="number">{value}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Paged>
  );
}
