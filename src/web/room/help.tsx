import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../kit/dialog.tsx";
import { isTouch } from "../kit/keys.ts";
import { t } from "../kit/text.ts";
import type { Playable } from "../session/catalogue.ts";

const TITLE = { en: "How to play", ko: "게임 방법" };

/** A game's help: written out where there is room, and otherwise behind a button. */
export function Help({ game, isFolded }: { game: Playable; isFolded?: boolean }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const lines = [game.help, isTouch ? game.touchHelp : game.keyHelp].flatMap((part) => part ?? []);
  if (lines.length === 0) return null;
  const items = (): JSX.Element[] => lines.map((line) => <li key={line.en}>{t(line)}</li>);
  return (
    <>
      {!isFolded && <ul class="help roomy-only">{items()}</ul>}
      <button type="button" class={isFolded ? "small" : "small compact-only"} onClick={() => setOpen(true)}>
        {t(TITLE)}
      </button>
      {isOpen && (
        <Dialog title={t(TITLE)} isWide onClose={() => setOpen(false)}>
          <ul class="help">{items()}</ul>
        </Dialog>
      )}
    </>
  );
}
