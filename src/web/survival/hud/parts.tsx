import type { JSX } from "preact";
import type { Content } from "../../../games/survival/content/content.ts";
import { itemOf, typeOf } from "../../../games/survival/content/content.ts";
import type { ItemKind } from "../../../games/survival/content/items.ts";
import type { Craftable } from "../../../games/survival/content/recipes.ts";
import { countAtHand } from "../../../games/survival/items/crafting.ts";
import type { SurvivalPlayer } from "../../../games/survival/state.ts";
import type { Figure } from "../../kit/drawing/figure.ts";
import { FigureIcon } from "../../kit/drawing/figure-icon.tsx";
import { useSource } from "../../kit/room.ts";
import { t } from "../../kit/text.ts";
import type { Actions } from "../actions.ts";
import { ITEM_ART } from "../art/items.ts";
import { OUTLINE } from "../art/style.ts";
import { ITEM_NAMES } from "../words.ts";

export interface HudProps {
  actions: Actions;
}

const WORDS = {
  weapon: { en: "Attack +{attack}, reach {metres} m", ko: "공격 +{attack}, 사거리 {metres}m" },
  armour: { en: "Defence +{defence}", ko: "방어 +{defence}" },
  food: { en: "Food +{hunger}, HP +{hp}", ko: "포만감 +{hunger}, 체력 +{hp}" },
  wall: { en: "Built on the marked tile ahead", ko: "앞에 표시된 칸에 짓습니다" },
  campfire: { en: "Gives light, heals and cooks. Burns wood", ko: "빛을 내고 치유하며 요리합니다. 나무가 필요합니다" },
  material: { en: "For crafting", ko: "제작 재료" },
  empty: { en: "Empty", ko: "빈 칸" },
};

/** The player, with a new render whenever the room changes. */
export function useMe({ source, me }: Actions): SurvivalPlayer {
  useSource(source);
  return me;
}

export function describe(content: Content, kind: ItemKind, me: SurvivalPlayer): string {
  const item = itemOf(content, kind);
  const share = typeOf(content, me).foodPercent / 100;
  if (item?.type === "weapon") return t(WORDS.weapon, { attack: item.attack, metres: item.rangeCm / 100 });
  if (item?.type === "armour") return t(WORDS.armour, { defence: item.defence });
  if (item?.type !== "food") return t(WORDS[item?.type ?? "empty"]);
  return t(WORDS.food, { hunger: Math.round(item.hunger * share), hp: Math.round(item.hp * share) });
}

export function Art({ figure }: { figure: Figure }): JSX.Element {
  return <FigureIcon class="sv-art" viewBox="0 0 100 100" figure={figure} outline={OUTLINE} />;
}

interface SlotProps {
  kind: string;
  count: number;
  hotkey?: number;
  isPicked?: boolean;
  onClick(): void;
}

export function Slot({ kind, count, hotkey, isPicked, onClick }: SlotProps): JSX.Element {
  const name = t(ITEM_NAMES[kind as ItemKind] ?? WORDS.empty);
  return (
    <button type="button" class="sv-slot" title={name} aria-label={name} aria-pressed={isPicked} onClick={onClick}>
      {kind && <Art figure={ITEM_ART[kind as ItemKind]} />}
      {hotkey && <small class="mouse-only">{hotkey}</small>}
      {count > 1 && <b>{count}</b>}
    </button>
  );
}

export function Needs({ actions, kind }: HudProps & { kind: Craftable }): JSX.Element {
  const me = useMe(actions);
  return (
    <span class="sv-needs">
      {actions.content.recipes[kind].needs.map(({ kind, count }) => (
        <span key={kind} title={t(ITEM_NAMES[kind])} class={countAtHand(me, kind) < count ? "bad" : ""}>
          <Art figure={ITEM_ART[kind]} />
          <i>{t(ITEM_NAMES[kind])}</i>
          {Math.min(count, countAtHand(me, kind))}/{count}
        </span>
      ))}
    </span>
  );
}
