import { TICK_MS, TICKS_PER_SECOND } from "../../engine/time.ts";
import type { TowerDefenseState } from "../../games/tower-defense/state.ts";
import type { Source } from "../kit/source.ts";

/** Without news for this long the picture stands still, instead of showing a fight that may not be happening. */
const MAX_GUESS_TICKS = 2 * TICKS_PER_SECOND;
/** A late reading may be the network's fault, so it moves the clock only a part of the way. */
const LATE_WEIGHT = 0.3;

/** The server's tick with its fraction, from the `clockTick` that the state gives once a second. */
export class MatchClock {
  #heardTick: number;
  /** When tick 0 was, by this page's time. */
  #startMs: number;
  /** Where it stands while the match is paused or over. */
  #lastTick: number | undefined;

  constructor(
    private readonly state: Pick<TowerDefenseState, "clockTick" | "phase" | "paused">,
    private readonly nowMs: () => number = () => performance.now(),
  ) {
    this.#heardTick = state.clockTick;
    this.#startMs = nowMs() - state.clockTick * TICK_MS;
    if (state.paused) this.#lastTick = state.clockTick;
  }

  get tick(): number {
    return this.#lastTick ?? Math.min((this.nowMs() - this.#startMs) / TICK_MS, this.#heardTick + MAX_GUESS_TICKS);
  }

  get isRunning(): boolean {
    return this.state.phase === "playing" && !this.state.paused && this.tick < this.#heardTick + MAX_GUESS_TICKS;
  }

  /** Call on every change of the state. */
  listen(): void {
    const { clockTick, phase, paused } = this.state;
    if (phase === "over" || paused) this.#lastTick = this.tick;
    else if (this.#lastTick !== undefined) {
      this.#startMs = this.nowMs() - this.#lastTick * TICK_MS;
      this.#lastTick = undefined;
    }
    if (clockTick === this.#heardTick) return;
    this.#heardTick = clockTick;
    const lateMs = this.nowMs() - clockTick * TICK_MS - this.#startMs;
    this.#startMs += lateMs < 0 ? lateMs : lateMs * LATE_WEIGHT;
  }
}

export type Clock = Pick<MatchClock, "tick" | "isRunning" | "listen">;

/** A recording's time is the match's own, so there is nothing to guess. */
export function clockOf({ state, watching, nowMs }: Source<TowerDefenseState>): Clock {
  if (!watching) return new MatchClock(state, nowMs);
  return {
    get tick() {
      return nowMs() / TICK_MS;
    },
    isRunning: true,
    listen() {},
  };
}
