import type * as Phaser from "phaser";
import { isWithin, type Point } from "../../../engine/space/geometry.ts";
import { resourceOf } from "../../../games/survival/content/content.ts";
import type { SurvivalFire, SurvivalResource, SurvivalRuin } from "../../../games/survival/state.ts";
import { Mirror } from "../../kit/drawing/mirror.ts";
import { resourceArt } from "../art/land.ts";
import { ALTAR, FIRE_PIT, FLAME, TREASURE } from "../art/scenery.ts";
import { noise } from "../landscape.ts";
import { sound } from "../sounds.ts";
import { Actor } from "./actor.ts";
import { burst } from "./effects.ts";
import { DEPTH, glow, type Sprite, type Stage, standing } from "./stage.ts";

const EARSHOT_CM = 600;
const WOOD_CHIPS = 0xe2b67c;
const STONE_CHIPS = 0xc2c2cc;

/** Trees and rocks, campfires, and the altars of ruins. */
export class Landmarks {
  readonly #resources: Mirror<SurvivalResource, ResourceView>;
  readonly #fires: Mirror<SurvivalFire, FireView>;
  readonly #ruins: Mirror<SurvivalRuin, Sprite>;

  constructor(private readonly stage: Stage) {
    this.#resources = new Mirror((resource) => new ResourceView(stage, resource));
    this.#fires = new Mirror((fire) => new FireView(stage, fire));
    this.#ruins = new Mirror((ruin) => {
      glow(stage, ruin, 420, 0xc58bff, 0.4).setDepth(DEPTH.marks);
      standing(stage, ALTAR, 170, ruin);
      return standing(stage, TREASURE, 100, ruin).setDepth(ruin.y + 1);
    });
  }

  draw(deltaMs: number): void {
    const { state, time } = this.stage;
    this.#resources.sync(state.resources, (view) => view.draw(deltaMs));
    this.#fires.sync(state.fires, (view) => view.draw());
    this.#ruins.sync(state.ruins, (treasure, ruin) => {
      treasure.setVisible(!ruin.looted).setY(ruin.y - 72 + Math.sin(time.now / 400) * 6);
    });
  }
}

class ResourceView {
  readonly #actor: Actor;
  readonly #at: Point;
  readonly #isTree: boolean;

  constructor(
    private readonly stage: Stage,
    private readonly resource: SurvivalResource,
  ) {
    const { figure, sizeCm } = resourceArt(resource.kind, stage.landscape.biomeAt(resource));
    this.#at = { x: resource.x, y: resource.y };
    this.#isTree = resource.kind === "tree";
    this.#actor = new Actor(stage, figure, sizeCm, resource, resource.hp, 0xffd166);
    this.#actor.body.setFlipX(noise(resource.x, resource.y, 1) < 0.5);
  }

  draw(deltaMs: number): void {
    const { stage, resource } = this;
    const { x, y } = stage.poseOf(stage.me);
    const hidesMe = this.#isTree && y < resource.y && isWithin({ x, y: y + 90 }, resource, 110);
    this.#actor.body.setAlpha(hidesMe ? 0.55 : 1);
    this.#actor.move(this.#at, this.#isTree ? deltaMs / 3 : 0);
    if (this.#actor.showHealth(resource.hp, resourceOf(stage.content, resource).hp) < 0) this.#chip(5);
  }

  destroy(): void {
    // Otherwise it has only gone out of view.
    if (isWithin(this.#at, this.stage.me, EARSHOT_CM)) this.#chip(16);
    this.#actor.destroy();
  }

  #chip(count: number): void {
    burst(this.stage, this.#at, this.#isTree ? WOOD_CHIPS : STONE_CHIPS, count);
    if (isWithin(this.#at, this.stage.me, EARSHOT_CM)) sound(this.#isTree ? "chop" : "mine");
  }
}

class FireView {
  readonly #pit: Sprite;
  readonly #flame: Sprite;
  readonly #glow: Sprite;
  readonly #edge: Phaser.GameObjects.Arc;

  constructor(
    private readonly stage: Stage,
    private readonly fire: SurvivalFire,
  ) {
    this.#pit = standing(stage, FIRE_PIT, 115, fire);
    this.#flame = standing(stage, FLAME, 100, { x: fire.x, y: fire.y - 6 }).setDepth(fire.y + 1);
    this.#glow = glow(stage, fire, 2.4 * stage.content.rules.warmthCm, 0xff9a3c, 0.3);
    this.#edge = stage.add.circle(fire.x, fire.y, stage.content.rules.firelightCm);
    this.#edge.setStrokeStyle(5, 0xffb13c, 0.22).setDepth(DEPTH.night + 1);
  }

  /** The flame shrinks with its fuel. */
  draw(): void {
    const { time, state, content } = this.stage;
    const { fuelSeconds, x } = this.fire;
    const sizeCm = 55 + 65 * Math.min(1, fuelSeconds / content.rules.newFireSeconds);
    const flicker = 0.08 * Math.sin(time.now / 70 + x) + 0.05 * Math.sin(time.now / 173);
    this.#flame.setVisible(fuelSeconds > 0).setDisplaySize(sizeCm * (1 - flicker), sizeCm * (1 + flicker));
    this.#glow.setVisible(fuelSeconds > 0).setAlpha(0.3 + flicker / 3);
    this.#edge.setVisible(fuelSeconds > 0 && state.night);
  }

  destroy(): void {
    for (const part of [this.#pit, this.#flame, this.#glow, this.#edge]) part.destroy();
  }
}
