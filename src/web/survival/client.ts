import type { CharacterTypeName } from "../../games/survival/content/rules.ts";
import type { Refusal } from "../../games/survival/refusals.ts";
import type { SurvivalState } from "../../games/survival/state.ts";
import { survivalCard } from "../cards/survival.tsx";
import { defineClient } from "../kit/client.ts";
import type { Text } from "../kit/text.ts";
import { KEPT_NOTE } from "./words.ts";

const TYPES: Record<CharacterTypeName, { label: Text; hint: Text }> = {
  warrior: {
    label: { en: "Warrior", ko: "전사" },
    hint: { en: "Hits harder with every level.", ko: "레벨이 오를수록 공격이 크게 강해집니다." },
  },
  guardian: {
    label: { en: "Guardian", ko: "수호자" },
    hint: { en: "Takes less harm, builds stronger walls.", ko: "피해를 덜 받고, 더 튼튼한 벽을 짓습니다." },
  },
  forager: {
    label: { en: "Forager", ko: "채집가" },
    hint: { en: "Gets more from every meal.", ko: "음식의 효과를 더 크게 받습니다." },
  },
};

const REFUSALS: Record<Refusal, Text> = {
  dead: { en: "The dead return at dawn.", ko: "죽은 자는 새벽에 돌아옵니다." },
  "cooling-down": { en: "Not so fast.", ko: "아직 공격할 수 없습니다." },
  "not-found": { en: "It is gone.", ko: "이미 사라졌습니다." },
  "too-far": { en: "That is too far away.", ko: "너무 멉니다." },
  "empty-slot": { en: "That slot is empty.", ko: "빈 칸입니다." },
  "not-usable": { en: "That is for crafting.", ko: "제작에 쓰는 재료입니다." },
  "not-equippable": { en: "That cannot be worn.", ko: "장착할 수 없습니다." },
  "inventory-full": { en: "Your bag is full.", ko: "가방이 가득 찼습니다." },
  "chest-full": { en: "Your chest is full.", ko: "보관함이 가득 찼습니다." },
  "missing-ingredients": { en: "You lack the ingredients.", ko: "재료가 부족합니다." },
  "no-wall-item": { en: "Craft a wall first.", ko: "먼저 벽을 제작하세요." },
  blocked: { en: "Something is in the way.", ko: "그 자리에는 지을 수 없습니다." },
  "too-many-walls": { en: "This world has all the walls it can hold.", ko: "벽을 더 지을 수 없습니다." },
  "not-hungry": { en: "You are full.", ko: "배가 부릅니다." },
  "needs-fire": { en: "Cook it beside a burning campfire.", ko: "타오르는 모닥불 옆에서 요리하세요." },
  "no-fuel": { en: "You have no wood. Chop a tree.", ko: "나무가 없습니다. 나무를 베어 오세요." },
  "fire-full": { en: "The fire has all the wood it can take.", ko: "장작이 이미 가득합니다." },
  "too-many-fires": { en: "This world has all the fires it can hold.", ko: "모닥불을 더 피울 수 없습니다." },
  guarded: { en: "Defeat its guards first.", ko: "먼저 수호 몬스터를 쓰러뜨리세요." },
};

const kept = ({ en, ko }: Text): Text => ({ en: `${en} Characters are kept.`, ko: `${ko} 캐릭터는 유지됩니다.` });

export default defineClient<SurvivalState>({
  name: "survival",
  card: survivalCard,
  load: () => import("./screen.tsx"),
  help: [
    {
      en: "By day, chop trees, mine rocks and craft. At night, defend the core with walls, and stay by a campfire: shades hunt in the dark.",
      ko: "낮에는 나무를 베고 바위를 캐서 물건을 만드세요. 밤에는 벽으로 코어를 지키고 모닥불 곁에 머무세요. 어둠 속에는 그림자가 돌아다닙니다.",
    },
    {
      en: "Ruins, the purple marks on the map, hold treasure. Only the Dawnblade can slay the Dusk King.",
      ko: "지도의 보라색 표시는 보물이 있는 폐허입니다. 황혼의 왕은 여명의 검으로만 쓰러뜨릴 수 있습니다.",
    },
    KEPT_NOTE,
  ],
  keyHelp: [
    {
      en: "Move with WASD and run with Shift. Click or Space attacks and chops, E uses what is in reach, 1 to 6 use the hotbar, B opens the bag and C crafting.",
      ko: "WASD로 이동하고 Shift로 달립니다. 클릭이나 Space로 공격과 채집, E로 가까운 것 사용, 1~6으로 단축 칸, B로 가방, C로 제작을 엽니다.",
    },
  ],
  touchHelp: [
    {
      en: "Drag at the lower left to walk, and further to run. Hold the red button to attack and chop. Tap the hotbar to eat or build.",
      ko: "왼쪽 아래를 끌면 걷고, 더 멀리 끌면 달립니다. 빨간 버튼을 누르고 있으면 공격하고 채집합니다. 단축 칸을 누르면 먹거나 짓습니다.",
    },
  ],
  headline({ result, reason }) {
    const hasLeftEarly = result === "draw" && (reason === "boss-slain" || reason === "core-destroyed");
    return reason === "abandoned" || hasLeftEarly ? { en: "Went home", ko: "귀환" } : undefined;
  },
  score: { en: "Nights", ko: "버틴 밤" },
  reasons: {
    abandoned: kept({ en: "Everyone went home.", ko: "모두 돌아갔습니다." }),
    "boss-slain": kept({ en: "The Dusk King was slain.", ko: "황혼의 왕이 쓰러졌습니다." }),
    "core-destroyed": kept({ en: "The core fell.", ko: "코어가 파괴되었습니다." }),
    "time-limit": kept({ en: "The core stood to the very end.", ko: "마지막까지 코어를 지켜 냈습니다." }),
    "server-closing": kept({ en: "The server closed at dawn.", ko: "새벽에 서버가 종료되었습니다." }),
  },
  refusals: REFUSALS,
  choice: {
    option: "characterType",
    label: { en: "Character", ko: "캐릭터" },
    values: Object.entries(TYPES).map(([value, words]) => ({ value, ...words })),
  },
});
