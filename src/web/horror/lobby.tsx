import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keysOf } from "../../engine/tables.ts";
import { DIFFICULTIES, GHOSTS, type GhostKind } from "../../games/horror/content.ts";
import type { HorrorState } from "../../games/horror/state.ts";
import type { ScreenProps } from "../kit/client.ts";
import { Dialog } from "../kit/dialog.tsx";
import { Picker } from "../kit/picker.tsx";
import { request, useRoomState } from "../kit/room.ts";
import { t } from "../kit/text.ts";
import { GHOST_COLORS, GHOST_FIGURES } from "./figures.ts";
import { Picture } from "./picture.tsx";
import { DIFFICULTY_NAMES, GHOST_WORDS, WORDS } from "./words.ts";

const LEVELS = keysOf(DIFFICULTIES).map((value) => ({ value, label: DIFFICULTY_NAMES[value] }));

export function Lobby({ room, playerId }: ScreenProps<HorrorState>): JSX.Element {
  const isHost = useRoomState(room).hostId === playerId;
  const [difficulty, setDifficulty] = useState("normal");
  const [isReading, setReading] = useState(false);
  return (
    <>
      {isHost ? (
        <Picker label={WORDS.difficulty} values={LEVELS} picked={difficulty} onPick={setDifficulty} />
      ) : (
        <p class="muted">{t(WORDS.waitingForHost)}</p>
      )}
      <div class="row even">
        <button type="button" class="small" onClick={() => setReading(true)}>
          {t(WORDS.guide)}
        </button>
        {isHost && (
          <button type="button" class="primary" onClick={() => request(room, "start", { difficulty })}>
            {t(WORDS.start)}
          </button>
        )}
      </div>
      {isReading && (
        <Dialog title={t(WORDS.guide)} onClose={() => setReading(false)}>
          {keysOf(GHOSTS).map((kind) => (
            <GhostEntry key={kind} kind={kind} />
          ))}
        </Dialog>
      )}
    </>
  );
}

export function GhostEntry({ kind }: { kind: GhostKind }): JSX.Element {
  return (
    <div class="haunt-entry">
      <Picture figure={GHOST_FIGURES[kind]} />
      <span>
        <b style={{ color: GHOST_COLORS[kind] }}>{t(GHOST_WORDS[kind].name)}</b>
        <small>{t(GHOST_WORDS[kind].rule)}</small>
      </span>
    </div>
  );
}
