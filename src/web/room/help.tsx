import type { JSX } from "preact";
import { isTouch } from "../kit/keys.ts";
import { t } from "../kit/text.ts";
import type { Playable } from "../session/catalogue.ts";

export function Help({ game }: { game: Playable }): JSX.Element {
  const lines = [game.help, isTouch ? game.touchHelp : game.keyHelp].flatMap((part) => part ?? []);
  return (
    <ul class="help">
      {lines.map((line) => (
        <li key={line.en}>{t(line)}</li>
      ))}
    </ul>
  );
}
