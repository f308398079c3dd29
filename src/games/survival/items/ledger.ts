/** How many of each item should exist. Only making and using up are entered, so a faulty move shows as a gap. */
export class Ledger {
  readonly counts = new Map<string, number>();

  add(kind: string, count: number): void {
    this.counts.set(kind, (this.counts.get(kind) ?? 0) + count);
  }

  remove(kind: string, count: number): void {
    this.add(kind, -count);
  }
}
