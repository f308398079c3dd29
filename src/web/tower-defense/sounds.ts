import { melody, play, type Tone } from "../kit/sound.ts";

/** One cue is not played again within this time, or a crowd would be a roar. */
const REPEAT_MS = 90;

const notes = (wave: Tone["wave"], volume: number, ...pitches: number[]): Tone[] =>
  melody(pitches, 70, { wave, volume, ms: 130 });

const CUES = {
  volley: [{ hz: 2400, toHz: 900, ms: 60, wave: "noise", volume: 0.25 }],
  "spin-up": [{ hz: 320, toHz: 180, ms: 30, wave: "square", volume: 0.06 }],
  pierce: [{ hz: 1500, toHz: 150, ms: 140, wave: "sawtooth", volume: 0.14 }],
  splash: [{ hz: 260, toHz: 60, ms: 220, wave: "noise", volume: 0.7 }],
  chill: [{ hz: 1800, toHz: 2600, ms: 160, volume: 0.06 }],
  poison: [{ hz: 500, toHz: 900, ms: 70, volume: 0.12 }],
  chain: [{ hz: 110, toHz: 700, ms: 90, wave: "sawtooth", volume: 0.1 }],
  corrode: [{ hz: 5000, toHz: 3000, ms: 140, wave: "noise", volume: 0.15 }],
  aura: [],
  custom: [{ hz: 600, toHz: 300, ms: 70, wave: "triangle", volume: 0.14 }],
  kill: [{ hz: 700, toHz: 1100, ms: 50, wave: "triangle", volume: 0.2 }],
  breach: [{ hz: 150, toHz: 50, ms: 320, wave: "sawtooth", volume: 0.5 }],
  build: notes("triangle", 0.5, 220, 330),
  upgrade: notes("triangle", 0.5, 392, 523, 784),
  sell: notes("triangle", 0.4, 660, 440),
  send: [{ hz: 200, toHz: 520, ms: 160, wave: "square", volume: 0.16 }],
  incoming: notes("square", 0.08, 440, 349),
  income: notes("sine", 0.2, 988, 1319),
  wave: notes("sawtooth", 0.16, 196, 262),
  boss: notes("sawtooth", 0.4, 110, 104, 82),
} satisfies Record<string, Tone[]>;

export type Cue = keyof typeof CUES;

const playedAtMs = new Map<Cue, number>();

export function sound(cue: Cue): void {
  const nowMs = performance.now();
  if (nowMs - (playedAtMs.get(cue) ?? 0) < REPEAT_MS) return;
  playedAtMs.set(cue, nowMs);
  play(...CUES[cue]);
}
