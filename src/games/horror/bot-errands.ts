import type { BotSeat } from "../../engine/game.ts";
import { distanceSquared, isWithin, type Point } from "../../engine/geometry.ts";
import { TILE_CM } from "../../engine/grid.ts";
import { nearest } from "../../engine/targeting.ts";
import { BAG_SLOTS, REACH_CM } from "./content.ts";
import { carried, carriedValue } from "./loot.ts";
import { type Site, siteOf } from "./site.ts";
import { speedOf } from "./speed.ts";
import type { HorrorPlayer, HorrorState } from "./state.ts";

/** A place to go, and what to use on arrival. */
export interface Errand extends Point {
  id?: string;
}

const SPARE_SECONDS = 12;
const RESCUE_CM = 2000;
const FETCH_CM = 1500;
const EXPLORED_CM = 200;
const PATCH_CM = 500;
const CANDIDATES = 8;

/** What a bot remembers of the building in this stage, and what it does next when no ghost is near. */
export class Errands {
  readonly #site: Site;
  readonly #loot = new Map<string, Errand>();
  readonly #visitedPatches = new Set<number>();
  #exploring: Point | undefined;

  constructor(private readonly seat: BotSeat) {
    this.#site = siteOf(seat.map);
  }

  /** Nothing means going home. */
  choose(state: HorrorState, me: HorrorPlayer): Errand | undefined {
    this.#remember(state, me);
    const secondsHome = (this.#site.homeward.stepsFrom(me) * TILE_CM) / speedOf(me, false);
    if (state.secondsLeft < secondsHome + SPARE_SECONDS) return undefined;
    const fallen = nearest(me, state.players.values(), RESCUE_CM, (other) => other.hearts === 0);
    if (fallen) return { x: fallen.x, y: fallen.y, id: fallen.id };
    if (carried(me).length === BAG_SLOTS.length) return undefined;
    const hasEnough = state.banked + carriedValue(me) >= state.quota;
    // Beside people, a bot works on until one of them wants to leave.
    if (hasEnough && (state.banked < state.quota || !this.#isKeptWorking(state, me))) return undefined;
    return nearest(me, this.#loot.values(), FETCH_CM) ?? this.#explore(me);
  }

  /** Drops an errand that a ghost stands in the way of, or that has no way to it. */
  abandon(errand: Errand | undefined): void {
    if (errand?.id) this.#loot.delete(errand.id);
    this.#exploring = undefined;
  }

  #isKeptWorking(state: HorrorState, me: HorrorPlayer): boolean {
    const people = [...state.players.values()].filter((other) => !other.bot && other.hearts > 0);
    return me.bot && me.hearts > 1 && people.length > 0 && !people.some((other) => other.ready);
  }

  #remember(state: HorrorState, me: HorrorPlayer): void {
    this.#visitedPatches.add(patchOf(me));
    for (const [id, spot] of this.#loot) if (isWithin(me, spot, REACH_CM)) this.#loot.delete(id);
    state.loot.forEach((loot, id) => {
      if (this.seat.sees(loot)) this.#loot.set(id, { id, x: loot.x, y: loot.y });
    });
  }

  #explore(me: HorrorPlayer): Point {
    if (this.#exploring && !isWithin(me, this.#exploring, EXPLORED_CM)) return this.#exploring;
    const cost = (spot: Point): number =>
      distanceSquared(me, spot) + (this.#visitedPatches.has(patchOf(spot)) ? Number.MAX_SAFE_INTEGER / 2 : 0);
    const spots = Array.from({ length: CANDIDATES }, () => this.seat.random.pick(this.#site.floor));
    this.#exploring = spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best));
    return this.#exploring;
  }
}

function patchOf({ x, y }: Point): number {
  return Math.floor(y / PATCH_CM) * 1024 + Math.floor(x / PATCH_CM);
}
