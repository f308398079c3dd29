// Towers and monsters in words. All but the names follow from the tables, so they hold for changed and added kinds too.

import { TICKS_PER_SECOND } from "../../engine/time.ts";
import { monsterType, towerType } from "../../games/tower-defense/content/lookup.ts";
import type { Ability, MonsterKind } from "../../games/tower-defense/content/monsters.ts";
import type { DuelTables } from "../../games/tower-defense/content/tables.ts";
import type { Effect, Tier, TowerKind } from "../../games/tower-defense/content/towers.ts";
import { type Text, t, type Words } from "../kit/text.ts";

const text = (en: string, ko: string): Text => ({ en, ko });

const TOWER_NAMES: Words = {
  arrow: text("Arrow", "궁수"),
  gatling: text("Gatling", "연사포"),
  sniper: text("Sniper", "저격수"),
  cannon: text("Cannon", "대포"),
  frost: text("Frost", "서리"),
  venom: text("Venom", "맹독"),
  tesla: text("Tesla", "번개"),
  acid: text("Acid", "산성"),
  beacon: text("Beacon", "봉화"),
} satisfies Record<TowerKind, Text>;

const MONSTER_NAMES: Words = {
  grunt: text("Grunt", "졸개"),
  runner: text("Runner", "질주자"),
  mite: text("Mite", "진드기"),
  knight: text("Knight", "기사"),
  bat: text("Bat", "박쥐"),
  slime: text("Slime", "슬라임"),
  droplet: text("Droplet", "방울"),
  shaman: text("Shaman", "주술사"),
  crab: text("Crab", "게"),
  troll: text("Troll", "트롤"),
  ogre: text("Ogre", "오우거"),
  broodmother: text("Broodmother", "여왕거미"),
  warlock: text("Warlock", "흑마법사"),
  colossus: text("Colossus", "거상"),
  wraith: text("Wraith", "망령"),
} satisfies Record<MonsterKind, Text>;

/** What each effect does, and what its `power` is called and counted in. */
const EFFECT_WORDS: Record<Effect, [about: Text, power: Text, unit: string]> = {
  volley: [
    text("Can shoot several monsters at once.", "여러 적을 동시에 쏠 수 있습니다."),
    text("Targets", "동시 공격"),
    "",
  ],
  "spin-up": [
    text("Hits harder the longer it stays on one.", "한 적을 오래 쏠수록 강해집니다."),
    text("Spin-up", "가속"),
    "%",
  ],
  pierce: [text("Ignores armour.", "방어구를 무시합니다."), text("Boss bonus", "보스 추가"), "%"],
  splash: [text("Blasts a crowd. Misses flyers.", "범위 피해. 비행 적은 못 맞힙니다."), text("Blast", "폭발 범위"), ""],
  chill: [text("Slows all walkers in range.", "범위 안의 지상 적을 늦춥니다."), text("Slow", "감속"), "%"],
  poison: [text("Poisons, and stops healing.", "중독시키고 회복을 막습니다."), text("Poison/s", "초당 독"), ""],
  chain: [text("Lightning jumps on to others.", "번개가 다른 적에게 튑니다."), text("Extra targets", "추가 대상"), ""],
  corrode: [
    text("Melts armour. Victims take more.", "방어구를 녹이고 받는 피해를 늘립니다."),
    text("Weakens", "약화"),
    "%",
  ],
  aura: [text("Towers in range hit harder.", "범위 안 타워의 피해를 높입니다."), text("Boost", "증폭"), "%"],
  custom: [text("", ""), text("Power", "위력"), ""],
};

const ABILITY_WORDS: Record<Ability, Text> = {
  heal: text("Heals its neighbours. Venom stops it.", "주변을 치유합니다. 맹독으로 막으세요."),
  regenerate: text("Heals unless poisoned.", "중독되지 않으면 회복합니다."),
  rage: text("Charges when half dead.", "체력이 절반이 되면 돌진합니다."),
  brood: text("Lays mites as it walks.", "걸으면서 진드기를 낳습니다."),
  stun: text("Stuns nearby towers.", "가까운 타워를 기절시킵니다."),
  shield: text("Raises a shell.", "보호막을 칩니다."),
  blink: text("Jumps ahead.", "앞으로 순간 이동합니다."),
};

const FAST_SPEED = 120;
const FRAIL_HP = 15;

const WORDS = {
  boss: text("Boss.", "보스."),
  armour: text(
    "Armour stops {armourPercent}%. Snipe or melt it.",
    "방어구 {armourPercent}%. 저격수나 산성이 좋습니다.",
  ),
  shell: text("Its shell takes {shell} hits. Fire fast.", "껍질이 {shell}번 막습니다. 연사가 좋습니다."),
  flies: text("Flies over cannons and frost.", "날아서 대포와 서리를 피합니다."),
  splits: text("Splits into {splits}.", "죽으면 {splits}마리로 갈라집니다."),
  fast: text("Fast. Frost slows it.", "빠릅니다. 서리로 늦추세요."),
  frail: text("A swarm. Cannons clear it.", "떼로 옵니다. 대포가 좋습니다."),
  plain: text("Plain and steady.", "평범한 몬스터입니다."),
  damage: text("Damage", "피해"),
  rate: text("Shots/s", "초당 공격"),
  range: text("Range", "사거리"),
  health: text("Health", "체력"),
  speed: text("Speed", "속도"),
  harm: text("Castle damage", "성 피해"),
} satisfies Words;

export interface Fact {
  label: string;
  value: string | number;
  /** After an upgrade, where that changes it. */
  next?: string;
}

export function towerName(tables: DuelTables, kind: string): string {
  return towerType(tables, kind).name ?? t(TOWER_NAMES[kind] ?? text(kind, kind));
}

export function monsterName(tables: DuelTables, kind: string): string {
  return monsterType(tables, kind).name ?? t(MONSTER_NAMES[kind] ?? text(kind, kind));
}

export function aboutTower(tables: DuelTables, kind: string): string {
  const { about, effect } = towerType(tables, kind);
  return about ?? t(EFFECT_WORDS[effect][0]);
}

export function aboutMonster(tables: DuelTables, kind: string): string {
  const { about, boss, armourPercent, shell, flies, splits, ability, speed, hp } = monsterType(tables, kind);
  const traits = [
    boss && WORDS.boss,
    ability && ABILITY_WORDS[ability],
    armourPercent && WORDS.armour,
    shell && WORDS.shell,
    flies && WORDS.flies,
    splits && WORDS.splits,
    speed >= FAST_SPEED && WORDS.fast,
    hp <= FRAIL_HP && WORDS.frail,
  ].flatMap((trait) => (trait ? t(trait, { armourPercent, shell, splits }) : []));
  // An added kind may do something that the tables do not show.
  return about ?? (traits.join(" ") || (kind in MONSTER_NAMES ? t(WORDS.plain) : ""));
}

/** What the tower is for comes first. */
export function towerFacts(effect: Effect, tier: Tier, nextTier: Tier = tier): Fact[] {
  const [, power, powerUnit] = EFFECT_WORDS[effect];
  const rows: [Text, (tier: Tier) => number, unit?: string][] = [
    [power, (each) => each.power, powerUnit],
    [WORDS.damage, (each) => each.damage],
    [WORDS.range, (each) => each.rangePx],
    [WORDS.rate, (each) => each.cooldownTicks && Number((TICKS_PER_SECOND / each.cooldownTicks).toFixed(1))],
  ];
  return rows
    .filter(([, read]) => read(tier) > 0 || read(nextTier) > 0)
    .map(([label, read, unit = ""]) => ({
      label: t(label),
      value: `${read(tier)}${unit}`,
      next: read(nextTier) === read(tier) ? undefined : `${read(nextTier)}${unit}`,
    }));
}

export function monsterFacts(tables: DuelTables, kind: string, toughness: number): Fact[] {
  const { hp, damage, speed } = monsterType(tables, kind);
  return [
    { label: t(WORDS.health), value: Math.round(hp * toughness) },
    { label: t(WORDS.harm), value: damage },
    { label: t(WORDS.speed), value: speed },
  ];
}
