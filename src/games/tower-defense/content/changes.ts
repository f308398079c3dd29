import type { Hooks, MonsterHook, Strike } from "../fight.ts";
import { checkChanges, checkTables } from "./limits.ts";
import { type MonsterType, PLAIN_MONSTER } from "./monsters.ts";
import type { FIXED_RULES } from "./rules.ts";
import { type DuelTables, type Rules, SHIPPED_TABLES } from "./tables.ts";
import type { Tier, TowerType } from "./towers.ts";
import type { Send, Wave } from "./waves.ts";

export interface TowerChange extends Partial<Omit<TowerType, "tiers">> {
  /** Each is merged over the tier in its place. */
  tiers?: readonly Partial<Tier>[];
  /** Runs for each shot, in place of what its `effect` does. */
  strike?: Strike;
}

export interface MonsterChange extends Partial<MonsterType> {
  /** Runs every `abilityTicks`, in place of its `ability`. */
  act?: MonsterHook;
  /** Runs once, when it is killed. */
  die?: MonsterHook;
}

/** What `towerDefenseWith` takes. A row of a shipped kind is merged over it, and any other row adds a kind. */
export interface DuelChanges {
  rules?: Partial<Omit<Rules, (typeof FIXED_RULES)[number]>>;
  towers?: Record<string, TowerChange>;
  effects?: Partial<DuelTables["effects"]>;
  monsters?: Record<string, MonsterChange>;
  abilities?: Partial<DuelTables["abilities"]>;
  /** Replaces the whole list. */
  waves?: readonly Wave[];
  growthPercent?: Partial<DuelTables["growthPercent"]>;
  sends?: Record<string, Partial<Send>>;
}

/** The shipped tables with the changes, and apart from them the functions, which clients are not sent. */
export function applyChanges(changes: DuelChanges): { tables: DuelTables; hooks: Hooks } {
  checkChanges(changes);
  const { towers = {}, monsters = {}, sends = {} } = changes;
  const shipped = SHIPPED_TABLES;
  const hooks = { strike: hooksOf(towers, "strike"), act: hooksOf(monsters, "act"), die: hooksOf(monsters, "die") };
  const tables = {
    rules: merged(shipped.rules, changes.rules),
    towers: mergedRows(shipped.towers, towers, mergedTower),
    effects: merged(shipped.effects, changes.effects),
    monsters: mergedRows(shipped.monsters, monsters, (old, { act, die, ...row }) => merged(old ?? PLAIN_MONSTER, row)),
    abilities: merged(shipped.abilities, changes.abilities),
    marks: shipped.marks,
    waves: changes.waves ?? shipped.waves,
    growthPercent: merged(shipped.growthPercent, changes.growthPercent),
    sends: mergedRows(shipped.sends, sends, (old, row) => merged(old ?? { fromWave: 0 }, row)),
  };
  return { tables: checkTables(tables, hooks), hooks };
}

/** A field that is given as `undefined` keeps its value. */
function merged(old: object, change: object = {}): object {
  return { ...old, ...Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined)) };
}

function mergedRows<Row, Change>(
  rows: Record<string, Row>,
  changes: Record<string, Change>,
  merge: (old: Row | undefined, change: Change) => object,
): object {
  const changed = Object.entries(changes).map(([kind, change]) => [kind, merge(rows[kind], change)]);
  return { ...rows, ...Object.fromEntries(changed) };
}

function mergedTower(old: TowerType | undefined, { strike, tiers = [], ...row }: TowerChange): object {
  const length = Math.max(tiers.length, old?.tiers.length ?? 0);
  return {
    ...merged(old ?? { effect: "custom" }, row),
    tiers: Array.from({ length }, (_, index) => merged(old?.tiers[index] ?? { power: 0 }, tiers[index])),
  };
}

function hooksOf<Row, Name extends keyof Row>(
  rows: Record<string, Row>,
  name: Name,
): Map<string, NonNullable<Row[Name]>> {
  return new Map(Object.entries(rows).flatMap(([kind, { [name]: hook }]) => (hook ? [[kind, hook] as const] : [])));
}
