import { distanceSquared, type Point } from "./geometry.ts";

/** The closest candidate in range that passes the test. The test runs last, as it may be a sight check. */
export function nearest<T extends Point>(
  from: Point,
  candidates: Iterable<T>,
  rangeCm: number,
  accepts: (candidate: T) => boolean = () => true,
): T | undefined {
  let best: T | undefined;
  let bestSquared = rangeCm * rangeCm;
  for (const candidate of candidates) {
    const squared = distanceSquared(from, candidate);
    if (squared > bestSquared || (best && squared === bestSquared) || !accepts(candidate)) continue;
    best = candidate;
    bestSquared = squared;
  }
  return best;
}
