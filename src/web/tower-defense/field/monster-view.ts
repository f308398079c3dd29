import { monsterType } from "../../../games/tower-defense/content/lookup.ts";
import type { MonsterType } from "../../../games/tower-defense/content/monsters.ts";
import { progressAt, type Road } from "../../../games/tower-defense/road.ts";
import { type DuelMonster, MARKS } from "../../../games/tower-defense/state.ts";
import { INK, oval } from "../../kit/drawing/figure.ts";
import { eased } from "../../kit/drawing/motion.ts";
import { hasMonsterArt, monsterFigure } from "../art/monsters.ts";
import { SHADOW } from "../art/style.ts";
import { monsterName } from "../facts.ts";
import { DEPTHS, type Image, type Stage } from "./stage.ts";

/** How quickly a monster that is drawn in the wrong place closes the gap. */
const CATCH_UP_MS = 120;
const FLINCH_MS = 120;
const SIZE = 1.2;
const TINTS: [mark: number, tint: number][] = [
  [MARKS.enraged, 0xff7766],
  [MARKS.chilled, 0x88c4ff],
  [MARKS.poisoned, 0x99ff77],
  [MARKS.corroded, 0x88ffe0],
];

export class MonsterView {
  x = 0;
  y = 0;
  progressPx: number;
  readonly type: MonsterType;
  readonly #body: Image;
  readonly #shadow: Image;
  readonly #shell: Image;
  readonly #trough: Image;
  readonly #bar: Image;
  readonly #name: Image | undefined;
  /** Each keeps to its own side of the road, so that a crowd does not walk in single file. */
  readonly #swayPx: number;
  #flinchMs = 0;

  constructor(
    private readonly stage: Stage,
    private readonly road: Road,
    readonly monster: DuelMonster,
    tick: number,
  ) {
    const { kind } = monster;
    const isSent = (monster.marks & MARKS.sent) !== 0;
    this.type = monsterType(stage.tables, kind);
    this.progressPx = progressAt(monster, tick);
    this.#swayPx = this.type.boss ? 0 : (Math.random() - 0.5) * 22;
    const shadow = stage.figure(`shadow ${isSent}`, 18, () => [
      [isSent ? "#ff3b4ea0" : SHADOW, oval(0, 0, 17, 7), "flat"],
    ]);
    const shell = stage.figure("shell", 30, () => [["#9ff3ff55", oval(0, 0, 29), "flat"]]);
    const { figure, radiusPx } = monsterFigure(kind);
    const body = stage.figure(
      `monster ${kind}`,
      radiusPx,
      () => figure,
      (SIZE * (this.type.boss ? 44 : 28)) / radiusPx,
    );
    this.#shadow = stage.image(shadow, DEPTHS.range).setScale(this.#bulk);
    this.#body = stage.image(body, this.type.boss ? DEPTHS.boss : DEPTHS.monster);
    this.#shell = stage.image(shell, DEPTHS.bar).setScale(this.#bulk);
    this.#trough = stage.image(stage.block(INK), DEPTHS.bar);
    this.#bar = stage.image(stage.block("#ffffff"), DEPTHS.bar).setOrigin(0, 0.5);
    if (!hasMonsterArt(kind))
      this.#name = stage.image(stage.text(monsterName(stage.tables, kind), "#ffffff"), DEPTHS.bar);
  }

  get color(): string {
    return monsterFigure(this.monster.kind).figure[0]?.[0] ?? INK;
  }

  get #bulk(): number {
    return this.type.boss ? 1.8 : 1;
  }

  flinch(): void {
    this.#flinchMs = FLINCH_MS;
  }

  update(tick: number, walkedMs: number): void {
    const { stage, monster } = this;
    this.progressPx += (monster.speed * walkedMs) / 1000;
    this.progressPx = eased(this.progressPx, progressAt(monster, tick), walkedMs, CATCH_UP_MS);
    this.#flinchMs = Math.max(0, this.#flinchMs - walkedMs);
    this.road.locate(this.progressPx, this);
    this.y += this.#swayPx;

    const stride = Math.sin(this.progressPx / 9 + this.#swayPx);
    const liftPx = this.type.flies ? 20 + 4 * stride : 8 + 3 * Math.abs(stride);
    const squash = (0.25 * this.#flinchMs) / FLINCH_MS;
    stage.place(this.#shadow, this, -10 * this.#bulk);
    stage.place(this.#shell, this, liftPx).setVisible((monster.marks & MARKS.shielded) !== 0);
    stage
      .place(this.#body, this, liftPx)
      .setRotation(stride * 0.08)
      .setScale(1 + squash, 1 - squash);
    this.#body.setTint(TINTS.find(([mark]) => monster.marks & mark)?.[1] ?? 0xffffff);
    if (this.#name) stage.place(this.#name, this, -26 * this.#bulk);
    this.#drawHealth(liftPx + 28 * this.#bulk);
  }

  destroy(): void {
    for (const image of [this.#body, this.#shadow, this.#shell, this.#trough, this.#bar, this.#name]) image?.destroy();
  }

  #drawHealth(liftPx: number): void {
    const { stage } = this;
    const share = this.monster.health / stage.tables.rules.healthSteps;
    const isShown = share < 1 || this.type.boss;
    this.#trough.setVisible(isShown);
    this.#bar.setVisible(isShown);
    if (!isShown) return;
    const [width, height] = [32 * this.#bulk * stage.zoom, Math.max(1, 4 * this.#bulk * stage.zoom)];
    stage.place(this.#trough, this, liftPx).setDisplaySize(width + 2, height + 2);
    this.#bar.setPosition(this.#trough.x - width / 2, this.#trough.y).setDisplaySize(width * share, height);
    this.#bar.setTint(share > 0.5 ? 0x7be36a : share > 0.25 ? 0xffd04a : 0xff5d5d);
  }
}
