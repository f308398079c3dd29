import { parseOrThrow } from "../../../engine/parsing.ts";
import type { MonsterBehaviour } from "../hooks.ts";
import { CONTENT, mistakesIn } from "./checks.ts";
import type { Content } from "./content.ts";
import { ITEMS, type ItemKind, UNARMED, type Weapon } from "./items.ts";
import { MONSTERS, type Species, USUAL } from "./monsters.ts";
import { RECIPES } from "./recipes.ts";
import { RESOURCES } from "./resources.ts";
import { RINGS, type Ring } from "./rings.ts";
import { CHARACTER_TYPES, RULES, type Rules } from "./rules.ts";

type Rows<Table> = { [Name in keyof Table]?: Partial<Table[Name]> };
type Figures<Row> = { [Field in keyof Row as Row[Field] extends number ? Field : never]?: number };

/** What to play by instead. Objects are merged over the shipped tables, and lists replace theirs. */
export interface SurvivalChanges {
  rules?: Partial<Omit<Rules, "slots">>;
  characterTypes?: Rows<Content["characterTypes"]>;
  items?: { [Kind in ItemKind]?: Figures<(typeof ITEMS)[Kind]> };
  unarmed?: Figures<Weapon>;
  recipes?: Rows<Content["recipes"]>;
  resources?: Rows<Content["resources"]>;
  /** A new kind needs `hp`, `attack` and `cmPerSecond`. It lives in the rings that list it. */
  monsters?: Record<string, Partial<Species> & { behaviour?: MonsterBehaviour }>;
  /** By index, from the core outward. */
  rings?: Partial<Record<0 | 1 | 2 | 3 | 4, Partial<Ring>>>;
}

const SHIPPED: Content = {
  rules: RULES,
  characterTypes: CHARACTER_TYPES,
  items: ITEMS,
  unarmed: UNARMED,
  recipes: RECIPES,
  monsters: MONSTERS,
  resources: RESOURCES,
  rings: RINGS,
};

/** Throws on the first thing that the rules could not play by, and names it. */
export function applyChanges(changes: SurvivalChanges): {
  content: Content;
  behaviours: Map<string, MonsterBehaviour>;
} {
  const errorOf = (path: string, words: string): Error => new Error(`survivalWith: ${path || "changes"}: ${words}`);
  const added = Object.keys(changes?.monsters ?? {}).map((kind) => [kind, USUAL]);
  const base = { ...SHIPPED, monsters: { ...Object.fromEntries(added), ...MONSTERS }, rings: { ...RINGS } };
  const { monsters, rings, ...tables } = parseOrThrow(CONTENT, merged(base, changes), errorOf);

  const content: Content = { ...tables, monsters: {}, rings: Object.values(rings) };
  const behaviours = new Map<string, MonsterBehaviour>();
  for (const [kind, { behaviour, ...species }] of Object.entries(monsters)) {
    content.monsters[kind] = species;
    if (behaviour) behaviours.set(kind, behaviour);
  }
  for (const [path, words] of mistakesIn(content)) throw errorOf(path, words);
  return { content, behaviours };
}

function merged(base: unknown, change: unknown): unknown {
  if (!isTable(base) || !isTable(change)) return change === undefined ? base : change;
  const names = Object.keys({ ...base, ...change });
  return Object.fromEntries(names.map((name) => [name, merged(base[name], change[name])]));
}

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
