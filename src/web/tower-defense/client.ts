import type { Refusal } from "../../games/tower-defense/refusals.ts";
import type { TowerDefenseState } from "../../games/tower-defense/state.ts";
import { towerDefenseCard } from "../cards/tower-defense.tsx";
import { defineClient } from "../kit/client.ts";
import type { Text } from "../kit/text.ts";

export default defineClient<TowerDefenseState>({
  name: "tower_defense",
  card: towerDefenseCard,
  load: () => import("./screen.tsx"),
  help: [
    { en: "Pick a tower and place it beside your road.", ko: "타워를 골라 내 길 옆에 세우세요." },
    { en: "Send monsters at your rival to raise your income.", ko: "상대에게 몬스터를 보내면 수입이 늘어납니다." },
    {
      en: "Upgrade your towers. The last castle standing wins.",
      ko: "타워를 강화하세요. 성을 끝까지 지키면 이깁니다.",
    },
  ],
  keyHelp: [
    { en: "Keys: 1 to 9 pick a tower, Q to F send, U upgrades.", ko: "단축키: 1~9 타워 선택, Q~F 보내기, U 강화." },
  ],
  touchHelp: [
    { en: "Drag a tower to build it, and tap it to upgrade.", ko: "타워를 끌어 놓아 세우고, 눌러서 강화하세요." },
  ],
  score: { en: "Kills", ko: "처치" },
  reasons: {
    "base-fell": { en: "A castle fell", ko: "성이 함락되었습니다" },
    surrender: { en: "Ended by surrender", ko: "항복으로 끝났습니다" },
    time: { en: "Time ran out", ko: "시간이 다 되었습니다" },
  },
  refusals: {
    "off-lane": { en: "That is outside your lane.", ko: "내 진영 밖입니다." },
    "on-road": { en: "Too close to the road.", ko: "길에 너무 가깝습니다." },
    occupied: { en: "Another tower is in the way.", ko: "다른 타워가 있습니다." },
    "too-many-towers": {
      en: "No more towers fit. Upgrade or sell one.",
      ko: "타워가 가득 찼습니다. 강화하거나 판매하세요.",
    },
    "not-enough-gold": { en: "Not enough gold.", ko: "골드가 부족합니다." },
    "no-such-tower": { en: "That tower is gone.", ko: "없는 타워입니다." },
    "max-tier": { en: "That tower is fully upgraded.", ko: "이미 최고 단계입니다." },
    "send-locked": { en: "That monster comes with a later wave.", ko: "아직 보낼 수 없는 몬스터입니다." },
    "send-queue-full": { en: "Your monsters are still queuing.", ko: "보낸 몬스터가 아직 대기 중입니다." },
    "income-too-low": { en: "Your income is too low for that.", ko: "수입이 부족합니다." },
  } satisfies Record<Refusal, Text>,
});
