import { type Signal, signal } from "@preact/signals";
import type { Point } from "../../engine/geometry.ts";
import { type Grid, TILE_CM, tileOf } from "../../engine/grid.ts";
import { hasLineOfSight } from "../../engine/sight.ts";
import { nearest } from "../../engine/targeting.ts";
import { type GhostKind, LOOT, REACH_CM, SENSES } from "../../games/horror/content.ts";
import type { HorrorPlayer, HorrorState } from "../../games/horror/state.ts";
import { nameText } from "../kit/names.ts";
import { t } from "../kit/text.ts";
import { COATS } from "./figures.ts";
import { LOOT_NAMES, WORDS } from "./words.ts";

/** Something within reach, and what using it would do. */
export interface Prospect extends Point {
  id: string;
  words: string;
}

/** What the scene works out in each frame and the panels show. */
export interface Bearings {
  prospect: Signal<Prospect | undefined>;
  /** The ghost whose rule is worth a reminder. */
  threat: Signal<GhostKind | undefined>;
  /** An SVG transform for the viewer's arrow on the map. */
  marker: Signal<string>;
  /** Tiles, by index. */
  explored: Set<number>;
}

/** The server has the player a step behind the screen. */
const SURE_REACH_CM = REACH_CM - 15;

let charted = { matchId: "", explored: new Set<number>() };

/** The explored rooms outlast a reconnection. */
export function bearingsFor(matchId: string): Bearings {
  if (charted.matchId !== matchId) charted = { matchId, explored: new Set() };
  return { prospect: signal(), threat: signal(), marker: signal(""), explored: charted.explored };
}

export function explore(explored: Set<number>, grid: Grid, from: Point): void {
  const reach = SENSES.lanternCm / TILE_CM;
  for (let row = tileOf(from.y) - reach; row <= tileOf(from.y) + reach; row++) {
    for (let column = tileOf(from.x) - reach; column <= tileOf(from.x) + reach; column++) {
      const index = row * grid.width + column;
      if (explored.has(index) || grid.isSolid(column, row)) continue;
      if (hasLineOfSight(grid, from, { x: (column + 0.5) * TILE_CM, y: (row + 0.5) * TILE_CM })) explored.add(index);
    }
  }
}

/** A fallen friend comes before loot, and loot before a door. */
export function findProspect(state: HorrorState, grid: Grid, at: Point): Prospect | undefined {
  const offer = ({ id, x, y }: Point & { id: string }, words: string): Prospect => ({ id, x, y, words });
  const isClear = (point: Point): boolean => hasLineOfSight(grid, at, point);
  const friend = nearest(at, state.players.values(), SURE_REACH_CM, (other) => other.hearts === 0 && isClear(other));
  if (friend) return offer(friend, t(WORDS.raise, { name: nameText(friend) }));
  const loot = nearest(at, state.loot.values(), SURE_REACH_CM, isClear);
  if (loot) return offer(loot, t(WORDS.take, { name: t(LOOT_NAMES[loot.kind]), value: LOOT[loot.kind].value }));
  const door = nearest(at, state.doors.values(), SURE_REACH_CM);
  return door && offer(door, t(door.open ? WORDS.shut : WORDS.open));
}

/** The player, or the teammate whom they watch. */
export function viewerOf(state: HorrorState, me: HorrorPlayer): HorrorPlayer {
  return state.players.get(me.watchingId) ?? me;
}

export function coatOf(state: HorrorState, player: HorrorPlayer): string {
  return COATS[[...state.players.keys()].indexOf(player.id)] ?? COATS[0];
}
