import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GhostRow, HorrorContent } from "../../../games/horror/content.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { useKey } from "../../kit/keys.ts";
import { t } from "../../kit/text.ts";
import { ghostColor, ghostFigure, JOURNAL } from "../art/figures.ts";
import { acquaintanceWith } from "../journal.ts";
import { ghostWords, WORDS } from "../words.ts";
import { Picture } from "./picture.tsx";

export function JournalButton({ content }: { content: HorrorContent }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  useKey("KeyJ", () => setOpen(true));
  return (
    <>
      <button type="button" class="small horror-journal" aria-label={t(WORDS.journal)} onClick={() => setOpen(true)}>
        <Picture figure={JOURNAL} />
        <span>{t(WORDS.journal)}</span>
      </button>
      {isOpen && (
        <Dialog title={t(WORDS.journal)} onClose={() => setOpen(false)}>
          {Object.entries(content.ghosts).map(([kind, row]) => (
            <JournalEntry key={kind} kind={kind} row={row} />
          ))}
        </Dialog>
      )}
    </>
  );
}

function JournalEntry({ kind, row }: { kind: string; row: GhostRow }): JSX.Element {
  const known = acquaintanceWith(kind);
  const { name, tell, rule } = ghostWords(kind, row);
  return (
    <div class={known ? "horror-entry" : "horror-entry horror-unseen"}>
      <Picture figure={ghostFigure(kind)} />
      <span>
        <b style={known && { color: ghostColor(kind) }}>{known ? name : "???"}</b>
        <small class="muted">{known ? tell : t(WORDS.unseen)}</small>
        {known && <small>{known === "met" ? rule : t(WORDS.unmet)}</small>}
      </span>
    </div>
  );
}

/** Shown while a ghost is in sight. It holds only what the player has learnt. */
export function GhostCard({ kind, content }: { kind: string; content: HorrorContent }): JSX.Element {
  const { name, tell, rule } = ghostWords(kind, content.ghosts[kind]);
  return (
    <div class="horror-entry horror-threat">
      <Picture figure={ghostFigure(kind)} />
      <span>
        <b style={{ color: ghostColor(kind) }}>{name}</b>
        <small>{acquaintanceWith(kind) === "met" ? rule : tell}</small>
      </span>
    </div>
  );
}
