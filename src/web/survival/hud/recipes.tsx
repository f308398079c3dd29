import type { JSX } from "preact";
import { keysOf } from "../../../engine/tables.ts";
import type { Craftable } from "../../../games/survival/content/recipes.ts";
import { hasIngredients, lacksFire } from "../../../games/survival/items/crafting.ts";
import { t } from "../../kit/text.ts";
import { ITEM_ART } from "../art/items.ts";
import { ITEM_NAMES } from "../words.ts";
import { Art, describe, type HudProps, Needs, useMe } from "./parts.tsx";

const CRAFT = { en: "Craft", ko: "제작" };
const NEEDS_FIRE = { en: "Cook it at a campfire", ko: "모닥불에서 요리합니다" };
const SHELVES = [
  { types: ["food", "wall", "campfire"], title: { en: "Camp", ko: "야영" } },
  { types: ["weapon"], title: { en: "Weapons", ko: "무기" } },
  { types: ["armour"], title: { en: "Armour", ko: "방어구" } },
];

export function Crafting({ actions }: HudProps): JSX.Element {
  return (
    <>
      {SHELVES.map(({ types, title }) => (
        <section key={title.en}>
          <h3>{t(title)}</h3>
          {keysOf(actions.content.recipes)
            .filter((kind) => types.includes(actions.content.items[kind].type))
            .map((kind) => (
              <RecipeRow key={kind} actions={actions} kind={kind} />
            ))}
        </section>
      ))}
    </>
  );
}

function RecipeRow({ actions, kind }: HudProps & { kind: Craftable }): JSX.Element {
  const me = useMe(actions);
  const needsFire = lacksFire(actions.content, actions.source.state, me, kind);
  const isReady = hasIngredients(actions.content, me, kind) && !needsFire;
  return (
    <div class="sv-recipe" data-kind={kind}>
      <Art figure={ITEM_ART[kind]} />
      <div>
        <b>{t(ITEM_NAMES[kind])}</b>
        <small class="muted">{describe(actions.content, kind, me)}</small>
        <Needs actions={actions} kind={kind} />
        {needsFire && <small class="bad">{t(NEEDS_FIRE)}</small>}
      </div>
      <button
        type="button"
        class={isReady ? "small primary" : "small"}
        disabled={!isReady}
        onClick={() => actions.craft(kind)}
      >
        {t(CRAFT)}
      </button>
    </div>
  );
}
