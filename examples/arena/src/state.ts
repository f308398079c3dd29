import { MatchState, MoveInput, type SchemaType, schema, t, WalkerState, type World, z } from "duskhold/engine";
import { FULL_HEALTH, WEAPON_NAMES, type WeaponName } from "./content.ts";

/** A field marked `.view()` goes to its own player alone. */
export const Fighter = WalkerState.extend(
  {
    team: t.uint8().default(0),
    health: t.uint8().default(FULL_HEALTH),
    weapon: t.string<WeaponName>().default("blaster"),
    hasLeft: t.boolean().default(false),
    shieldTicks: t.uint8().default(0),
    frenzyTicks: t.uint8().default(0),
    cooldownTicks: t.uint8().default(0).view(),
    respawnTicks: t.uint8().default(0).view(),
    experience: t.uint32().default(0).view(),
    unlocked: t.array("string").view(),
  },
  "Fighter",
);
export type Fighter = SchemaType<typeof Fighter>;

/** It circles the middle of the map. Whoever shoots it is healed, and fires twice as fast for a while. */
const Wisp = schema({ x: t.uint16().default(0), y: t.uint16().default(0), isOut: t.boolean().default(false) }, "Wisp");

export const ArenaState = MatchState.extend(
  {
    players: t.map(Fighter).view(),
    wisp: t.ref(Wisp),
    redKills: t.uint8().default(0),
    blueKills: t.uint8().default(0),
    secondsLeft: t.uint8().default(180),
  },
  "ArenaState",
);
export type ArenaState = SchemaType<typeof ArenaState>;
export type ArenaWorld = World<ArenaState> & { wispTick: number };

/** `facing` has 256 steps, which is too coarse for a long shot. `aim` has 65,536. */
export const ArenaInput = MoveInput.extend({ aim: t.angle(), fire: t.boolean().default(false) }, "ArenaInput");

export const Weapon = z.enum(WEAPON_NAMES);
export const Character = z.object({ experience: z.int().min(0), unlocked: z.array(Weapon), weapon: Weapon });
export type Character = z.infer<typeof Character>;

const Spot = z.object({ x: z.int(), y: z.int() });
export const MESSAGES = {
  shot: z.object({ playerId: z.string(), from: Spot, ends: z.array(Spot.extend({ isHit: z.boolean() })) }),
  kill: z.object({ killer: z.string(), victim: z.string(), team: z.int() }),
};
