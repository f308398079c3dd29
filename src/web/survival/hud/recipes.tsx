import type { JSX } from "preact";
import { ITEMS } from "../../../games/survival/content/items.ts";
import { CRAFTABLES, type Craftable } from "../../../games/survival/content/recipes.ts";
import { hasIngredients } from "../../../games/survival/crafting.ts";
import { t } from "../../kit/text.ts";
import { ITEM_ART } from "../art/items.ts";
import { ITEM_NAMES } from "../words.ts";
import { Art, describe, type HudProps, Needs, useMe } from "./parts.tsx";

const CRAFT = { en: "Craft", ko: "제작" };
const SHELVES = [
  { types: ["food", "wall"], title: { en: "Camp", ko: "야영" } },
  { types: ["weapon"], title: { en: "Weapons", ko: "무기" } },
  { types: ["armour"], title: { en: "Armour", ko: "방어구" } },
];

export function Crafting({ actions }: HudProps): JSX.Element {
  return (
    <>
      {SHELVES.map(({ types, title }) => (
        <section key={title.en}>
          <h3>{t(title)}</h3>
          {CRAFTABLES.filter((kind) => types.includes(ITEMS[kind].type)).map((kind) => (
            <RecipeRow key={kind} actions={actions} kind={kind} />
          ))}
        </section>
      ))}
    </>
  );
}

export function RecipeRow({ actions, kind }: HudProps & { kind: Craftable }): JSX.Element {
  const me = useMe(actions);
  const isReady = hasIngredients(me, kind);
  return (
    <div class="sv-recipe" data-kind={kind}>
      <Art figure={ITEM_ART[kind]} />
      <div>
        <b>{t(ITEM_NAMES[kind])}</b>
        <small class="muted">{describe(kind, me)}</small>
        <Needs actions={actions} kind={kind} />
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
