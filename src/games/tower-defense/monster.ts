import { clamp, type Point } from "../../engine/space/geometry.ts";
import { TICKS_PER_SECOND } from "../../engine/time.ts";
import { monsterType } from "./content/lookup.ts";
import type { MonsterType } from "./content/monsters.ts";
import type { DuelTables } from "./content/tables.ts";
import type { FightMonster } from "./fight.ts";
import { type Motion, progressAt, type Road } from "./road.ts";
import { DuelMonster, HEALTH_STEPS, MARKS } from "./state.ts";

/** The most that the state can hold. */
const MAX_SPEED = 0xff;

export interface Birth {
  kind: string;
  toughness: number;
  isSent: boolean;
  progressPx: number;
}

/** A lasting effect. A weaker one does not replace or prolong a stronger one. */
class Affliction {
  #power = 0;
  #untilTick = 0;

  apply(power: number, tick: number, ticks: number): void {
    if (power < this.powerAt(tick)) return;
    this.#power = power;
    this.#untilTick = tick + ticks;
  }

  powerAt(tick: number): number {
    return tick < this.#untilTick ? this.#power : 0;
  }
}

/** Scratch space, so that moving a crowd allocates nothing. */
const spot: Point = { x: 0, y: 0 };

/** The exact monster. Clients get `synced`: its motion, and a coarse health that may lag. */
export class Monster implements FightMonster, Motion {
  readonly synced: DuelMonster;
  readonly kind: string;
  readonly type: MonsterType;
  readonly toughness: number;
  readonly isSent: boolean;
  readonly maxHp: number;
  readonly chill = new Affliction();
  readonly poison = new Affliction();
  readonly corrosion = new Affliction();
  x = 0;
  y = 0;
  progressPx: number;
  hp: number;
  shell: number;
  isEnraged = false;
  /** Killed or through to the base. */
  isGone = false;
  abilityTick: number;
  progress = 0;
  sinceTick = 0;
  speed = 0;
  readonly #road: Road;
  readonly #tables: DuelTables;
  /** From then on nothing slows or hurts it, so a crowd walks without reading its afflictions. */
  #calmFromTick = 0;
  #health = 0;
  #marks = 0;

  constructor(
    readonly id: string,
    { kind, toughness, isSent, progressPx }: Birth,
    { road, tables }: { road: Road; tables: DuelTables },
    tick: number,
  ) {
    this.synced = new DuelMonster({ kind });
    this.#road = road;
    this.#tables = tables;
    this.kind = kind;
    this.type = monsterType(tables, kind);
    this.toughness = toughness;
    this.isSent = isSent;
    this.progressPx = progressPx;
    this.maxHp = Math.round(this.type.hp * toughness);
    this.hp = this.maxHp;
    this.shell = this.type.shell;
    this.abilityTick = tick + this.type.abilityTicks;
    this.#setOff(tick);
    this.#stand();
    this.report(tick);
  }

  /** One beat. */
  walk(tick: number): void {
    this.progressPx = progressAt(this, tick);
    if (tick < this.#calmFromTick || this.isEnraged) {
      if (this.#speedAt(tick) !== this.speed) this.#setOff(tick);
      this.hp -= (this.poison.powerAt(tick) * this.#tables.rules.beatTicks) / TICKS_PER_SECOND;
    }
    this.#stand();
  }

  move(distancePx: number, tick: number): void {
    this.progressPx = clamp(this.progressPx + distancePx, 0, Math.ceil(this.#road.lengthPx));
    this.#setOff(tick);
    this.#stand();
  }

  /** In whole pixels, which unlike fractions are stored in the monster itself. */
  #stand(): void {
    this.#road.locate(this.progressPx, spot);
    this.x = Math.round(spot.x) | 0;
    this.y = Math.round(spot.y) | 0;
  }

  afflict(kind: "chill" | "poison" | "corrosion", power: number, tick: number, ticks: number): void {
    this[kind].apply(power, tick, ticks);
    this.#calmFromTick = Math.max(this.#calmFromTick, tick + ticks + this.#tables.rules.beatTicks);
  }

  /** Starts a new stretch of even motion from where it stands. */
  #setOff(tick: number): void {
    this.progressPx = Math.round(this.progressPx);
    this.synced.progress = this.progress = this.progressPx;
    this.synced.sinceTick = this.sinceTick = tick;
    this.synced.speed = this.speed = this.#speedAt(tick);
  }

  hit(damage: number, tick: number, piercesArmour = false): void {
    if (this.shell > 0) {
      this.shell--;
      return;
    }
    const corrosion = this.corrosion.powerAt(tick);
    const armour = piercesArmour || corrosion > 0 ? 0 : this.type.armourPercent;
    this.hp -= (damage * (100 + corrosion - armour)) / 100;
  }

  heal(hp: number, tick: number): void {
    if (this.hp > 0 && this.poison.powerAt(tick) === 0) this.hp = Math.min(this.maxHp, this.hp + hp);
  }

  /** Brings the health and marks that clients see up to date, and says whether they had changed. */
  report(tick: number): boolean {
    const health = Math.ceil((this.hp / this.maxHp) * HEALTH_STEPS);
    const marks =
      (this.isSent ? MARKS.sent : 0) |
      (this.chill.powerAt(tick) > 0 ? MARKS.chilled : 0) |
      (this.poison.powerAt(tick) > 0 ? MARKS.poisoned : 0) |
      (this.corrosion.powerAt(tick) > 0 ? MARKS.corroded : 0) |
      (this.shell > 0 ? MARKS.shielded : 0) |
      (this.isEnraged ? MARKS.enraged : 0);
    if (health === this.#health && marks === this.#marks) return false;
    this.synced.health = this.#health = health;
    this.synced.marks = this.#marks = marks;
    return true;
  }

  #speedAt(tick: number): number {
    const chill = this.chill.powerAt(tick) / (this.type.boss ? 2 : 1);
    const pace = this.isEnraged ? this.#tables.abilities.rageSpeedPercent : 100;
    return clamp(Math.round((this.type.speed * pace * (100 - chill)) / 10_000), 0, MAX_SPEED);
  }
}
