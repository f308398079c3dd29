import type { Item, ItemKind, Weapon } from "./items.ts";
import type { Species } from "./monsters.ts";
import type { Craftable, Recipe } from "./recipes.ts";
import type { Resource, ResourceKind } from "./resources.ts";
import type { Ring } from "./rings.ts";
import type { CharacterType, CharacterTypeName, Rules } from "./rules.ts";

/** The tables that one game plays by, as `/api/content` serves them. Rules, bots and the screen read no others. */
export interface Content {
  rules: Rules;
  characterTypes: Record<CharacterTypeName, CharacterType>;
  items: Record<ItemKind, Item>;
  unarmed: Weapon;
  recipes: Record<Craftable, Recipe>;
  monsters: Record<string, Species>;
  resources: Record<ResourceKind, Resource>;
  rings: readonly Ring[];
}

export function itemOf({ items }: Content, kind: string): Item | undefined {
  return Object.hasOwn(items, kind) ? items[kind as ItemKind] : undefined;
}

export function weaponOf(content: Content, wearer: { weapon: string }): Weapon {
  const item = itemOf(content, wearer.weapon);
  return item?.type === "weapon" ? item : content.unarmed;
}

export function armourOf(content: Content, wearer: { armour: string }): number {
  const item = itemOf(content, wearer.armour);
  return item?.type === "armour" ? item.defence : 0;
}

export function speciesOf({ monsters }: Content, { kind }: { kind: string }): Species {
  if (!Object.hasOwn(monsters, kind)) throw new Error(`Survival has no monster of the kind "${kind}".`);
  return monsters[kind] as Species;
}

export function resourceOf({ resources }: Content, { kind }: { kind: string }): Resource {
  return resources[kind as ResourceKind];
}

export function typeOf({ characterTypes }: Content, { characterType }: { characterType: string }): CharacterType {
  return characterTypes[characterType as CharacterTypeName];
}

/** The experience that takes a character from this level to the next. */
export function experienceToPass({ rules }: Content, level: number): number {
  return (rules.levelCost + rules.levelCostGrowth * level) * level;
}

/** Each player after the first adds half a wave. */
export function waveSize({ rules }: Content, night: number, partySize: number): number {
  return Math.round(((rules.firstWave + rules.waveGrowth * (night - 1)) * (partySize + 1)) / 2);
}

export function raiderKinds({ rings }: Content, night: number): readonly string[] {
  const raiding = rings.filter((ring) => ring.raidsFromNight <= night);
  return raiding.slice(-2).flatMap((ring) => ring.monsters);
}

export function damageAfter(defence: number, attack: number): number {
  return Math.max(1, attack - defence);
}
