import type { World } from "../../engine/game.ts";
import type { Point } from "../../engine/space/geometry.ts";
import type { DuelTables } from "./content/tables.ts";
import type { Layout } from "./layout.ts";
import type { Monster } from "./monster.ts";
import type { Road } from "./road.ts";
import { type DuelPlayer, DuelPoint, type TowerDefenseState } from "./state.ts";
import type { Tower } from "./tower.ts";

export interface Duel {
  tables: DuelTables;
  /** Drawn before anyone joins, so that they do not depend on who comes and goes in the lobby. */
  layouts: readonly Layout[];
  lanes: Lane[];
}

export type DuelWorld = World<TowerDefenseState> & Duel;

/** A monster that waits at the gate. */
export interface Entrant {
  kind: string;
  toughness: number;
  fromTick: number;
  /** How long the next one waits behind it. */
  gapTicks: number;
  endsPack: boolean;
}

export interface Queue {
  waiting: Entrant[];
  opensAtTick: number;
}

/** One player's side. Its towers and monsters are plain objects, since the hot loops read them thousands of times a second. */
export class Lane {
  readonly road: Road;
  readonly towers: Tower[] = [];
  readonly monsters: Monster[] = [];
  readonly waveQueue: Queue = { waiting: [], opensAtTick: 0 };
  /** What the opponent has sent here. */
  readonly sendQueue: Queue = { waiting: [], opensAtTick: 0 };
  /** Every coin that came or went since the start. */
  readonly ledger = { income: 0, bounties: 0, refunds: 0, towers: 0, sends: 0 };
  /** Where the round of health reports goes on. */
  nextReport = 0;

  constructor(
    readonly player: DuelPlayer,
    readonly layout: Layout,
    readonly tables: DuelTables,
  ) {
    this.road = layout.road;
    player.path.push(...this.road.points.map((point: Point) => new DuelPoint(point)));
    player.gold = tables.rules.startingGold;
    player.income = tables.rules.startingIncome;
    player.baseHp = tables.rules.baseHp;
  }

  earn(source: "income" | "bounties" | "refunds", gold: number): void {
    this.ledger[source] += gold;
    this.player.gold += gold;
  }

  spend(purpose: "towers" | "sends", gold: number): void {
    this.ledger[purpose] += gold;
    this.player.gold -= gold;
  }
}

export function laneOf({ lanes }: Duel, player: DuelPlayer): Lane {
  return lanes.find((lane) => lane.player === player) as Lane;
}

export function laneAgainst({ lanes }: Duel, player: DuelPlayer): Lane {
  return lanes.find((lane) => lane.player !== player) as Lane;
}
