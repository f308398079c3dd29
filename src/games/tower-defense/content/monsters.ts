export const ABILITY_NAMES = ["heal", "regenerate", "rage", "brood", "stun", "shield", "blink"] as const;
/** What a monster does every `abilityTicks`. */
export type Ability = (typeof ABILITY_NAMES)[number];

export interface MonsterType {
  /** What the screen shows in place of its own words. */
  name?: string;
  about?: string;
  /** In the first wave. */
  hp: number;
  /** Pixels a second. */
  speed: number;
  /** Gold for the kill, when it came with a wave. */
  bounty: number;
  /** What it takes from the base. */
  damage: number;
  armourPercent: number;
  /** Hits that do nothing, however hard they are. */
  shell: number;
  /** Out of reach of splash and chill. */
  flies: boolean;
  /** Droplets that it leaves when it dies. */
  splits: number;
  boss: boolean;
  ability?: Ability;
  abilityTicks: number;
}

export const PLAIN_MONSTER = {
  damage: 1,
  armourPercent: 0,
  shell: 0,
  flies: false,
  splits: 0,
  boss: false,
  abilityTicks: 0,
};

function monster(hp: number, speed: number, bounty: number, traits: Partial<MonsterType> = {}): MonsterType {
  return { hp, speed, bounty, ...PLAIN_MONSTER, ...traits };
}

function boss(hp: number, speed: number, traits: Partial<MonsterType>): MonsterType {
  return monster(hp, speed, 120, { boss: true, damage: 10, ...traits });
}

export const MONSTERS = {
  grunt: monster(40, 75, 4),
  runner: monster(26, 135, 4),
  mite: monster(13, 95, 2),
  knight: monster(60, 58, 8, { armourPercent: 60, damage: 2 }),
  bat: monster(30, 100, 4, { flies: true }),
  slime: monster(52, 64, 5, { splits: 3 }),
  droplet: monster(12, 100, 1),
  shaman: monster(55, 70, 8, { ability: "heal", abilityTicks: 40 }),
  crab: monster(38, 70, 6, { shell: 6 }),
  troll: monster(135, 60, 12, { ability: "regenerate", abilityTicks: 20, damage: 3 }),

  ogre: boss(400, 48, { ability: "rage", abilityTicks: 10 }),
  broodmother: boss(330, 46, { ability: "brood", abilityTicks: 60 }),
  warlock: boss(380, 50, { ability: "stun", abilityTicks: 120 }),
  colossus: boss(320, 42, { ability: "shield", abilityTicks: 140, armourPercent: 40 }),
  wraith: boss(380, 52, { ability: "blink", abilityTicks: 100, flies: true }),
} satisfies Record<string, MonsterType>;

export type MonsterKind = keyof typeof MONSTERS;

export const ABILITIES = {
  healRadiusPx: 110,
  /** Of the healer's own full health, so that a boss is not healed by a share of its own. */
  healPercent: 15,
  regeneratePercent: 4,
  rageSpeedPercent: 180,
  broodMites: 3,
  stunRadiusPx: 130,
  stunTicks: 40,
  shieldHits: 14,
  blinkPx: 120,
} as const;
