import type { Bot, BotSeat } from "../../../engine/game.ts";
import type { Point } from "../../../engine/space/geometry.ts";
import { buildRefusal, sendRefusal, upgradeRefusal } from "../checks.ts";
import { monsterType, nextTierOf, sendOf, toughnessAt } from "../content/lookup.ts";
import type { DuelTables } from "../content/tables.ts";
import { TOWERS } from "../content/towers.ts";
import { progressAt, Road } from "../road.ts";
import type { DuelPlayer, DuelTower, TowerDefenseState } from "../state.ts";
import { Sites } from "./sites.ts";
import { ANSWERS, STYLES, type Style } from "./styles.ts";

/** It keeps this many more towers built than tiers upgraded, until the lane is full. */
const TOWERS_AHEAD = 3;
/** An opponent with less than this share of its own gold in towers is attacked at once. */
const WEAK_SHARE = 0.35;
/** A send is worth its price for the income alone if it pays for itself in this many payments. */
const PAYBACK_INCOMES = 20;
/** Enough to keep the gate busy, with each pack's warning. */
const INVESTED_PACKS = 3;
/** An earlier boss does not keep the opponent's towers busy. */
const FIRST_HARD_BOSS_WAVE = 10;

/** Defends when it must, attacks when it sees a chance, and otherwise invests. */
export class DuelBot implements Bot<TowerDefenseState> {
  readonly #towerKinds: readonly string[];
  /** Cheapest first. */
  readonly #investments: string[];
  #sites: Sites | undefined;
  #pauseTicks = 0;

  constructor(
    private readonly tables: DuelTables,
    private readonly seat: BotSeat,
    private readonly style: Style = STYLES[seat.level],
  ) {
    this.#towerKinds = [...style.towers, ...Object.keys(tables.towers).filter((kind) => !(kind in TOWERS))];
    this.#investments = Object.entries(tables.sends)
      .filter(([, { cost, income }]) => cost <= income * PAYBACK_INCOMES)
      .sort(([, a], [, b]) => a.cost - b.cost)
      .map(([kind]) => kind);
  }

  think(state: TowerDefenseState): void {
    if (this.#pauseTicks-- > 0 || state.phase !== "playing") return;
    const { style, seat, tables } = this;
    this.#pauseTicks = seat.random.int(style.pauseTicks, 2 * style.pauseTicks);
    const me = state.players.get(seat.playerId);
    const rival = [...state.players.values()].find((player) => player !== me);
    if (!me || !rival) return;
    this.#sites ??= new Sites(tables, new Road(me.path));
    const sites = this.#sites;

    const isAlarmed = isBreached(me, state.clockTick, sites.road.lengthPx * style.alarmShare);
    const isBehind = goldInTowers(me) < style.goldPerToughness * toughnessAt(tables, state.wave, "wave");
    const seesChance = this.#seesChance(state, me, rival);
    if ((isAlarmed || (isBehind && !seesChance)) && this.#fortify(me, sites)) return;
    if (seesChance) this.#attack(state, me, rival);
    else if (me.income < style.incomeGoal && state.wave < style.investsUntilWave && me.queuedSends < INVESTED_PACKS)
      this.#invest(state, me);
    else if (!this.#fortify(me, sites) && state.wave >= style.attacksFromWave) this.#attack(state, me, rival);
  }

  /** Builds, upgrades or saves up for either. False when there is nothing left to buy. */
  #fortify(me: DuelPlayer, sites: Sites): boolean {
    const { tables } = this;
    if (goldInTowers(me) >= this.style.towerBudget) return false;
    const towers = [...me.towers.values()];
    const built = Math.max(0, towers.length - tables.rules.startingTowers);
    const upgraded = towers.reduce((sum, tower) => sum + tower.tier - 1, 0);
    const upgrade = cheapestUpgrade(tables, me);
    const isFull = towers.length >= tables.rules.maxTowers;
    if (upgrade && (isFull || built > upgraded + TOWERS_AHEAD)) {
      if (!upgradeRefusal(tables, me, upgrade.tower)) this.seat.request("upgrade", { towerId: upgrade.towerId });
      return true;
    }
    const kind = this.#towerKinds[built % this.#towerKinds.length] as string;
    const spot = buildRefusal(tables, me, kind) ? undefined : sites.best(kind, towers, this.#look);
    if (spot) this.seat.request("build", { kind, ...spot });
    return !isFull;
  }

  readonly #look = (spots: readonly Point[]): Point[] =>
    Array.from({ length: this.style.spotsCompared }, () => this.seat.random.pick(spots));

  /** The gate lets few packs through, so a rich bot takes the one that pays most, not the one that pays soonest. */
  #invest({ wave }: TowerDefenseState, me: DuelPlayer): void {
    const { tables } = this;
    const packsPerIncome = tables.rules.incomeTicks / tables.rules.sendEntryTicks;
    const isSustainable = (kind: string): boolean => sendOf(tables, kind).cost * packsPerIncome <= me.income;
    const open = this.#investments.filter((kind) => !sendRefusal(tables, me, kind, wave));
    const kind = open.findLast(isSustainable) ?? open[0];
    if (kind) this.seat.request("send", { kind });
  }

  /** The opponent has neglected their towers, or is about to be busy with a boss. */
  #seesChance({ wave, nextWave }: TowerDefenseState, me: DuelPlayer, rival: DuelPlayer): boolean {
    if (wave < this.style.attacksFromWave) return false;
    if (goldInTowers(rival) < WEAK_SHARE * goldInTowers(me)) return true;
    return wave >= FIRST_HARD_BOSS_WAVE && nextWave.some(({ kind }) => monsterType(this.tables, kind).boss);
  }

  /** Sends what the opponent has spent least against, for the harm that it can do. */
  #attack({ wave }: TowerDefenseState, me: DuelPlayer, rival: DuelPlayer): void {
    const { tables } = this;
    const promise = (kind: string): number =>
      (sendOf(tables, kind).count * monsterType(tables, kind).hp) /
      (1 + tables.rules.startingGold + goldInTowers(rival, ANSWERS[kind]));
    const inReach = Object.keys(tables.sends).filter(
      (kind) => wave >= sendOf(tables, kind).fromWave && sendOf(tables, kind).cost <= me.income + me.gold,
    );
    const [kind] = inReach.sort((a, b) => promise(b) - promise(a));
    if (kind && !sendRefusal(tables, me, kind, wave)) this.seat.request("send", { kind });
  }
}

function isBreached({ monsters }: DuelPlayer, tick: number, alarmPx: number): boolean {
  for (const monster of monsters.values()) if (progressAt(monster, tick) > alarmPx) return true;
  return false;
}

function goldInTowers({ towers }: DuelPlayer, kinds?: readonly string[]): number {
  let gold = 0;
  for (const { kind, paid } of towers.values()) if (!kinds || kinds.includes(kind)) gold += paid;
  return gold;
}

function cheapestUpgrade(tables: DuelTables, me: DuelPlayer): { towerId: string; tower: DuelTower } | undefined {
  let best: { towerId: string; tower: DuelTower; cost: number } | undefined;
  for (const [towerId, tower] of me.towers) {
    const cost = nextTierOf(tables, tower)?.cost;
    if (cost !== undefined && (!best || cost < best.cost)) best = { towerId, tower, cost };
  }
  return best;
}
