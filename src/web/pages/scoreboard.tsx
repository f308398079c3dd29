import type { JSX } from "preact";
import type { MatchSummary } from "../../storage/records/history.ts";
import { nameText } from "../kit/names.ts";
import { t } from "../kit/text.ts";
import { headlineOf, scoreLabel } from "../room/outcome-words.ts";
import { IdTag } from "../safety/id-tag.tsx";
import { me } from "../session/identity.ts";

type Recorded = MatchSummary["players"][number];
type Placing = Omit<Recorded, "ratingChange"> & Partial<Recorded>;

const WORDS = {
  player: { en: "Player", ko: "플레이어" },
  result: { en: "Result", ko: "결과" },
};

interface ScoreboardProps {
  game: string;
  reason: string;
  players: Placing[];
  linksToProfiles?: boolean;
}

export function Scoreboard({ game, reason, players, linksToProfiles }: ScoreboardProps): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th>{t(WORDS.player)}</th>
          <th>{t(WORDS.result)}</th>
          <th class="number">{scoreLabel(game)}</th>
        </tr>
      </thead>
      <tbody>
        {players.map((player) => (
          <tr key={player.id} class={player.id === me.value.id ? "mine" : ""}>
            <td>{linksToProfiles ? <PlayerLink {...player} /> : <TaggedName {...player} />}</td>
            <td>
              <Outcome game={game} reason={reason} player={player} />
            </td>
            <td class="number">{player.score}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function TaggedName(player: { id: string; name: string; bot?: boolean }): JSX.Element {
  return (
    <>
      <bdi>{nameText(player)}</bdi>
      {player.name && <IdTag id={player.id} bot={player.bot} />}
    </>
  );
}

/** Bots and deleted players have no profile. */
export function PlayerLink(player: { id: string; name: string; bot?: boolean }): JSX.Element {
  const name = <TaggedName {...player} />;
  return player.bot || !player.name ? name : <a href={`#/players/${player.id}`}>{name}</a>;
}

export function Outcome({ game, reason, player }: { game: string; reason: string; player: Placing }): JSX.Element {
  const { result, score, ratingChange } = player;
  const { text, mood } = headlineOf(game, { result, reason, score });
  return (
    <span class={`outcome ${mood}`}>
      {text}
      {typeof ratingChange === "number" && ` ${ratingChange.toLocaleString("en", { signDisplay: "always" })}`}
    </span>
  );
}
