const LATE_MS = 50;
/** With more late ticks than this share, a second's 99th percentile is late. */
const LATE_SHARE = 0.01;
/** Seconds in a row, either way, so that one hiccup changes nothing. */
const SECONDS_TO_SWITCH = 5;

/** Tells when this process's ticks keep starting late, so that it turns new rooms away instead of slowing its matches. */
export class OverloadGuard {
  isOverloaded = false;
  #ticks = 0;
  #lateTicks = 0;
  #contrarySeconds = 0;

  constructor(private readonly onChange: (isOverloaded: boolean) => void) {}

  noteTick(latenessMs: number): void {
    this.#ticks++;
    if (latenessMs > LATE_MS) this.#lateTicks++;
  }

  /** Call once a second. */
  endSecond(): void {
    const wasLate = this.#lateTicks > this.#ticks * LATE_SHARE;
    this.#ticks = 0;
    this.#lateTicks = 0;
    this.#contrarySeconds = wasLate === this.isOverloaded ? 0 : this.#contrarySeconds + 1;
    if (this.#contrarySeconds < SECONDS_TO_SWITCH) return;
    this.#contrarySeconds = 0;
    this.isOverloaded = wasLate;
    this.onChange(wasLate);
  }
}
