import { melody, play, type Tone } from "../kit/sound.ts";

const tune = (wave: Tone["wave"], stepMs: number, ...notes: number[]): Tone[] =>
  melody(notes, stepMs, { wave, ms: stepMs * 1.6, volume: 0.25 });

const SOUNDS = {
  swing: [{ hz: 1400, toHz: 500, ms: 90, wave: "noise", volume: 0.18 }],
  hit: [{ hz: 220, toHz: 90, ms: 80, wave: "square", volume: 0.22 }],
  kill: [{ hz: 320, toHz: 50, ms: 220, wave: "sawtooth", volume: 0.22 }],
  hurt: [{ hz: 150, toHz: 60, ms: 200, wave: "sawtooth", volume: 0.4 }],
  thud: [{ hz: 110, toHz: 60, ms: 110, wave: "triangle", volume: 0.5 }],
  chop: [{ hz: 260, toHz: 120, ms: 70, wave: "triangle", volume: 0.45 }],
  mine: [{ hz: 1500, toHz: 900, ms: 60, wave: "square", volume: 0.12 }],
  ward: tune("sine", 40, 1500, 2100),
  pickUp: tune("sine", 45, 660, 990),
  use: tune("triangle", 70, 300, 240, 340),
  craft: tune("square", 70, 520, 520, 780),
  level: tune("triangle", 90, 523, 659, 784, 1047),
  dusk: tune("sawtooth", 380, 147, 139, 98),
  dawn: tune("sine", 200, 392, 523, 659, 784),
} satisfies Record<string, Tone[]>;

export function sound(name: keyof typeof SOUNDS): void {
  play(...SOUNDS[name]);
}
