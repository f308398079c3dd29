import { isWithin } from "../../engine/space/geometry.ts";
import { TICKS_PER_SECOND } from "../../engine/time.ts";
import type { Content } from "../../games/survival/content/content.ts";
import { weaponOf } from "../../games/survival/content/content.ts";
import type { ItemKind } from "../../games/survival/content/items.ts";
import { type Craftable, SWORDS } from "../../games/survival/content/recipes.ts";
import { countAtHand } from "../../games/survival/items/crafting.ts";
import { isLit } from "../../games/survival/land/fires.ts";
import type { SurvivalPlayer, SurvivalState } from "../../games/survival/state.ts";
import type { Text } from "../kit/text.ts";

const HUNGRY_SHARE = 0.25;
const CAMP_CM = 700;
const FIRST_WALLS = 4;
/** The camp is made ready this long before dusk. */
const EVENING_SECONDS = 60;

const WORDS = {
  eat: { en: "You are hungry. Eat something!", ko: "배가 고픕니다. 무엇이든 드세요!" },
  dark: {
    en: "Shades hunt in the dark. Get to a burning campfire!",
    ko: "어둠 속에는 그림자가 나타납니다. 모닥불 곁으로 가세요!",
  },
  defend: { en: "Defend the core.", ko: "코어를 지키세요." },
  rest: { en: "Rest and cook by the fire until dawn.", ko: "새벽까지 불 곁에서 쉬며 요리하세요." },
  craftFire: { en: "Chop a tree and mine a rock for a campfire.", ko: "나무를 베고 바위를 캐서 모닥불을 만드세요." },
  buildFire: { en: "Light your campfire by the core.", ko: "코어 옆에 모닥불을 피우세요." },
  stoke: { en: "Add wood to the fire, to last the night.", ko: "밤을 버틸 수 있게 모닥불에 장작을 넣으세요." },
  craftWalls: {
    en: "Walls hold raiders up. Gather stone and wood.",
    ko: "벽은 습격을 막아 줍니다. 돌과 나무를 모으세요.",
  },
  buildWalls: { en: "Build walls round the core.", ko: "코어 둘레에 벽을 지으세요." },
  equip: { en: "Take the Dawnblade in hand.", ko: "여명의 검을 장착하세요." },
  slay: { en: "Slay the Dusk King, the red mark on the map.", ko: "지도의 붉은 표시, 황혼의 왕을 쓰러뜨리세요." },
};
const WHERE_TO_LOOK: Record<(typeof SWORDS)[number], Text> = {
  "wooden-sword": { en: "Attack a tree to chop wood.", ko: "나무를 공격해서 베세요." },
  "iron-sword": {
    en: "Mine iron in the Amber Wood, or loot a ruin.",
    ko: "호박빛 숲에서 철을 캐거나 폐허를 뒤지세요.",
  },
  "crystal-sword": {
    en: "Mine crystal in the Gloom Marsh, or loot a ruin.",
    ko: "어스름 늪에서 수정을 캐거나 폐허를 뒤지세요.",
  },
  dawnblade: { en: "The Ashlands and their golems hold embers.", ko: "잿빛 황야와 그곳의 골렘에게 불씨가 있습니다." },
};

export interface Goal {
  text: Text;
  isUrgent?: boolean;
  craft?: Craftable;
  /** Something in the bag to build on the tile ahead. */
  build?: "campfire" | "wall";
}

/** The one thing that is most worth doing next. */
export function goalOf(content: Content, state: SurvivalState, me: SurvivalPlayer): Goal {
  const has = (kind: ItemKind): boolean => countAtHand(me, kind) > 0;
  if (me.alive && me.hunger <= HUNGRY_SHARE * content.rules.maxHunger) return { text: WORDS.eat, isUrgent: true };
  if (state.night) {
    if (me.alive && !isLit(content, state, me))
      return { text: WORDS.dark, isUrgent: true, build: has("campfire") ? "campfire" : undefined };
    return state.raidersLeft > 0 ? { text: WORDS.defend, isUrgent: true } : { text: WORDS.rest };
  }
  const next = SWORDS[SWORDS.findLastIndex(has) + 1];
  const sword = next
    ? { text: WHERE_TO_LOOK[next], craft: next }
    : { text: weaponOf(content, me).breaksWard ? WORDS.slay : WORDS.equip };
  return (me.weapon !== "" && campGoal(content, state, me)) || sword;
}

function campGoal({ rules }: Content, state: SurvivalState, me: SurvivalPlayer): Goal | undefined {
  const core = { x: state.coreX, y: state.coreY };
  const isEvening = state.secondsLeft <= EVENING_SECONDS;
  if (state.day > 1 && !isEvening) return undefined;
  const inCamp = (kind: Goal["build"]) => (isWithin(me, core, CAMP_CM) ? kind : undefined);
  const fuels = [...state.fires.values()]
    .filter((fire) => isWithin(fire, core, CAMP_CM))
    .map((fire) => fire.fuelSeconds);
  if (fuels.length === 0)
    return countAtHand(me, "campfire") > 0
      ? { text: WORDS.buildFire, build: inCamp("campfire") }
      : { text: WORDS.craftFire, craft: "campfire" };
  const neededSeconds = Math.min(
    state.secondsLeft + rules.nightTicks / TICKS_PER_SECOND,
    rules.mostFireSeconds - rules.woodSeconds,
  );
  if (isEvening && Math.max(...fuels) < neededSeconds) return { text: WORDS.stoke };
  if (state.walls.size >= FIRST_WALLS) return undefined;
  return countAtHand(me, "wall") > 0
    ? { text: WORDS.buildWalls, build: inCamp("wall") }
    : { text: WORDS.craftWalls, craft: "wall" };
}
