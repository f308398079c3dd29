/** A token bucket. It answers at once, so a command is judged in the order that it arrived. */
export class Budget {
  #tokens: number;
  #refilledAtMs = performance.now();

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {
    this.#tokens = burst;
  }

  spend(): boolean {
    const now = performance.now();
    this.#tokens = Math.min(this.burst, this.#tokens + ((now - this.#refilledAtMs) / 1000) * this.perSecond);
    this.#refilledAtMs = now;
    if (this.#tokens < 1) return false;
    this.#tokens--;
    return true;
  }
}
