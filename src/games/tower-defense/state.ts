import { type SchemaType, schema, t } from "@colyseus/schema";
import { MatchState, PlayerState } from "../../engine/state.ts";
import type { Targeting } from "./content/towers.ts";

export const DuelPoint = schema({ x: t.uint16().default(0), y: t.uint16().default(0) }, "DuelPoint");
export type DuelPoint = SchemaType<typeof DuelPoint>;

/** A tower fires when `targetId` changes to a monster, and once a cooldown from then on: shots are never sent. */
export const DuelTower = schema(
  {
    kind: t.string().default("arrow"),
    tier: t.uint8().default(1),
    x: t.uint16().default(0),
    y: t.uint16().default(0),
    targeting: t.string<Targeting>().default("first"),
    paid: t.uint16().default(0),
    targetId: t.string().default(""),
    stunned: t.boolean().default(false),
  },
  "DuelTower",
);
export type DuelTower = SchemaType<typeof DuelTower>;

/** A monster was `progress` pixels along the road at `sinceTick`. The two are written only when `speed` changes. */
export const DuelMonster = schema(
  {
    kind: t.string().default("grunt"),
    progress: t.uint16().default(0),
    sinceTick: t.uint16().default(0),
    speed: t.uint8().default(0),
    health: t.uint8().default(0),
    marks: t.uint8().default(0),
  },
  "DuelMonster",
);
export type DuelMonster = SchemaType<typeof DuelMonster>;

/** A monster's `health` when it is unhurt. */
export const HEALTH_STEPS = 16;

/** The bits of a monster's `marks`. */
export const MARKS = { sent: 1, chilled: 2, poisoned: 4, corroded: 8, shielded: 16, enraged: 32 } as const;

export const DuelWaveGroup = schema(
  { kind: t.string().default("grunt"), count: t.uint8().default(0) },
  "DuelWaveGroup",
);
export type DuelWaveGroup = SchemaType<typeof DuelWaveGroup>;

/** A pack that the opponent has sent. Its first monster comes at `arrivalTick`, or later if the gate is busy. */
export const DuelPack = schema({ kind: t.string().default("grunt"), arrivalTick: t.uint16().default(0) }, "DuelPack");
export type DuelPack = SchemaType<typeof DuelPack>;

/** How a player stood at one tick. All but the income are totals since the start. */
export const DuelSample = schema(
  {
    tick: t.uint16().default(0),
    income: t.uint16().default(0),
    towerGold: t.uint32().default(0),
    sendGold: t.uint32().default(0),
    leaked: t.uint8().default(0),
  },
  "DuelSample",
);
export type DuelSample = SchemaType<typeof DuelSample>;

export const DuelPlayer = PlayerState.extend(
  {
    gold: t.uint32().default(0),
    income: t.uint16().default(0),
    baseHp: t.uint8().default(0),
    queuedSends: t.uint8().default(0),
    path: t.array(DuelPoint),
    towers: t.map(DuelTower),
    monsters: t.map(DuelMonster),
    incoming: t.array(DuelPack),
    history: t.array(DuelSample),
  },
  "DuelPlayer",
);
export type DuelPlayer = SchemaType<typeof DuelPlayer>;

export const TowerDefenseState = MatchState.extend(
  {
    players: t.map(DuelPlayer),
    clockTick: t.uint16().default(0),
    wave: t.uint8().default(0),
    nextWave: t.array(DuelWaveGroup),
    nextWaveTick: t.uint16().default(0),
    nextIncomeTick: t.uint16().default(0),
  },
  "TowerDefenseState",
);
export type TowerDefenseState = SchemaType<typeof TowerDefenseState>;
