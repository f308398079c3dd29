import type { Point } from "duskhold/client";

const TRACER_MS = 160;
const SPARK_MS = 450;
const HURT_MS = 300;

interface Streak {
  from: Point;
  to: Point;
  colour: string;
  bornMs: number;
}

let audio: AudioContext | undefined;
// A browser allows sound only after a click.
addEventListener("click", () => {
  audio ??= new AudioContext();
});

function beep(type: OscillatorType, fromHz: number, toHz: number, seconds: number): void {
  if (!audio) return;
  const tone = new OscillatorNode(audio, { type, frequency: fromHz });
  const volume = new GainNode(audio, { gain: 0.05 });
  const end = audio.currentTime + seconds;
  tone.frequency.exponentialRampToValueAtTime(toHz, end);
  volume.gain.exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(end);
}

/** Tracers, sparks and sounds. None of it reaches the server. */
export class Effects {
  #tracers: Streak[] = [];
  #sparks: Streak[] = [];
  #hurtMs = -Infinity;

  /** From 1 just after a wound down to 0. */
  get pain(): number {
    return Math.max(0, 1 - (performance.now() - this.#hurtMs) / HURT_MS);
  }

  shot({ x, y }: Point, ends: Point[], colour: string): void {
    for (const to of ends) {
      this.#tracers.push({ from: { x, y }, to, colour, bornMs: performance.now() });
      this.#burst(to, colour, 3, 40);
    }
    beep("square", 700, 120, 0.12);
  }

  hit(at: Point, isOwn: boolean): void {
    this.#burst(at, "#ffffff", 8, 90);
    if (isOwn) beep("sine", 1200, 1800, 0.1);
  }

  hurt(): void {
    this.#hurtMs = performance.now();
    beep("sawtooth", 160, 60, 0.2);
  }

  death(at: Point, colour: string): void {
    this.#burst(at, colour, 40, 220);
    beep("sawtooth", 300, 30, 0.5);
  }

  paint(pen: CanvasRenderingContext2D): void {
    const nowMs = performance.now();
    this.#tracers = this.#tracers.filter(({ bornMs }) => nowMs - bornMs < TRACER_MS);
    this.#sparks = this.#sparks.filter(({ bornMs }) => nowMs - bornMs < SPARK_MS);
    const stroke = ({ from, to, colour }: Streak, age: number, start: number, end: number): void => {
      Object.assign(pen, { strokeStyle: colour, globalAlpha: 1 - age, lineWidth: 8 });
      pen.beginPath();
      for (const share of [start, end]) pen.lineTo(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
      pen.stroke();
    };
    for (const tracer of this.#tracers) stroke(tracer, (nowMs - tracer.bornMs) / TRACER_MS, 0, 1);
    for (const spark of this.#sparks) {
      const age = (nowMs - spark.bornMs) / SPARK_MS;
      stroke(spark, age, Math.sqrt(age), Math.sqrt(age) + 0.15);
    }
    pen.globalAlpha = 1;
  }

  #burst({ x, y }: Point, colour: string, count: number, reachCm: number): void {
    const stray = (): number => (Math.random() - Math.random()) * reachCm;
    for (let made = 0; made < count; made++)
      this.#sparks.push({ from: { x, y }, to: { x: x + stray(), y: y + stray() }, colour, bornMs: performance.now() });
  }
}
