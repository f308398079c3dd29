import type { JSX } from "preact";
import { keysOf } from "../../../engine/tables.ts";
import type { HorrorContent } from "../../../games/horror/content.ts";
import type { HorrorState } from "../../../games/horror/state.ts";
import type { ScreenProps } from "../../kit/client.ts";
import { Picker } from "../../kit/picker.tsx";
import { requestOnce, useRoomState } from "../../kit/room.ts";
import { useContent } from "../../kit/source.ts";
import { storedForMatch } from "../../kit/stored.ts";
import { t } from "../../kit/text.ts";
import { DIFFICULTY_NAMES, WORDS } from "../words.ts";
import { JournalButton } from "./journal.tsx";

const LEVELS = keysOf(DIFFICULTY_NAMES).map((value) => ({ value, label: DIFFICULTY_NAMES[value] }));

export function Lobby({ room, playerId }: ScreenProps<HorrorState>): JSX.Element {
  const { hostId, anyoneMayStart } = useRoomState(room);
  const { data: content } = useContent<HorrorContent>(room);
  const difficulty = storedForMatch<string>(room, "horror.difficulty", "normal");
  const mayStart = hostId === playerId || anyoneMayStart;
  const pick = (value: string): void => {
    difficulty.value = value;
  };
  return (
    <>
      {mayStart ? (
        <Picker label={WORDS.difficulty} values={LEVELS} picked={difficulty.value} onPick={pick} />
      ) : (
        <p class="muted">{t(WORDS.waitingForHost)}</p>
      )}
      <div class="row even">
        {content && <JournalButton content={content} />}
        {mayStart && (
          <button
            type="button"
            class="primary"
            onClick={() => requestOnce(room, "start", { difficulty: difficulty.value })}
          >
            {t(WORDS.start)}
          </button>
        )}
      </div>
    </>
  );
}
