import type { JSX } from "preact";
import { weaponOf } from "../../../games/survival/content/items.ts";
import { SWORDS } from "../../../games/survival/content/recipes.ts";
import { countAtHand } from "../../../games/survival/crafting.ts";
import { useRoomState } from "../../kit/room.ts";
import { type Text, t } from "../../kit/text.ts";
import type { HudProps } from "./parts.tsx";
import { RecipeRow } from "./recipes.tsx";

const HUNGRY = 25;
const WORDS = {
  eat: { en: "You are hungry. Eat something!", ko: "배가 고픕니다. 무엇이든 드세요!" },
  defend: { en: "Defend the core: {count} left.", ko: "코어를 지키세요. 남은 적 {count}" },
  equip: { en: "Take the Dawnblade in hand.", ko: "여명의 검을 장착하세요." },
  slay: { en: "Slay the Dusk King, the red mark on the map.", ko: "지도의 붉은 표시, 황혼의 왕을 쓰러뜨리세요." },
};
const WHERE_TO_LOOK: Record<(typeof SWORDS)[number], Text> = {
  "wooden-sword": { en: "Walk over wood to gather it.", ko: "나무 위로 걸어가서 주우세요." },
  "iron-sword": { en: "Iron lies beyond the clearing.", ko: "철은 공터 너머에 있습니다." },
  "crystal-sword": { en: "Far out, spiders carry crystal.", ko: "먼 곳의 거미가 수정을 떨어뜨립니다." },
  dawnblade: { en: "In the farthest corners, golems hold embers.", ko: "세상 끝의 골렘이 불씨를 품고 있습니다." },
};

/** The one thing that is most worth doing next. */
export function Goal({ actions }: HudProps): JSX.Element {
  const { raidersLeft } = useRoomState(actions.room);
  const { me } = actions;
  const next = SWORDS[SWORDS.findLastIndex((kind) => countAtHand(me, kind) > 0) + 1];
  const urgent = me.hunger <= HUNGRY ? WORDS.eat : raidersLeft > 0 && WORDS.defend;
  const last = weaponOf(me).breaksWard ? WORDS.slay : WORDS.equip;
  return (
    <div class="panel sv-goal">
      <p class={urgent ? "bad" : ""}>{t(urgent || (next ? WHERE_TO_LOOK[next] : last), { count: raidersLeft })}</p>
      {next && !urgent && <RecipeRow actions={actions} kind={next} />}
    </div>
  );
}
