import type { ItemKind } from "./items.ts";

export interface Species {
  /** What the site calls a kind that it has no picture of. */
  name?: string;
  hp: number;
  attack: number;
  defence: number;
  cmPerSecond: number;
  /** How near a player must come to be taken as a target. */
  rangeCm: number;
  reachCm: number;
  /** The warning before a blow lands, in which a player can step away. */
  windUpTicks: number;
  restTicks: number;
  knockbackCm: number;
  experience: number;
  /** The chance of each drop. */
  drops: Partial<Record<ItemKind, number>>;
  /** Only a weapon that breaks wards hurts it. */
  warded: boolean;
}

export const USUAL = {
  rangeCm: 400,
  experience: 0,
  drops: {},
  defence: 0,
  reachCm: 110,
  windUpTicks: 8,
  restTicks: 16,
  knockbackCm: 30,
  warded: false,
};

// biome-ignore format: a table reads best with a row to a line
export const MONSTERS = {
  slime: { ...USUAL, hp: 24, attack: 4, cmPerSecond: 140, rangeCm: 300, experience: 7, drops: { berries: 1, wood: 0.5 } },
  rat: { ...USUAL, hp: 34, attack: 7, cmPerSecond: 260, rangeCm: 350, experience: 10, drops: { meat: 0.6, hide: 0.5 } },
  boar: { ...USUAL, hp: 70, attack: 12, defence: 1, cmPerSecond: 280, rangeCm: 350, experience: 16, drops: { meat: 1, hide: 0.8 } },
  wolf: { ...USUAL, hp: 85, attack: 15, defence: 2, cmPerSecond: 390, rangeCm: 480, windUpTicks: 6, experience: 22, drops: { meat: 0.6, hide: 0.4, bone: 0.7 } },
  skeleton: { ...USUAL, hp: 140, attack: 20, defence: 4, cmPerSecond: 250, rangeCm: 480, reachCm: 150, experience: 32, drops: { bone: 0.7, iron: 0.6 } },
  spider: { ...USUAL, hp: 170, attack: 24, defence: 5, cmPerSecond: 350, rangeCm: 420, experience: 42, drops: { crystal: 0.5, mushroom: 0.4 } },
  wraith: { ...USUAL, hp: 210, attack: 28, defence: 7, cmPerSecond: 270, rangeCm: 520, reachCm: 340, windUpTicks: 14, restTicks: 22, experience: 56, drops: { crystal: 0.5, ember: 0.25 } },
  golem: { ...USUAL, hp: 420, attack: 40, defence: 12, cmPerSecond: 190, rangeCm: 400, reachCm: 170, windUpTicks: 14, knockbackCm: 0, experience: 90, drops: { ember: 0.7, stone: 0.8, iron: 0.4 } },
  shade: { ...USUAL, hp: 20, attack: 7, cmPerSecond: 330, rangeCm: 600, windUpTicks: 6, restTicks: 14 },
  "dusk-king": { ...USUAL, hp: 8000, attack: 52, defence: 15, cmPerSecond: 270, rangeCm: 600, reachCm: 240, windUpTicks: 15, knockbackCm: 0, experience: 1500, drops: {}, warded: true },
} as const satisfies Record<string, Species>;

export const BOSS = "dusk-king" satisfies keyof typeof MONSTERS;
/** What the night sends after those who stay in the dark. */
export const SHADE = "shade" satisfies keyof typeof MONSTERS;
