import { distance, type Point } from "../../../engine/space/geometry.ts";
import { type Figure, oval } from "../../kit/drawing/figure.ts";
import { DEPTHS, type Image, type Stage } from "./stage.ts";

const MAX_EFFECTS = 160;
const RING_RADIUS_PX = 80;

interface Effect {
  image: Image;
  ageMs: number;
  lifeMs: number;
  /** `done` runs from 0 to 1. */
  animate(image: Image, done: number): void;
  finish?(): void;
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Everything that flies, flashes and fades. In a crowd, those past the bound are left out. */
export class Effects {
  #running: Effect[] = [];

  constructor(private readonly stage: Stage) {}

  update(deltaMs: number): void {
    const running = this.#running;
    this.#running = [];
    for (const effect of running) {
      effect.ageMs += deltaMs;
      if (effect.ageMs < effect.lifeMs) {
        effect.animate(effect.image, effect.ageMs / effect.lifeMs);
        this.#running.push(effect);
      } else {
        effect.image.destroy();
        effect.finish?.();
      }
    }
  }

  /** Follows `to` if that moves. */
  missile(name: string, figure: Figure, from: Point, to: Point, ms: number, finish: () => void): void {
    const { stage } = this;
    const fly = (image: Image, done: number): Image =>
      stage.place(image, between(from, to, 0.15 + 0.85 * done)).setRotation(stage.angle(from, to));
    this.#add(
      stage.figure(`missile ${name}`, 16, () => figure),
      ms,
      fly,
      finish,
    );
  }

  beam(from: Point, to: Point, color: string, widthPx: number): void {
    const { stage } = this;
    const [middle, angle, length] = [between(from, to, 0.5), stage.angle(from, to), distance(from, to) * stage.zoom];
    this.#add(stage.block(color), 220, (image, done) => {
      stage
        .place(image, middle)
        .setRotation(angle)
        .setAlpha(1 - done * done);
      image.setDisplaySize(length, Math.max(1, widthPx * stage.zoom));
    });
  }

  lightning(from: Point, to: Point, color: string): void {
    const kink = (share: number): Point => {
      const { x, y } = between(from, to, share);
      return { x: x + (Math.random() - 0.5) * 30, y: y + (Math.random() - 0.5) * 30 };
    };
    const [first, second] = [kink(0.35), kink(0.7)];
    this.beam(from, first, color, 4);
    this.beam(first, second, color, 4);
    this.beam(second, to, color, 4);
  }

  ring({ x, y }: Point, color: string, radiusPx: number, ms = 350): void {
    const texture = this.stage.texture(`ring ${color}`, 2 * RING_RADIUS_PX, 2 * RING_RADIUS_PX, (context) => {
      const glow = context.createRadialGradient(0, 0, 0, 0, 0, RING_RADIUS_PX);
      glow.addColorStop(0.4, `${color}10`);
      glow.addColorStop(0.9, `${color}70`);
      glow.addColorStop(0.96, color);
      glow.addColorStop(1, `${color}00`);
      context.translate(RING_RADIUS_PX, RING_RADIUS_PX);
      context.fillStyle = glow;
      context.fill(new Path2D(oval(0, 0, RING_RADIUS_PX)));
    });
    const fullScale = (radiusPx * this.stage.zoom) / RING_RADIUS_PX;
    this.#add(texture, ms, (image, done) => {
      this.stage
        .place(image, { x, y })
        .setAlpha(1 - done)
        .setScale(fullScale * (0.3 + 0.7 * Math.sqrt(done)));
    });
  }

  sparks({ x, y }: Point, color: string, count: number, reachPx = 30): void {
    const texture = this.stage.figure(`spark ${color}`, 5, () => [[color, oval(0, 0, 4.5), "flat"]]);
    for (let index = 0; index < count; index++) {
      const angle = Math.random() * 2 * Math.PI;
      const to = { x: x + Math.cos(angle) * reachPx, y: y + Math.sin(angle) * reachPx };
      this.#add(texture, 250 + Math.random() * 200, (image, done) => {
        this.stage.place(image, between({ x, y }, to, Math.sqrt(done))).setScale(1.2 - done);
      });
    }
  }

  /** A number that floats up. */
  label({ x, y }: Point, text: string, color: string): void {
    this.#add(this.stage.text(text, color), 900, (image, done) => {
      this.stage
        .place(image, { x, y }, 20 + 40 * done)
        .setDepth(DEPTHS.label)
        .setAlpha(Math.min(1, 3 * (1 - done)));
    });
  }

  #add(texture: string, lifeMs: number, animate: Effect["animate"], finish?: () => void): void {
    if (this.#running.length >= MAX_EFFECTS) return;
    const image = this.stage.image(texture, DEPTHS.effect);
    animate(image, 0);
    this.#running.push({ image, ageMs: 0, lifeMs, animate, finish });
  }
}
