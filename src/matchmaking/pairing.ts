export interface Candidate {
  rating: number;
  waitedSeconds: number;
  /** Already sits in a match whose other player never came. */
  isStranded: boolean;
}

const FIRST_WINDOW = 100;
const WIDENING_PER_SECOND = 20;

/** The largest rating gap that someone accepts after waiting this long. */
export function ratingWindow(waitedSeconds: number): number {
  return FIRST_WINDOW + WIDENING_PER_SECOND * waitedSeconds;
}

/** The front of the queue chooses first, and takes the closest rating within its window. */
export function pairUp<T extends Candidate>(candidates: readonly T[]): [T, T][] {
  const queue = candidates.toSorted(
    (a, b) => Number(b.isStranded) - Number(a.isStranded) || b.waitedSeconds - a.waitedSeconds,
  );
  const pairs: [T, T][] = [];
  for (let first = queue.shift(); first; first = queue.shift()) {
    let bestIndex = -1;
    let bestGap = Infinity;
    for (const [index, other] of queue.entries()) {
      const gap = Math.abs(other.rating - first.rating);
      if (gap >= bestGap || gap > ratingWindow(Math.max(first.waitedSeconds, other.waitedSeconds))) continue;
      bestIndex = index;
      bestGap = gap;
    }
    if (bestIndex >= 0) pairs.push([first, queue.splice(bestIndex, 1)[0] as T]);
  }
  return pairs;
}
