/** Shares one answer among all who ask the same soon after, so that a crowd costs the database as much as one. */
export class Answers<T> {
  readonly #answers = new Map<string, { answer: Promise<T>; untilMs: number }>();

  constructor(
    private readonly maxAgeMs: number,
    private readonly maxCount: number,
  ) {}

  get(key: string, find: () => Promise<T>): Promise<T> {
    const nowMs = performance.now();
    for (const [oldKey, { untilMs }] of this.#answers) {
      if (untilMs > nowMs && this.#answers.size <= this.maxCount) break;
      this.#answers.delete(oldKey);
    }
    const known = this.#answers.get(key);
    if (known) return known.answer;
    const answer = find();
    this.#answers.set(key, { answer, untilMs: nowMs + this.maxAgeMs });
    answer.catch(() => this.#answers.delete(key));
    return answer;
  }
}
