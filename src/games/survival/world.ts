import type { World } from "../../engine/game.ts";
import type { Point } from "../../engine/geometry.ts";
import type { Body } from "../../engine/movement.ts";
import type { FlowField } from "../../engine/paths.ts";
import type { SpatialIndex } from "../../engine/spatial-index.ts";
import type { Trail } from "../../engine/trail.ts";
import type { SavedCharacter } from "./character.ts";
import type { ItemKind } from "./content/items.ts";
import type { MonsterKind, Species } from "./content/monsters.ts";
import type { Land } from "./land.ts";
import type { Ledger } from "./ledger.ts";
import type { Scatter } from "./scatter.ts";
import type { SurvivalBox, SurvivalItem, SurvivalMonster, SurvivalPlayer, SurvivalState } from "./state.ts";

/** A place where something comes back a while after it is taken or killed. */
export type Site = Point &
  ({ grows: "monster"; kind: MonsterKind } | { grows: "item"; kind: ItemKind } | { grows: "box"; tier: number });

/** The server's side of a player. */
export interface Survivor {
  player: SurvivalPlayer;
  nextAttackTick: number;
  droppedTicks: number;
  /** Until it runs out, monsters do not notice this player. */
  graceTicks: number;
  /** Only a night that was played from its dusk counts, or leaving until just before each dawn would score. */
  sawDusk: boolean;
  /** The view follows the player in strides, so that things at its edge do not flicker in and out. */
  viewCentre: Point;
  /** The way to this player from nearby, shared by all who hunt them. */
  scent?: FlowField;
}

/** The server's side of a monster. It moves here, and `shown` gets only where each tick leaves it. */
export interface Monster extends Body {
  id: string;
  shown: SurvivalMonster;
  species: Species;
  rangeCm: number;
  /** The distance at which it loses its present target. */
  giveUpCm: number;
  /** A raider has none: it marches on the core. */
  home?: Point;
  wayHome?: FlowField;
  site?: Site;
  trail?: Trail;
  /** When the blow that it is winding up lands, or when it may begin the next. */
  busyUntilTick: number;
  /** After catching on a corner it keeps to the path until this tick. */
  detourUntilTick: number;
}

export interface Wilds {
  land: Land;
  /** The boss's way home from anywhere, searched when it is first needed. */
  toLair?: FlowField;
  ledger: Ledger;
  /** Ticks since the first dawn. It parts from `tick` while nobody is there or nobody is alive. */
  clockTicks: number;
  survivors: Map<string, Survivor>;
  /** What each character came with that this run does not use, to be saved back unchanged. */
  luggage: WeakMap<SurvivalPlayer, SavedCharacter>;
  /** Saves of a later format. Their owners play a stand-in that is never saved. */
  unopenedSaves: WeakMap<SurvivalPlayer, object>;
  /** What those who left take up again when they return. */
  leavers: Map<string, { score: number; nextAttackTick: number }>;

  monsters: Map<string, Monster>;
  monsterIndex: SpatialIndex<Monster>;
  /** The only monsters that a tick looks at. */
  awake: Set<Monster>;
  raiders: Set<Monster>;
  /** The whole of tonight's wave, or 0 while there is none. */
  raidersCalled: number;
  raidersToCome: number;
  /** Slain monsters stay in the state for a moment, so that clients can tell a death from a walk out of view. */
  corpses: { monster: Monster; untilTick: number }[];

  items: Scatter<SurvivalItem>;
  boxes: Scatter<SurvivalBox>;
  /** The ids of dropped items, oldest first. */
  litter: Set<string>;
  /** The site of each item and box that grew on one, by id. */
  sites: Map<string, Site>;
  regrowing: { site: Site; dueTick: number }[];
  /** The ids of built walls, by the index of their tile. */
  wallIds: Map<number, string>;
}

export type SurvivalWorld = World<SurvivalState> & Wilds;
