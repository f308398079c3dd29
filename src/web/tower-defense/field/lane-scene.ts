import * as Phaser from "phaser";
import { boostPercent, towerType } from "../../../games/tower-defense/content/lookup.ts";
import { Road } from "../../../games/tower-defense/road.ts";
import { type DuelMonster, type DuelPlayer, type DuelTower, MARKS } from "../../../games/tower-defense/state.ts";
import { Mirror } from "../../kit/drawing/mirror.ts";
import { shake } from "../../kit/drawing/motion.ts";
import { castle, OWN_PALETTE, paintGround, RIVAL_PALETTE } from "../art/ground.ts";
import { towerArt } from "../art/towers.ts";
import type { Clock } from "../match-clock.ts";
import type { Orders } from "../orders.ts";
import { type Cue, sound } from "../sounds.ts";
import { Cursor } from "./cursor.ts";
import { Effects } from "./effects.ts";
import { MonsterView } from "./monster-view.ts";
import { showShot } from "./shots.ts";
import { DEPTHS, Stage } from "./stage.ts";
import { TowerView } from "./tower-view.ts";

/** A monster that vanishes this near the base, as the base loses health, has got through. */
const DOORSTEP_PX = 60;

/** One lane, drawn from the state alone. Only the player's own makes sounds. */
export class LaneScene extends Phaser.Scene {
  #view: LaneView | undefined;

  constructor(
    private readonly player: DuelPlayer,
    private readonly clock: Clock,
    private readonly orders: Orders,
  ) {
    super("lane");
  }

  create(): void {
    const stage = new Stage(this, this.orders.tables);
    this.#view = new LaneView(stage, this.player, this.clock, this.orders);
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => stage.forgetTextures());
  }

  override update(): void {
    const { width, height } = this.scale;
    if (width !== this.#view?.stage.width || height !== this.#view.stage.height) this.scene.restart();
    else this.#view.update(this.game.loop.rawDelta);
  }
}

class LaneView {
  readonly #road: Road;
  readonly #effects: Effects;
  readonly #cursor: Cursor;
  readonly #isOwn: boolean;
  readonly #crowd = new Set<MonsterView>();
  readonly #monsters = new Mirror<DuelMonster, MonsterView>(
    (monster) => this.#addMonster(monster),
    (view) => this.#removeMonster(view),
  );
  readonly #towers = new Mirror<DuelTower, TowerView>(
    (tower) => this.#addTower(tower),
    (view) => this.#removeTower(view),
  );
  #baseHp: number;
  #shownMs: number;
  #haveTowersChanged = false;
  /** What stands in the first frame was there before, and gets no fanfare. */
  #isSettled = false;

  constructor(
    readonly stage: Stage,
    private readonly player: DuelPlayer,
    private readonly clock: Clock,
    private readonly orders: Orders,
  ) {
    this.#isOwn = player === orders.me;
    const palette = this.#isOwn ? OWN_PALETTE : RIVAL_PALETTE;
    const road = new Road(player.path);
    const ground = stage.texture("ground", stage.width, stage.height, (context) =>
      paintGround(context, stage, road, palette),
    );
    stage.image(ground, DEPTHS.ground).setOrigin(0);
    stage.place(
      stage.image(
        stage.figure("castle", 58, () => castle(palette)),
        DEPTHS.castle,
      ),
      road.locate(road.lengthPx),
      8,
    );
    this.#road = road;
    this.#effects = new Effects(stage);
    this.#cursor = new Cursor(stage, orders, player);
    this.#baseHp = player.baseHp;
    this.#shownMs = orders.source.nowMs();
  }

  update(deltaMs: number): void {
    const { player, clock } = this;
    const { tick } = clock;
    const nowMs = this.orders.source.nowMs();
    const playedMs = clock.isRunning ? nowMs - this.#shownMs : 0;
    this.#shownMs = nowMs;
    this.#effects.update(deltaMs);
    // Towers go first, so that a killing shot still finds its monster.
    this.#towers.sync(player.towers, (view) => this.#updateTower(view, playedMs));
    if (this.#haveTowersChanged) this.#markBoosts();
    this.#monsters.sync(player.monsters, (view) => view.update(tick, playedMs));
    if (player.baseHp < this.#baseHp) this.#showBreach(this.#baseHp - player.baseHp);
    this.#baseHp = player.baseHp;
    this.#cursor.update();
    if (this.#isOwn) this.orders.isReady.value = true;
    this.#isSettled = true;
  }

  #markBoosts(): void {
    const towers = [...this.player.towers.values()];
    this.#towers.sync(this.player.towers, (view) =>
      view.showBoost(boostPercent(this.stage.tables, towers, view.tower) > 0),
    );
    this.#haveTowersChanged = false;
  }

  #addTower(tower: DuelTower): TowerView {
    this.#haveTowersChanged = true;
    if (this.#isSettled) this.#celebrate(tower, "build");
    return new TowerView(this.stage, tower);
  }

  #updateTower(view: TowerView, playedMs: number): void {
    const { tower } = view;
    if (view.tier !== tower.tier) {
      view.showTier();
      this.#haveTowersChanged = true;
      this.#celebrate(tower, "upgrade");
    }
    const target = this.#monsters.get(tower.targetId);
    if (!view.update(target, playedMs) || !target) return;
    showShot(this.stage.tables, this.#effects, view, target, this.#crowd);
    this.#sound(towerType(this.stage.tables, tower.kind).effect);
  }

  #removeTower(view: TowerView): void {
    this.#haveTowersChanged = true;
    this.#celebrate(view.tower, "sell");
    view.destroy();
  }

  #celebrate(tower: DuelTower, cue: Cue): void {
    this.#effects.ring(tower, towerArt(tower.kind, tower.tier).color, 60);
    this.#effects.sparks(tower, "#ffe27a", 8, 48);
    this.#sound(cue);
  }

  #addMonster(monster: DuelMonster): MonsterView {
    const view = new MonsterView(this.stage, this.#road, monster, this.clock.tick);
    this.#crowd.add(view);
    if (this.#isSettled && view.type.boss) this.#sound("boss");
    return view;
  }

  #removeMonster(view: MonsterView): void {
    this.#crowd.delete(view);
    view.destroy();
    if (this.player.baseHp < this.#baseHp && view.progressPx > this.#road.lengthPx - DOORSTEP_PX) return;
    const { boss, bounty } = view.type;
    this.#effects.sparks(view, view.color, boss ? 24 : 5, boss ? 90 : 34);
    if (this.#isOwn && !(view.monster.marks & MARKS.sent)) this.#effects.label(view, `+${bounty}`, "#ffd75e");
    this.#sound("kill");
  }

  #showBreach(damage: number): void {
    const base = this.#road.locate(this.#road.lengthPx - 20);
    this.#effects.ring(base, "#ff5d5d", 130, 500);
    this.#effects.label(base, `-${damage}`, "#ff7b7b");
    this.#sound("breach");
    if (this.#isOwn) shake(this.stage.scene, 160, 0.004);
  }

  #sound(cue: Cue): void {
    if (this.#isOwn) sound(cue);
  }
}
