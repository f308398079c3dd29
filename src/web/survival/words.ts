import type { ItemKind } from "../../games/survival/content/items.ts";
import type { Text } from "../kit/text.ts";

export const ITEM_NAMES: Record<ItemKind, Text> = {
  wood: { en: "Wood", ko: "나무" },
  stone: { en: "Stone", ko: "돌" },
  hide: { en: "Hide", ko: "가죽" },
  bone: { en: "Bone", ko: "뼈" },
  iron: { en: "Iron", ko: "철" },
  crystal: { en: "Crystal", ko: "수정" },
  ember: { en: "Ember", ko: "불씨" },
  wall: { en: "Wall", ko: "벽" },
  campfire: { en: "Campfire", ko: "모닥불" },
  berries: { en: "Berries", ko: "산딸기" },
  carrot: { en: "Carrot", ko: "당근" },
  mushroom: { en: "Mushroom", ko: "버섯" },
  apple: { en: "Apple", ko: "사과" },
  meat: { en: "Meat", ko: "고기" },
  honey: { en: "Honey", ko: "꿀" },
  roast: { en: "Roast", ko: "고기구이" },
  stew: { en: "Stew", ko: "스튜" },
  pie: { en: "Pie", ko: "파이" },
  "wooden-sword": { en: "Wooden sword", ko: "나무 검" },
  "iron-sword": { en: "Iron sword", ko: "철 검" },
  "crystal-sword": { en: "Crystal sword", ko: "수정 검" },
  dawnblade: { en: "Dawnblade", ko: "여명의 검" },
  "stone-axe": { en: "Stone axe", ko: "돌 도끼" },
  "iron-axe": { en: "Iron axe", ko: "철 도끼" },
  "crystal-axe": { en: "Crystal axe", ko: "수정 도끼" },
  "wooden-spear": { en: "Wooden spear", ko: "나무 창" },
  "iron-spear": { en: "Iron spear", ko: "철 창" },
  "crystal-spear": { en: "Crystal spear", ko: "수정 창" },
  "short-bow": { en: "Short bow", ko: "단궁" },
  "iron-bow": { en: "Iron bow", ko: "철궁" },
  "crystal-bow": { en: "Crystal bow", ko: "수정 활" },
  "runic-axe": { en: "Runic axe", ko: "룬 도끼" },
  "runic-bow": { en: "Runic bow", ko: "룬 활" },
  "bark-vest": { en: "Bark vest", ko: "나무껍질 조끼" },
  "hide-coat": { en: "Hide coat", ko: "가죽 외투" },
  "bone-mail": { en: "Bone mail", ko: "뼈 갑옷" },
  "iron-mail": { en: "Iron mail", ko: "철 갑옷" },
  "crystal-plate": { en: "Crystal plate", ko: "수정 판금 갑옷" },
  "ember-plate": { en: "Ember plate", ko: "불씨 판금 갑옷" },
};

export const KEPT_NOTE: Text = {
  en: "The world lasts one run. Your character, bag and chest are saved, and come with you to the next.",
  ko: "월드는 한 판이 끝나면 사라지지만, 캐릭터와 가방, 보관함은 저장되어 다음 판으로 이어집니다.",
};

export const SPILLED_NOTE: Text = {
  en: "Your bag spilled where you fell. What still lies there when you leave goes to your chest.",
  ko: "가방 속 물건은 쓰러진 자리에 떨어졌습니다. 떠날 때까지 남아 있는 것은 보관함으로 옮겨집니다.",
};
