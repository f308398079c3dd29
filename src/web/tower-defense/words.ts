import type { Targeting } from "../../games/tower-defense/content/towers.ts";
import type { Text, Words } from "../kit/text.ts";

export const TARGETING_WORDS: Record<Targeting, Text> = {
  first: { en: "First", ko: "선두" },
  strongest: { en: "Strongest", ko: "강한 적" },
  nearest: { en: "Nearest", ko: "가까운 적" },
};

export const WORDS = {
  build: { en: "Build", ko: "건설" },
  send: { en: "Send", ko: "보내기" },
  gold: { en: "Gold", ko: "골드" },
  income: { en: "Income", ko: "수입" },
  incomeIn: { en: "+{gold} in {seconds}s", ko: "{seconds}초 후 +{gold}" },
  castle: { en: "Castle", ko: "성" },
  away: { en: "away", ko: "연결 끊김" },
  clock: { en: "Match time", ko: "경기 시간" },
  nextWave: { en: "Wave {wave} in {seconds}s", ko: "{seconds}초 후 {wave}웨이브" },
  fromWave: { en: "Wave {wave}", ko: "{wave}웨이브" },
  incoming: { en: "Incoming!", ko: "적 습격!" },
  seconds: { en: "{seconds}s", ko: "{seconds}초" },
  now: { en: "now", ko: "지금" },
  queued: { en: "{n}/{max} queued", ko: "대기 {n}/{max}" },
  tier: { en: "Tier {tier}", ko: "{tier}단계" },
  upgrade: { en: "Upgrade", ko: "강화" },
  maxTier: { en: "Max", ko: "최고" },
  sell: { en: "Sell", ko: "판매" },
  aim: { en: "Target", ko: "목표" },
  cancel: { en: "Cancel", ko: "취소" },
  placeByMouse: { en: "Click beside the road. Shift builds several.", ko: "길 옆을 클릭하세요. Shift로 연속 건설." },
  placeByTouch: { en: "Tap beside the road, or slide and let go.", ko: "길 옆을 누르거나, 끌어서 놓으세요." },
  idleForWatcher: { en: "Pick a tower or a monster to read about it.", ko: "타워나 몬스터를 고르면 설명이 나옵니다." },
  idleByMouse: {
    en: "Point at a tower or a monster in the shop to read about it. Click a standing tower to upgrade or sell it.",
    ko: "상점의 타워나 몬스터를 가리키면 설명이 나옵니다. 세운 타워를 클릭하면 강화하거나 판매합니다.",
  },
  idleByTouch: {
    en: "Drag a tower to the road. Tap a monster to read about it, and then Send.",
    ko: "타워를 길 옆으로 끌어 놓으세요. 몬스터를 눌러 설명을 읽고 보내기를 누르세요.",
  },
  rivalsLane: { en: "Your rival's lane. Pick a tower to inspect it.", ko: "상대의 길입니다. 타워를 골라 살펴보세요." },
  swap: { en: "Swap the lanes", ko: "화면 바꾸기" },
  surrender: { en: "Surrender", ko: "항복" },
  reallySurrender: { en: "Give up? The match counts as a loss.", ko: "항복할까요? 이 경기는 패배로 기록됩니다." },
  reallySurrenderRated: {
    en: "Give up? The match counts as a loss, and your rating falls.",
    ko: "항복할까요? 이 경기는 패배로 기록되고 레이팅이 내려갑니다.",
  },
} satisfies Words;

export function signed(amount: number): string {
  return amount < 0 ? String(amount) : `+${amount}`;
}
