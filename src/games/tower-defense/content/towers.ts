import { keysOf } from "../../../engine/tables.ts";

export const TARGETINGS = ["first", "strongest", "nearest"] as const;
export type Targeting = (typeof TARGETINGS)[number];

/** What a tower does. Each effect gives its own meaning to a tier's `power`. */
export const EFFECT_NAMES = [
  /** Shoots `power` monsters at once. */
  "volley",
  /** Each further hit on one target adds a tenth of the damage, up to `power` percent. */
  "spin-up",
  /** Ignores armour, and does `power` percent more to bosses. */
  "pierce",
  /** Hits everything on the ground within `power` pixels of the target. */
  "splash",
  /** Hits everything in range and slows it by `power` percent. */
  "chill",
  /** Does `power` damage a second through armour and shells, and stops healing. */
  "poison",
  /** Jumps on to `power` more monsters. */
  "chain",
  /** Strips the armour of those near the target, who then take `power` percent more. */
  "corrode",
  /** Does not shoot. Towers in range do `power` percent more; only the best aura counts. */
  "aura",
  /** Does what its `strike` function says. */
  "custom",
] as const;
export type Effect = (typeof EFFECT_NAMES)[number];

export interface Tier {
  /** To build the first tier, or to upgrade from the one before. */
  cost: number;
  damage: number;
  cooldownTicks: number;
  rangePx: number;
  power: number;
}

export interface TowerType {
  /** What the screen shows in place of its own words. */
  name?: string;
  about?: string;
  effect: Effect;
  tiers: readonly Tier[];
}

type Row = [cost: number, damage: number, cooldownTicks: number, rangePx: number, power: number];

function tower(effect: Effect, ...[first, second, third]: [Row, Row, Row]): TowerType {
  const tier = ([cost, damage, cooldownTicks, rangePx, power]: Row): Tier => ({
    cost,
    damage,
    cooldownTicks,
    rangePx,
    power,
  });
  return { effect, tiers: [tier(first), tier(second), tier(third)] };
}

export const TOWERS = {
  arrow: tower("volley", [100, 14, 16, 170, 1], [180, 24, 16, 180, 2], [520, 48, 14, 195, 3]),
  gatling: tower("spin-up", [160, 5, 4, 145, 80], [300, 13, 4, 155, 110], [850, 33, 4, 165, 150]),
  sniper: tower("pierce", [200, 50, 50, 340, 25], [380, 135, 48, 370, 40], [1000, 360, 46, 400, 60]),
  cannon: tower("splash", [200, 24, 30, 170, 60], [380, 62, 30, 180, 70], [1000, 165, 28, 190, 80]),
  frost: tower("chill", [150, 3, 24, 125, 30], [260, 9, 24, 140, 42], [650, 26, 24, 155, 55]),
  venom: tower("poison", [150, 4, 20, 165, 9], [280, 10, 18, 175, 26], [780, 24, 16, 185, 72]),
  tesla: tower("chain", [220, 19, 24, 155, 2], [400, 48, 24, 165, 3], [1050, 118, 22, 175, 5]),
  acid: tower("corrode", [160, 6, 24, 165, 15], [280, 16, 22, 175, 28], [720, 42, 20, 185, 45]),
  beacon: tower("aura", [220, 0, 0, 140, 20], [380, 0, 0, 160, 35], [900, 0, 0, 180, 55]),
} satisfies Record<string, TowerType>;

export type TowerKind = keyof typeof TOWERS;
export const TOWER_KINDS = keysOf(TOWERS);

/** What all tiers of an effect have in common. */
export const EFFECTS = {
  chillTicks: 50,
  poisonTicks: 80,
  corrodeTicks: 80,
  corrodeRadiusPx: 55,
  chainReachPx: 110,
  chainKeptPercent: 80,
} as const;
