import type { MonsterKind } from "../../games/tower-defense/content/monsters.ts";
import type { Targeting, TowerKind } from "../../games/tower-defense/content/towers.ts";
import type { Text, Words } from "../kit/text.ts";

interface Entry {
  name: Text;
  about: Text;
}

function entry(en: string, aboutEn: string, ko: string, aboutKo: string): Entry {
  return { name: { en, ko }, about: { en: aboutEn, ko: aboutKo } };
}

/** `{power}` is the tier's own. */
export const TOWER_WORDS: Record<TowerKind, Entry> = {
  arrow: entry("Arrow", "Cheap. Targets at once: {power}.", "궁수", "저렴합니다. 동시 공격 {power}마리."),
  gatling: entry(
    "Gatling",
    "Rapid. Spins up to +{power}% on one target.",
    "연사포",
    "한 적을 계속 쏘면 피해 최대 +{power}%.",
  ),
  sniper: entry("Sniper", "Ignores armour. +{power}% against bosses.", "저격수", "방어구 무시. 보스에게 +{power}%."),
  cannon: entry("Cannon", "Blasts a crowd. Cannot hit flyers.", "대포", "범위 피해. 비행 적은 못 맞힙니다."),
  frost: entry("Frost", "Slows all walkers in range by {power}%.", "서리", "범위 안의 지상 적을 {power}% 늦춥니다."),
  venom: entry("Venom", "{power} poison a second. Stops healing.", "맹독", "초당 독 피해 {power}. 회복을 막습니다."),
  tesla: entry("Tesla", "Lightning jumps to {power} more.", "번개", "번개가 {power}마리에게 더 튑니다."),
  acid: entry("Acid", "Melts armour. Victims take +{power}%.", "산성", "방어구를 녹이고 받는 피해 +{power}%."),
  beacon: entry("Beacon", "Towers in range hit {power}% harder.", "봉화", "범위 안 타워의 피해 +{power}%."),
};

export const MONSTER_WORDS: Record<MonsterKind, Entry> = {
  grunt: entry("Grunt", "Plain and steady.", "졸개", "평범한 몬스터입니다."),
  runner: entry("Runner", "Fast. Frost slows it.", "질주자", "빠릅니다. 서리로 늦추세요."),
  mite: entry("Mite", "A swarm. Cannons clear it.", "진드기", "떼로 옵니다. 대포가 좋습니다."),
  knight: entry("Knight", "Armoured. Snipe it or melt it.", "기사", "방어구를 입었습니다. 저격수나 산성이 좋습니다."),
  bat: entry("Bat", "Flies over cannons and frost.", "박쥐", "날아서 대포와 서리를 피합니다."),
  slime: entry("Slime", "Splits into three.", "슬라임", "죽으면 셋으로 갈라집니다."),
  droplet: entry("Droplet", "What is left of a slime.", "방울", "슬라임의 조각입니다."),
  shaman: entry("Shaman", "Heals its neighbours. Venom stops it.", "주술사", "주변을 치유합니다. 맹독으로 막으세요."),
  crab: entry("Crab", "Its shell takes six hits. Fire fast.", "게", "껍질이 여섯 번 막습니다. 연사가 좋습니다."),
  troll: entry("Troll", "Tough, and heals unless poisoned.", "트롤", "튼튼하고, 중독되지 않으면 회복합니다."),
  ogre: entry("Ogre", "Boss. Charges when half dead.", "오우거", "보스. 체력이 절반이 되면 돌진합니다."),
  broodmother: entry("Broodmother", "Boss. Lays mites as she walks.", "여왕거미", "보스. 걸으면서 진드기를 낳습니다."),
  warlock: entry("Warlock", "Boss. Stuns nearby towers.", "흑마법사", "보스. 가까운 타워를 기절시킵니다."),
  colossus: entry("Colossus", "Boss. Armoured, and raises a shell.", "거상", "보스. 방어구를 입고 보호막을 칩니다."),
  wraith: entry("Wraith", "Boss. Flies, and jumps ahead.", "망령", "보스. 날면서 앞으로 순간 이동합니다."),
};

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
  kills: { en: "{n} kills", ko: "처치 {n}" },
  bot: { en: "BOT", ko: "봇" },
  away: { en: "away", ko: "연결 끊김" },
  nextWave: { en: "Wave {wave} in {seconds}s", ko: "{seconds}초 후 {wave}웨이브" },
  fromWave: { en: "Wave {wave}", ko: "{wave}웨이브" },
  queued: { en: "{n}/{max} queued", ko: "대기 {n}/{max}" },
  sendTerms: { en: "Costs {cost}. Income {income} every 6 s.", ko: "비용 {cost}. 6초마다 수입 {income}." },
  tier: { en: "Tier {tier}", ko: "{tier}단계" },
  damage: { en: "Damage", ko: "피해" },
  rate: { en: "Shots a second", ko: "초당 공격" },
  range: { en: "Range", ko: "사거리" },
  upgrade: { en: "Upgrade", ko: "강화" },
  maxTier: { en: "Max", ko: "최고" },
  sell: { en: "Sell", ko: "판매" },
  aim: { en: "Target", ko: "목표" },
  cancel: { en: "Cancel", ko: "취소" },
  placeByMouse: { en: "Click beside the road. Shift builds several.", ko: "길 옆을 클릭하세요. Shift로 연속 건설." },
  placeByTouch: { en: "Tap beside the road, or slide and let go.", ko: "길 옆을 누르거나, 끌어서 놓으세요." },
  rivalsLane: { en: "Your rival's lane", ko: "상대의 길" },
  swap: { en: "Swap the lanes", ko: "화면 바꾸기" },
  surrender: { en: "Surrender", ko: "항복" },
  reallySurrender: { en: "Really give up?", ko: "정말 항복할까요?" },
} satisfies Words;
