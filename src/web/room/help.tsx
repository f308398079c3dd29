import type { JSX } from "preact";
import { t } from "../kit/text.ts";
import type { Playable } from "../session/catalogue.ts";

export function Help({ game }: { game: Playable }): JSX.Element {
  return (
    <ul class="help">
      {game.help?.map((line) => (
        <li key={line.en}>{t(line)}</li>
      ))}
    </ul>
  );
}
