import type { Difficulty, GhostKind, LootKind, Ware } from "../../games/horror/content.ts";
import type { Text, Words } from "../kit/text.ts";

interface Entry {
  name: Text;
  rule: Text;
}

export const GHOST_WORDS: Record<GhostKind, Entry> = {
  hound: {
    name: { en: "Hound", ko: "사냥개" },
    rule: { en: "Blind. It hunts by sound, so stand still.", ko: "눈이 멀어 소리로 사냥합니다. 가만히 서 있으세요." },
  },
  moth: {
    name: { en: "Moth", ko: "나방" },
    rule: { en: "Drawn to light. Put your lantern out and step away.", ko: "빛에 이끌립니다. 랜턴을 끄고 비켜서세요." },
  },
  statue: {
    name: { en: "Statue", ko: "석상" },
    rule: { en: "Frozen while watched. Do not look away.", ko: "보는 동안에는 멈춥니다. 눈을 떼지 마세요." },
  },
  siren: {
    name: { en: "Siren", ko: "세이렌" },
    rule: { en: "Comes only while you look. Turn your back.", ko: "바라볼 때만 다가옵니다. 등을 돌리세요." },
  },
  sleeper: {
    name: { en: "Sleeper", ko: "몽유귀" },
    rule: {
      en: "Harmless until its eyes open. Then it kills.",
      ko: "눈을 감고 있을 땐 무해하지만, 뜨면 한 번에 죽입니다.",
    },
  },
};

export const WARE_WORDS: Record<Ware, Entry> = {
  bandage: { name: { en: "Bandage", ko: "붕대" }, rule: { en: "Restores a heart", ko: "하트 1개 회복" } },
  cell: {
    name: { en: "Spare cell", ko: "보조 전지" },
    rule: { en: "Light lasts twice as long", ko: "랜턴 지속 시간 2배" },
  },
  tonic: { name: { en: "Tonic", ko: "강장제" }, rule: { en: "Run twice as long", ko: "달리는 시간 2배" } },
  harness: { name: { en: "Harness", ko: "지게" }, rule: { en: "Loot weighs half", ko: "전리품 무게 절반" } },
  charm: { name: { en: "Charm", ko: "부적" }, rule: { en: "Takes one blow for you", ko: "공격을 한 번 막아 줌" } },
};

export const LOOT_NAMES: Record<LootKind, Text> = {
  ring: { en: "Ring", ko: "반지" },
  candlestick: { en: "Candlestick", ko: "촛대" },
  goblet: { en: "Goblet", ko: "술잔" },
  portrait: { en: "Portrait", ko: "초상화" },
  clock: { en: "Clock", ko: "시계" },
  idol: { en: "Idol", ko: "우상" },
};

export const DIFFICULTY_NAMES: Record<Difficulty, Text> = {
  easy: { en: "Easy", ko: "쉬움" },
  normal: { en: "Normal", ko: "보통" },
  hard: { en: "Hard", ko: "어려움" },
};

export const WORDS = {
  difficulty: { en: "Difficulty", ko: "난이도" },
  start: { en: "Start", ko: "시작" },
  waitingForHost: { en: "Waiting for the host to start.", ko: "방장이 시작하기를 기다리는 중입니다." },
  guide: { en: "Ghost guide", ko: "유령 도감" },
  night: { en: "Night {n} of {of}", ko: "{n}/{of}번째 밤" },
  quota: { en: "Quota {banked} / {quota}", ko: "할당량 {banked} / {quota}" },
  fetch: { en: "Find loot and carry it to the hub", ko: "전리품을 찾아 거점으로 가져오세요" },
  hurry: { en: "Get back to the hub!", ko: "거점으로 돌아가세요!" },
  leave: { en: "End the night", ko: "밤 끝내기" },
  next: { en: "Next night", ko: "다음 밤" },
  waiting: { en: "Waiting for all in the hub", ko: "모두 거점에 모이기를 기다리는 중" },
  shop: { en: "Quota met", ko: "할당량 달성" },
  coins: { en: "{n} coins", ko: "{n} 코인" },
  owned: { en: "Owned", ko: "보유" },
  stamina: { en: "Breath", ko: "기력" },
  battery: { en: "Lantern", ko: "랜턴" },
  hearts: { en: "{n} hearts", ko: "하트 {n}개" },
  drop: { en: "Drop: {name}", ko: "{name} 내려놓기" },
  emptySlot: { en: "Empty slot", ko: "빈 칸" },
  take: { en: "Take {name} · {value}", ko: "{name} 줍기 · {value}" },
  open: { en: "Open the door", ko: "문 열기" },
  shut: { en: "Shut the door", ko: "문 닫기" },
  raise: { en: "Raise {name}", ko: "{name} 일으키기" },
  keyUse: { en: "use", ko: "사용" },
  fallen: { en: "You have fallen. A friend can raise you.", ko: "쓰러졌습니다. 동료가 일으켜 줄 수 있습니다." },
  watching: { en: "Watching {name}", ko: "{name} 관전 중" },
  map: { en: "Explored rooms", ko: "탐험한 방" },
  keyWalk: { en: "walk", ko: "이동" },
  keyRun: { en: "run", ko: "달리기" },
  keyDrop: { en: "drop", ko: "내려놓기" },
} satisfies Words;
