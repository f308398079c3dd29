// The numbers that the rules and the page share.
export const WEAPON_NAMES = ["blaster", "scatter", "rail"] as const;
export type WeaponName = (typeof WEAPON_NAMES)[number];

/** `fan` holds each ray's angle from the aim, in radians. The price is paid in experience. */
export const WEAPONS = {
  blaster: { damage: 20, cooldownTicks: 6, rangeCm: 1100, fan: [0], price: 0 },
  scatter: { damage: 14, cooldownTicks: 14, rangeCm: 600, fan: [-0.2, -0.1, 0, 0.1, 0.2], price: 50 },
  rail: { damage: 65, cooldownTicks: 24, rangeCm: 2500, fan: [0], price: 200 },
};
export const EXPERIENCE = { kill: 10, match: 20, win: 30 };
export const KILLS_TO_WIN = 10;
export const FULL_HEALTH = 100;

export const speedOf = ({ health }: { health: number }): number => (health > 0 ? 420 : 0);

export const cooldownOf = ({ weapon, frenzyTicks }: { weapon: WeaponName; frenzyTicks: number }): number =>
  WEAPONS[weapon].cooldownTicks / (frenzyTicks > 0 ? 2 : 1);
