import type { Bot, BotSeat } from "../../engine/game.ts";
import type { Point } from "../../engine/geometry.ts";
import { Sites } from "./bot-sites.ts";
import { STYLES, type Style } from "./bot-styles.ts";
import { buildRefusal, sendRefusal, upgradeRefusal } from "./checks.ts";
import { RULES } from "./content/rules.ts";
import { nextTierOf, type TowerKind } from "./content/towers.ts";
import { SEND_KINDS, SENDS, type SendKind, toughnessAt } from "./content/waves.ts";
import { progressAt, Road } from "./road.ts";
import type { DuelPlayer, DuelTower, TowerDefenseState } from "./state.ts";

/** It builds this many towers for each tier that it upgrades. */
const TOWERS_PER_UPGRADE = 1;
const INVESTMENTS = SEND_KINDS.filter(
  (kind) => SENDS[kind].income >= SENDS.grunt.income && SENDS[kind].cost <= 50 * SENDS[kind].income,
);
const ATTACKS = SEND_KINDS.filter((kind) => !INVESTMENTS.includes(kind));

/** Defends when it must, invests while it can, and then attacks. */
export class DuelBot implements Bot<TowerDefenseState> {
  #sites: Sites | undefined;
  #pauseTicks = 0;
  /** Packs still to send in the present attack. */
  #attack: SendKind[] = [];

  constructor(
    private readonly seat: BotSeat,
    private readonly style: Style = STYLES[seat.level],
  ) {}

  think(state: TowerDefenseState): void {
    if (this.#pauseTicks-- > 0 || state.phase !== "playing") return;
    this.#pauseTicks = this.seat.random.int(this.style.pauseTicks, 2 * this.style.pauseTicks);
    const me = state.players.get(this.seat.playerId);
    if (!me) return;
    this.#sites ??= new Sites(new Road(me.path));

    if (this.#isUnsafe(state, me, this.#sites.road) && this.#fortify(me, this.#sites)) return;
    if (me.income < this.style.incomeGoal && me.queuedSends < 2 && this.#attack.length === 0) this.#invest(state, me);
    else if (state.wave >= this.style.attacksFromWave) this.#press(state, me);
    else this.#fortify(me, this.#sites);
  }

  #isUnsafe(state: TowerDefenseState, me: DuelPlayer, road: Road): boolean {
    let paid = 0;
    for (const tower of me.towers.values()) paid += tower.paid;
    if (paid < this.style.goldPerToughness * toughnessAt(state.wave + 1)) return true;
    const alarmPx = road.lengthPx * this.style.alarmShare;
    for (const monster of me.monsters.values()) if (progressAt(monster, state.clockTick) > alarmPx) return true;
    return false;
  }

  /** Builds, upgrades or saves up for either. False when there is nothing left to buy. */
  #fortify(me: DuelPlayer, sites: Sites): boolean {
    const towers = [...me.towers.values()];
    const built = Math.max(0, towers.length - RULES.startingTowers);
    const upgrades = towers.reduce((sum, tower) => sum + tower.tier - 1, 0);
    const upgrade = cheapestUpgrade(me);
    const isFull = towers.length >= RULES.maxTowers;
    if (upgrade && (isFull || built > (upgrades + 3) * TOWERS_PER_UPGRADE)) {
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
    const isSustainable = (kind: SendKind): boolean => SENDS[kind].cost * 3 <= Math.max(me.income, me.gold / 2);
    const open = INVESTMENTS.filter((kind) => !sendRefusal(me, kind, wave));
    const kind = open.findLast(isSustainable) ?? open[0];
    if (kind) this.seat.request("send", { kind });
  }

  /** Saves up for several strong packs, and sends them one behind the other. */
  #press({ wave }: TowerDefenseState, me: DuelPlayer): void {
    if (this.#attack.length === 0) {
      const kind = this.seat.random.pick(ATTACKS);
      if (me.gold >= 3 * SENDS[kind].cost) this.#attack = [kind, kind, kind];
    }
    const kind = this.#attack.pop();
    if (kind && !sendRefusal(me, kind, wave)) this.seat.request("send", { kind });
  }
}

function cheapestUpgrade(me: DuelPlayer): { towerId: string; tower: DuelTower } | undefined {
  let best: { towerId: string; tower: DuelTower; cost: number } | undefined;
  for (const [towerId, tower] of me.towers) {
    const cost = nextTierOf(tower)?.cost;
    if (cost !== undefined && (!best || cost < best.cost)) best = { towerId, tower, cost };
  }
  return best;
}
