import type { Schema } from "@colyseus/schema";
import type { Bot, BotLevel, BotSeat } from "../../../engine/game.ts";
import { distance, facingToward, isWithin, type Point } from "../../../engine/geometry.ts";
import { TILE_CM } from "../../../engine/grid.ts";
import { RUN_CM_PER_SECOND } from "../../../engine/movement.ts";
import { nearest } from "../../../engine/targeting.ts";
import { secondsToTicks } from "../../../engine/time.ts";
import { weaponOf } from "../content/items.ts";
import { speciesOf } from "../content/monsters.ts";
import { RINGS } from "../content/rings.ts";
import { RULES } from "../content/rules.ts";
import { type Located, located } from "../located.ts";
import { countIn } from "../slots.ts";
import type { SurvivalMonster, SurvivalPlayer, SurvivalState } from "../state.ts";
import { chore, ringFor, wants } from "./inventory-plan.ts";
import { type Destination, Navigator } from "./navigator.ts";
import { LAIR_CLEARANCE_CM, Routes } from "./routes.ts";

const SKILLS: Record<BotLevel, { thinkTicks: number; swingLagTicks: number; dodges: boolean }> = {
  easy: { thinkTicks: 24, swingLagTicks: 10, dodges: false },
  normal: { thinkTicks: 14, swingLagTicks: 4, dodges: false },
  hard: { thinkTicks: 10, swingLagTicks: 1, dodges: true },
};
const NOTICE_CM = 900;
const HOME_EARLY_SECONDS = 8;
const WEAK_HP = 35;
/** A blow that takes this much is worth stepping away from. */
const HEAVY_ATTACK = 30;
const ROAM_TICKS = secondsToTicks(6);
/** After this long on one thing, it is taken to be out of reach. */
const PATIENCE_TICKS = secondsToTicks(8);
const WALLS_ROUND_CORE = 10;

/** Forages, eats, crafts its way outward ring by ring, defends the core at night, and in the end goes for the boss. */
export class SurvivalBot implements Bot<SurvivalState> {
  readonly #skill: (typeof SKILLS)[BotLevel];
  readonly #navigator: Navigator;
  #routes: Routes | undefined;
  #ticks: number;
  #nextSwingTick = 0;
  #isResting = false;
  #foe: SurvivalMonster | undefined;
  #destination: Destination | undefined;
  #roaming: { destination: Destination; untilTick: number } | undefined;
  #pursuit = { id: "", sinceTick: 0 };
  /** Forgotten each night. */
  readonly #givenUp = new Set<string>();

  constructor(private readonly seat: BotSeat) {
    this.#skill = SKILLS[seat.level];
    this.#navigator = new Navigator(seat);
    this.#ticks = seat.random.int(0, this.#skill.thinkTicks);
  }

  think(state: SurvivalState): void {
    const me = state.players.get(this.seat.playerId);
    if (!me?.alive || !me.inventory || state.phase !== "playing") return;
    this.#routes ??= new Routes(this.seat, state);
    if (++this.#ticks % this.#skill.thinkTicks === 0) this.#decide(state, me, this.#routes);
    if (this.#foe?.hp) this.#fight(me, this.#foe);
    else if (this.#destination) this.#navigator.walk(me, this.#destination);
  }

  #decide(state: SurvivalState, me: SurvivalPlayer, routes: Routes): void {
    const request = chore(me);
    if (request) this.seat.request(...request);
    if (this.#navigator.stuckTicks > 5) this.#breakOut(state, me);
    if (state.night) this.#givenUp.clear();

    const canSlayBoss = weaponOf(me).breaksWard;
    const monsters = this.#look(me, state.monsters).filter(({ thing }) => thing.hp > 0);
    const foes = monsters.filter(({ thing }) => canSlayBoss || !speciesOf(thing).warded);
    this.#isResting = me.hunger > 0 && me.hp < (this.#isResting ? 2 * WEAK_HP : WEAK_HP);
    const isNearBoss = foes.length < monsters.length && isWithin(me, routes.lairAt, LAIR_CLEARANCE_CM);
    const isFleeing = isNearBoss || (this.#isResting && !isWithin(me, routes.core.to, RULES.warmthCm));
    const threat = nearest(me, foes, NOTICE_CM, ({ thing }) => thing.targetId === me.id || thing.raider);
    this.#foe = isFleeing ? undefined : threat?.thing;
    this.#destination = routes.core;
    if (this.#foe || isFleeing || this.#isResting) return;

    const secondsHome = (routes.core.field.stepsFrom(me) * TILE_CM) / RUN_CM_PER_SECOND + HOME_EARLY_SECONDS;
    const mustDefend = state.night ? state.raidersLeft > 0 : state.secondsLeft < secondsHome;
    if (mustDefend) this.#fortify(state, me, routes.core.to);
    else if (canSlayBoss) this.#destination = routes.lair;
    else this.#destination = this.#gather(state, me, routes) ?? this.#huntOrRoam(me, foes, routes);
  }

  #look<T extends Schema & Point>(me: Point, things: Map<string, T> | undefined): Located<T>[] {
    return located(things, (thing) => this.seat.sees(thing) && isWithin(me, thing, NOTICE_CM));
  }

  #fight(me: SurvivalPlayer, foe: SurvivalMonster): void {
    const weapon = weaponOf(me);
    const { attack, reachCm } = speciesOf(foe);
    if (this.#ticks >= this.#nextSwingTick && isWithin(me, foe, weapon.rangeCm)) {
      this.#nextSwingTick = this.#ticks + weapon.cooldownTicks + this.#skill.swingLagTicks;
      this.seat.request("attack", { facing: facingToward(me, foe) });
    }
    const dodges = this.#skill.dodges && foe.striking && attack >= HEAVY_ATTACK;
    if (!dodges) this.#navigator.walk(me, { to: foe, withinCm: weapon.rangeCm - 30 });
    else if (distance(me, foe) < reachCm + 70) this.#navigator.head(me, foe, -1);
  }

  #gather(state: SurvivalState, me: SurvivalPlayer, routes: Routes): Destination | undefined {
    const ring = ringFor(me);
    const isWorthIt = (find: Located<unknown>): boolean => !this.#givenUp.has(find.id) && routes.isSafe(find, ring);
    const box = nearest(me, this.#look(me, state.boxes), NOTICE_CM, isWorthIt);
    const item = nearest(me, this.#look(me, state.items), NOTICE_CM, (find) => {
      return isWorthIt(find) && wants(me, find.thing.kind);
    });
    const find = item ?? box;
    if (!find) return undefined;
    this.#pursue(find.id);
    if (isWithin(me, find, RULES.reachCm)) this.seat.request(item ? "pickUp" : "open", { id: find.id });
    return { to: find, withinCm: RULES.reachCm / 2 };
  }

  #huntOrRoam(me: SurvivalPlayer, foes: Located<SurvivalMonster>[], routes: Routes): Destination {
    const ring = ringFor(me);
    const kinds: readonly string[] = RINGS.slice(0, ring + 1).flatMap(({ monsters }) => monsters);
    const quarry = nearest(
      me,
      foes,
      NOTICE_CM,
      ({ id, thing }) => kinds.includes(thing.kind) && !this.#givenUp.has(id),
    );
    if (quarry) this.#pursue(quarry.id);
    this.#foe = quarry?.thing;
    const roaming = this.#roaming;
    if (roaming && this.#ticks < roaming.untilTick && !isWithin(me, roaming.destination.to, 200))
      return roaming.destination;
    this.#roaming = { destination: routes.roam(me, ring), untilTick: this.#ticks + ROAM_TICKS };
    return this.#roaming.destination;
  }

  #pursue(id: string): void {
    if (this.#pursuit.id !== id) this.#pursuit = { id, sinceTick: this.#ticks };
    if (this.#ticks - this.#pursuit.sinceTick > PATIENCE_TICKS) this.#givenUp.add(id);
  }

  /** A few scattered walls, which hold raiders up without shutting anyone in. */
  #fortify(state: SurvivalState, me: SurvivalPlayer, core: Point): void {
    if (!isWithin(me, core, 400) || state.walls.size >= WALLS_ROUND_CORE || countIn(me.inventory, "wall") === 0) return;
    const offset = (): number => this.seat.random.pick([-2, 0, 2]) * TILE_CM;
    const at = { x: me.x + offset(), y: me.y + offset() };
    if (!isWithin(at, core, 250)) this.seat.request("build", at);
  }

  #breakOut(state: SurvivalState, me: SurvivalPlayer): void {
    const [id] = [...state.walls].find(([, wall]) => isWithin(me, wall, 1.2 * TILE_CM)) ?? [];
    if (id) this.seat.request("demolish", { id });
  }
}
