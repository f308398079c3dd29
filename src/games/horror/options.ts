import { z } from "zod";
import { parseOrThrow } from "../../engine/parsing.ts";
import { FULL_TURN } from "../../engine/space/geometry.ts";
import { keysOf } from "../../engine/tables.ts";
import { DEFAULT_CONTENT, type GhostRow, type HorrorContent, type LootRow, SEATS, type StageRow } from "./content.ts";
import { BEHAVIOURS, type GhostBehaviour } from "./ghosts/kinds.ts";
import { GIVE_UP_CM } from "./ghosts/modes.ts";
import { expectedPieces } from "./loot.ts";
import type { HorrorRules } from "./world.ts";

type Changes<Table> = { [Key in keyof Table]?: Table[Key] extends number[] ? number[] : Changes<Table[Key]> };

export interface HorrorOptions extends Changes<Omit<HorrorContent, "ghosts" | "loot" | "stages">> {
  /** Changes to a kind, or a new kind with all its numbers and `notices`. `null` leaves a kind out. */
  ghosts?: Record<string, Partial<GhostRow & GhostBehaviour> | null>;
  /** Changes to a kind, or a new kind with all its numbers. `null` leaves a kind out. */
  loot?: Record<string, Partial<LootRow> | null>;
  /** One row for each night of a run. What a row leaves out is as on that night of ours, or on our last. */
  stages?: Partial<StageRow>[];
}

const MAX_PIECES = 300;
const MAX_KINDS = 32;

const whole = (min: number, max: number): z.ZodNumber => z.number().int().min(min).max(max);
const seconds = z.number().min(0.1).max(1200);
const rangeCm = whole(0, 2000);
const halfAngle = whole(0, FULL_TURN / 2);
const hook = z.custom((value) => typeof value === "function", "expected a function");
const words = z.string().max(200).optional();

function each<Key extends string>(table: Record<Key, unknown>, row: z.ZodType): z.ZodType {
  return z.record(z.enum(keysOf(table)), row);
}

function kinds(row: z.ZodType): z.ZodType {
  const error = "a kind's name is up to 24 small letters, digits and hyphens";
  return z
    .record(z.string().regex(/^[a-z][a-z0-9-]{0,23}$/), row, {
      error: ({ code }) => (code === "invalid_key" ? error : undefined),
    })
    .refine(
      (table) => keysOf(table).length > 0 && keysOf(table).length <= MAX_KINDS,
      `expected 1 to ${MAX_KINDS} kinds`,
    );
}

/** The limits keep every value inside its field of the state, and a tick cheap. */
const TABLES = z.strictObject({
  ghosts: kinds(
    z.strictObject({
      patrolCmPerSecond: whole(1, 1000),
      chaseCmPerSecond: whole(1, 1000),
      sightCm: whole(0, GIVE_UP_CM),
      halfAngle,
      hearingPercent: whole(0, 1000),
      damageHearts: whole(0, 9),
      tell: words,
      rule: words,
      notices: hook,
      findsHidden: hook.optional(),
      pose: hook.optional(),
      onHit: hook.optional(),
    }),
  ),
  sleeperSeconds: each(DEFAULT_CONTENT.sleeperSeconds, seconds),
  loot: kinds(z.strictObject({ value: whole(1, 1000), weightKg: whole(1, 60), commonness: whole(1, 100) })),
  difficulties: each(
    DEFAULT_CONTENT.difficulties,
    z.strictObject({ ghosts: whole(0, 20), ghostSpeedPercent: whole(10, 200), quotaPercent: whole(10, 300) }),
  ),
  stages: z
    .array(z.strictObject({ seconds: whole(1, 1200), quota: whole(0, 5000), extraGhosts: whole(0, 20) }))
    .min(1)
    .max(12),
  teamQuotaPercent: z
    .array(whole(1, 100))
    .length(SEATS)
    .refine((shares) => shares.every((share, at) => share >= (shares[at - 1] ?? 0)), "a larger team cannot owe less"),
  shop: each(DEFAULT_CONTENT.shop, z.strictObject({ price: whole(0, 9999) })),
  shopSeconds: whole(1, 120),
  wageCoins: whole(0, 9999),
  senses: z.strictObject({
    glowCm: rangeCm,
    darkCm: rangeCm,
    lanternCm: rangeCm,
    halfAngle,
    farthestCm: rangeCm,
    earshotCm: rangeCm,
    hearingCm: rangeCm,
  }),
  noiseCm: each(DEFAULT_CONTENT.noiseCm, rangeCm),
  reachCm: whole(130, 300),
  hearts: whole(1, 6),
  reviveSeconds: seconds,
  runSeconds: seconds,
  batterySeconds: seconds,
  idleVoteSeconds: whole(10, 240),
});

/** Merges the options over our tables. Throws, naming the field, if the result cannot be played. */
export function rulesFrom(options: HorrorOptions): HorrorRules {
  const tables = merged(defaultsFor(options), options);
  const fail = (path: string, problem: string): Error => new Error(`horrorWith: ${path || "options"}: ${problem}`);
  const { ghosts } = parseOrThrow(TABLES, tables, fail) as { ghosts: HorrorRules["behaviours"] };
  // As clients get it, which leaves the hooks out.
  const content: HorrorContent = JSON.parse(JSON.stringify(tables), (_, value) => Object.freeze(value));
  const pieces = expectedPieces(content);
  if (pieces > MAX_PIECES) {
    throw fail("loot", `the largest quota needs about ${pieces} pieces, and ${MAX_PIECES} fit. Raise the values`);
  }
  return { content, behaviours: ghosts };
}

function defaultsFor({ ghosts, stages }: HorrorOptions): object {
  const ours = DEFAULT_CONTENT;
  // New kinds come first, or a night of five ghosts would never bring a sixth kind.
  const added = keysOf(ghosts ?? {}).filter((kind) => !Object.hasOwn(ours.ghosts, kind));
  return {
    ...ours,
    ghosts: merged({ ...Object.fromEntries(added.map((kind) => [kind, {}])), ...ours.ghosts }, BEHAVIOURS),
    stages: Array.isArray(stages) ? stages.map((_, at) => ours.stages[at] ?? ours.stages.at(-1)) : ours.stages,
  };
}

/** An array sets the length, and `null` removes. */
function merged(base: unknown, changes: unknown): unknown {
  if (changes === undefined) return base;
  if (typeof base !== "object" || typeof changes !== "object" || !base || !changes) return changes;
  if (Array.isArray(changes)) return Array.from(changes, (row, at) => merged(Reflect.get(base, at), row));
  const result = new Map(Object.entries(base));
  for (const [key, change] of Object.entries(changes)) {
    if (change === null) result.delete(key);
    else if (change !== undefined) result.set(key, merged(result.get(key), change));
  }
  return Object.fromEntries(result);
}
