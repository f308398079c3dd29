import type * as Phaser from "phaser";
import { clamp, type Point } from "../../../engine/space/geometry.ts";
import { bake } from "../../kit/drawing/bake.ts";
import { eased } from "../../kit/drawing/motion.ts";
import { DEPTH, paintGlow, type Sprite, type Stage } from "./stage.ts";

/** Light is soft, so a tiny texture stretched over the screen will do. */
const SIZE_PX = 96;
const NIGHT_ALPHA = 0.88;
const TWILIGHT_SECONDS = 24;
const EASE_MS = 900;
const SIGHT_CM = 480;
const CORE_LIGHT_CM = 300;
/** A glow fades toward its rim, so it is drawn wider than the light that the rules count. */
const FIRE_SPILL = 1.3;

/** The night, with a pool of light round each fire. The core and the living show only dimly. */
export class Darkness {
  readonly #texture: Phaser.Textures.CanvasTexture;
  readonly #veil: Sprite;

  constructor(private readonly stage: Stage) {
    const key = bake(stage, "darkness", SIZE_PX, SIZE_PX, () => {});
    this.#texture = stage.textures.get(key) as Phaser.Textures.CanvasTexture;
    this.#veil = stage.add.image(0, 0, key).setDepth(DEPTH.night).setAlpha(this.#wantedAlpha);
  }

  draw(deltaMs: number): void {
    const { stage } = this;
    const veil = this.#veil;
    veil.setAlpha(eased(veil.alpha, this.#wantedAlpha, deltaMs, EASE_MS));
    if (!veil.setVisible(veil.alpha > 0.01).visible) return;
    // Wider than the screen, so that a shake shows no edge.
    const { x, y, width, height } = stage.viewport;
    const sideCm = Math.max(width, height) * 1.05;
    veil.setPosition(x, y).setDisplaySize(sideCm, sideCm);

    const { context } = this.#texture;
    const scale = SIZE_PX / sideCm;
    const light = (at: Point, radiusCm: number): void =>
      paintGlow(
        context,
        { x: SIZE_PX / 2 + (at.x - x) * scale, y: SIZE_PX / 2 + (at.y - y) * scale },
        radiusCm * scale,
      );
    Object.assign(context, { globalCompositeOperation: "source-over", fillStyle: "#0b0a2e", globalAlpha: 1 });
    context.fillRect(0, 0, SIZE_PX, SIZE_PX);
    Object.assign(context, { globalCompositeOperation: "destination-out", globalAlpha: 0.42 });
    light({ x: stage.state.coreX, y: stage.state.coreY }, CORE_LIGHT_CM);
    for (const player of stage.state.players.values()) if (player.alive) light(stage.poseOf(player), SIGHT_CM);
    context.globalAlpha = 0.92;
    const firelightCm = stage.content.rules.firelightCm * FIRE_SPILL + Math.sin(stage.time.now / 140) * 10;
    for (const fire of stage.state.fires.values()) if (fire.fuelSeconds > 0) light(fire, firelightCm);
    this.#texture.refresh();
  }

  get #wantedAlpha(): number {
    const { night, secondsLeft } = this.stage.state;
    return NIGHT_ALPHA * (night ? 1 : 0.7 * clamp(1 - secondsLeft / TWILIGHT_SECONDS, 0, 1));
  }
}
