import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hasIngredients } from "../../../games/survival/items/crafting.ts";
import { useSource } from "../../kit/room.ts";
import { t } from "../../kit/text.ts";
import { ITEM_ART } from "../art/items.ts";
import { goalOf } from "../goals.ts";
import { ITEM_NAMES } from "../words.ts";
import { Art, type HudProps, Needs } from "./parts.tsx";

const WORDS = {
  craft: { en: "Craft", ko: "제작" },
  build: { en: "Build", ko: "짓기" },
};
/** The next goal's button appears where the last one was, and a double click must not press it. */
const SETTLE_MS = 500;

export function GoalPanel({ actions }: HudProps): JSX.Element {
  const { content, me } = actions;
  const state = useSource(actions.source);
  const [isSettling, setSettling] = useState(false);
  const { text, isUrgent, craft, build } = goalOf(content, state, me);
  const kind = craft ?? build;
  const slot = [...me.inventory.values()].find((each) => each.kind === build)?.slot;
  const isReady = !craft || hasIngredients(content, me, craft);
  const act = async (): Promise<void> => {
    setSettling(true);
    if (craft) await actions.craft(craft);
    else if (slot !== undefined) await actions.use(slot);
    setTimeout(() => setSettling(false), SETTLE_MS);
  };
  return (
    <div class="panel sv-goal">
      <p class={isUrgent ? "bad" : ""}>{t(text)}</p>
      {kind && (
        <div class="sv-recipe" data-kind={kind}>
          <Art figure={ITEM_ART[kind]} />
          <div>
            <b>{t(ITEM_NAMES[kind])}</b>
            {craft && <Needs actions={actions} kind={craft} />}
          </div>
          <button
            type="button"
            class={isReady ? "small primary" : "small"}
            disabled={!isReady || isSettling}
            onClick={act}
          >
            {t(craft ? WORDS.craft : WORDS.build)}
          </button>
        </div>
      )}
    </div>
  );
}
