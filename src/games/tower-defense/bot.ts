import type { Bot, BotSeat } from "../../engine/game.ts";
import type { Point } from "../../engine/geometry.ts";
import { Sites } from "./bot-sites.ts";
import { ANSWERS, INVESTMENTS, STYLES, type Style } from "./bot-styles.ts";
import { buildRefusal, sendRefusal, upgradeRefusal } from "./checks.ts";
import { MONSTERS } from "./content/monsters.ts";
import { RULES } from "./content/rules.ts";
import { nextTierOf, type TowerKind } from "./content/towers.ts";
import { SEND_KINDS, SENDS, type SendKind, toughnessAt } from "./content/waves.ts";
import { progressAt, Road } from "./road.ts";
import type { DuelPlayer, DuelTower, TowerDefenseState } from "./state.ts";

/** It keeps this many more towers built than tiers upgraded, until the lane is full. */
const TOWERS_AHEAD = 3;
/** An opponent with less than this share of its own gold in towers is attacked at once. */
const WEAK_SHARE = 0.35;
const PACKS_PER_INCOME = RULES.incomeTicks / RULES.sendEntryTicks;

/** Defends when it must, attacks when it sees a chance, and otherwise invests. */
export class DuelBot implements Bot<TowerDefenseState> {
  #sites: Sites | undefined;
  #pauseTicks = 0;

  constructor(
    private readonly seat: BotSeat,
    private readonly style: Style = STYLES[seat.level],
  ) {}

  think(state: TowerDefenseState): void {
    if (this.#pauseTicks-- > 0 || state.phase !== "playing") return;
    const { style, seat } = this;
    this.#pauseTicks = seat.random.int(style.pauseTicks, 2 * style.pauseTicks);
    const me = state.players.get(seat.playerId);
    const rival = [...state.players.values()].find((player) => player !== me);
    if (!me || !rival) return;
    this.#sites ??= new Sites(new Road(me.path));
    const sites = this.#sites;

    const isAlarmed = isBreached(me, state.clockTick, sites.road.lengthPx * style.alarmShare);
    const isBehind = goldInTowers(me) < style.goldPerToughness * toughnessAt(state.wave, "wave");
    const seesChance = this.#seesChance(state, me, rival);
    if ((isAlarmed || (isBehind && !seesChance)) && this.#fortify(me, sites)) return;
    if (seesChance) this.#attack(state, me, rival);
    else if (me.income < style.incomeGoal && state.wave < style.investsUntilWave && me.queuedSends < 2)
      this.#invest(state, me);
    else if (!this.#fortify(me, sites)) this.#attack(state, me, rival);
  }

  /** Builds, upgrades or saves up for either. False when there is nothing left to buy. */
  #fortify(me: DuelPlayer, sites: Sites): boolean {
    const towers = [...me.towers.values()];
    const built = Math.max(0, towers.length - RULES.startingTowers);
    const upgraded = towers.reduce((sum, tower) => sum + tower.tier - 1, 0);
    const upgrade = cheapestUpgrade(me);
    const isFull = towers.length >= RULES.maxTowers;
    if (upgrade && (isFull || built > upgraded + TOWERS_AHEAD)) {
      if (!upgradeRefusal(me, upgrade.tower)) this.seat.request("upgrade", { towerId: upgrade.towerId });
      return true;
    }
    const kind = this.style.towers[built % this.style.towers.length] as TowerKind;
    const spot = buildRefusal(me, kind) ? undefined : sites.best(kind, towers, this.#look);
    if (spot) this.seat.request("build", { kind, ...spot });
    return !isFull;
  }

  readonly #look = (spots: readonly Point[]): Point[] =>
    Array.from({ length: this.style.spotsCompared }, () => this.seat.random.pick(spots));

  /** The gate lets few packs through, so a rich bot takes the one that pays most, not the one that pays soonest. */
  #invest({ wave }: TowerDefenseState, me: DuelPlayer): void {
    const isSustainable = (kind: SendKind): boolean => SENDS[kind].cost * PACKS_PER_INCOME <= me.income;
    const open = INVESTMENTS.filter((kind) => !sendRefusal(me, kind, wave));
    const kind = open.findLast(isSustainable) ?? open[0];
    if (kind) this.seat.request("send", { kind });
  }

  /** The opponent has neglected their towers, or is about to be busy with a boss. */
  #seesChance({ wave, nextWave }: TowerDefenseState, me: DuelPlayer, rival: DuelPlayer): boolean {
    if (wave < this.style.attacksFromWave) return false;
    if (goldInTowers(rival) < WEAK_SHARE * goldInTowers(me)) return true;
    return wave >= SENDS.troll.fromWave && nextWave.some(({ kind }) => MONSTERS[kind].boss);
  }

  /** Sends what the opponent has spent least against, for the harm that it can do. */
  #attack({ wave }: TowerDefenseState, me: DuelPlayer, rival: DuelPlayer): void {
    const promise = (kind: SendKind): number =>
      (SENDS[kind].count * MONSTERS[kind].hp) / (RULES.startingGold + goldInTowers(rival, ANSWERS[kind]));
    const inReach = SEND_KINDS.filter(
      (kind) => wave >= SENDS[kind].fromWave && SENDS[kind].cost <= me.income + me.gold,
    );
    const [kind] = inReach.sort((a, b) => promise(b) - promise(a));
    if (kind && !sendRefusal(me, kind, wave)) this.seat.request("send", { kind });
  }
}

function isBreached({ monsters }: DuelPlayer, tick: number, alarmPx: number): boolean {
  for (const monster of monsters.values()) if (progressAt(monster, tick) > alarmPx) return true;
  return false;
}

function goldInTowers({ towers }: DuelPlayer, kinds?: readonly TowerKind[]): number {
  let gold = 0;
  for (const { kind, paid } of towers.values()) if (!kinds || kinds.includes(kind)) gold += paid;
  return gold;
}

function cheapestUpgrade(me: DuelPlayer): { towerId: string; tower: DuelTower } | undefined {
  let best: { towerId: string; tower: DuelTower; cost: number } | undefined;
  for (const [towerId, tower] of me.towers) {
    const cost = nextTierOf(tower)?.cost;
    if (cost !== undefined && (!best || cost < best.cost)) best = { towerId, tower, cost };
  }
  return best;
}
