import { facingToRadians, isWithin, type Point } from "../../../engine/space/geometry.ts";
import type { HorrorPlayer, HorrorState } from "../../../games/horror/state.ts";
import { melody, play, playFrom, type Tone } from "../../kit/sound.ts";
import { entryOf } from "../kinds.ts";

const VOICES: Record<string, Tone[]> = {
  hound: [0, 140, 280].map((delayMs) => ({ hz: 95, toHz: 60, ms: 130, wave: "sawtooth", delayMs })),
  moth: [0, 70, 140, 210, 280].map((delayMs) => ({ hz: 2600, ms: 45, wave: "noise", delayMs })),
  statue: [{ hz: 240, toHz: 130, ms: 650, wave: "noise", volume: 1 }],
  siren: [
    { hz: 660, toHz: 880, ms: 700, volume: 0.3 },
    { hz: 933, toHz: 622, ms: 700, delayMs: 350, volume: 0.3 },
  ],
  sleeper: [{ hz: 55, toHz: 80, ms: 1000, wave: "triangle", volume: 0.9 }],
};

const PLAIN_VOICE: Tone[] = [{ hz: 220, toHz: 150, ms: 900, wave: "triangle" }];

export const SOUNDS = {
  step: [{ hz: 320, toHz: 160, ms: 60, wave: "noise", volume: 0.25 }],
  door: [{ hz: 170, toHz: 310, ms: 260, wave: "sawtooth", volume: 0.2 }],
  take: [{ hz: 880, toHz: 1320, ms: 110, wave: "triangle" }],
  drop: [{ hz: 200, toHz: 90, ms: 120, wave: "triangle" }],
  bank: melody([523, 659, 784, 1047], 70, { ms: 220, wave: "triangle" }),
  hurt: [
    { hz: 900, toHz: 120, ms: 420, wave: "sawtooth", volume: 0.6 },
    { hz: 500, ms: 250, wave: "noise", volume: 0.9 },
  ],
  beacon: melody([988, 1319], 90, { ms: 160, volume: 0.4 }),
  heal: [{ hz: 392, toHz: 784, ms: 500 }],
  click: [{ hz: 1800, ms: 25, wave: "square", volume: 0.15 }],
  bell: [110, 164, 277].map((hz) => ({ hz, ms: 2400, volume: 0.5 })),
  heartbeat: [0, 170].map((delayMs) => ({ hz: 70, toHz: 40, ms: 130, delayMs, volume: 1 })),
  eyesOpen: [{ hz: 200, toHz: 1400, ms: 900, wave: "sawtooth", volume: 0.3 }],
} satisfies Record<string, Tone[]>;

const VOICE_MS = 1300;
const HEARTBEAT_MS = 520;
const STRIDE_CM = 110;

/** Beyond the farthest thing that a player is told of, so that all of it is heard. */
const FADE_CM = 1600;
/** Where a sound without a place is played from. */
const AFAR_CM = { loud: 750, faint: 1250 };

export function playAt(tones: Tone[], source: Point, ear: Point): void {
  playFrom({ x: source.x - ear.x, y: source.y - ear.y }, FADE_CM, ...tones);
}

function voiceOf(kind: string): Tone[] {
  return entryOf(VOICES, kind) ?? PLAIN_VOICE;
}

/** The sounds that go on for as long as their cause does. */
export class Ambience {
  readonly #dueMs = new WeakMap<object, number>();
  #footfall: Point = { x: 0, y: 0 };

  update(state: HorrorState, listener: HorrorPlayer, ear: Point, nowMs: number): void {
    if (state.phase === "over") return;
    if (!isWithin(ear, this.#footfall, STRIDE_CM)) {
      this.#footfall = { x: ear.x, y: ear.y };
      play(...SOUNDS.step);
    }
    state.sounds.forEach((sound) => {
      if (!this.#isDue(sound, VOICE_MS, nowMs)) return;
      const [angle, cm] = [facingToRadians(sound.direction), sound.loud ? AFAR_CM.loud : AFAR_CM.faint];
      playFrom({ x: Math.cos(angle) * cm, y: Math.sin(angle) * cm }, FADE_CM, ...voiceOf(sound.kind));
    });
    state.ghosts.forEach((ghost) => {
      const voice = ghost.pose === "stirring" ? SOUNDS.eyesOpen : voiceOf(ghost.kind);
      if (ghost.pose !== "frozen" && this.#isDue(ghost, VOICE_MS, nowMs)) playAt(voice, ghost, ear);
      if (ghost.targetId === listener.id && this.#isDue(listener, HEARTBEAT_MS, nowMs)) play(...SOUNDS.heartbeat);
    });
  }

  #isDue(source: object, everyMs: number, nowMs: number): boolean {
    if (nowMs < (this.#dueMs.get(source) ?? 0)) return false;
    this.#dueMs.set(source, nowMs + everyMs);
    return true;
  }
}
