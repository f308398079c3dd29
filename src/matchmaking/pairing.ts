/** Players who wait together, and go on one team. */
export interface Candidate {
  size: number;
  rating: number;
  waitedSeconds: number;
  /** Already sits in a match to which someone else never came. */
  isStranded: boolean;
}

const FIRST_WINDOW = 100;
const WIDENING_PER_SECOND = 20;
/** Large teams have too many line-ups to try. The first ones are dealt out in turn, so they are close already. */
const MAX_LINE_UPS = 200;

/** The largest rating gap that someone accepts after waiting this long. */
export function ratingWindow(waitedSeconds: number): number {
  return FIRST_WINDOW + WIDENING_PER_SECOND * waitedSeconds;
}

/**
 * Yields matches, each as its teams. The front of the queue chooses first, and takes the closest ratings within its
 * window that fill the teams. A match is worked out only when it is asked for.
 */
export function* pairUp<T extends Candidate>(candidates: readonly T[], teamSizes: readonly number[]): Generator<T[][]> {
  const queue = candidates.toSorted(
    (a, b) => Number(b.isStranded) - Number(a.isStranded) || b.waitedSeconds - a.waitedSeconds,
  );
  const bySize = new Map<number, T[]>();
  for (const candidate of queue.toSorted((a, b) => a.rating - b.rating)) {
    if (!bySize.get(candidate.size)?.push(candidate)) bySize.set(candidate.size, [candidate]);
  }
  const seats = sum(teamSizes);
  const taken = new Set<T>();
  for (const first of queue) {
    if (taken.has(first)) continue;
    const near = [...bySize].flatMap(([size, sorted]) =>
      nearest(sorted, first, Math.floor((seats - first.size) / size)),
    );
    const teams = fill(
      [first],
      near.sort((a, b) => gap(a, first) - gap(b, first)),
      teamSizes,
    );
    if (!teams) continue;
    for (const group of teams.flat()) {
      taken.add(group);
      const sorted = bySize.get(group.size) ?? [];
      sorted.splice(sorted.indexOf(group), 1);
    }
    yield teams;
  }
}

/** Up to `count` others, from a list in the order of rating, that are closest to `first` and within its window. */
function nearest<T extends Candidate>(sorted: T[], first: T, count: number): T[] {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as T).rating < first.rating) low = middle + 1;
    else high = middle;
  }
  return sorted
    .slice(Math.max(0, low - count), low + count + 1)
    .filter(
      (other) =>
        other !== first && gap(other, first) <= ratingWindow(Math.max(first.waitedSeconds, other.waitedSeconds)),
    )
    .sort((a, b) => gap(a, first) - gap(b, first))
    .slice(0, count);
}

/** Adds the earliest of `others` that fill the teams exactly. */
function fill<T extends Candidate>(chosen: T[], others: T[], teamSizes: readonly number[]): T[][] | undefined {
  const free = sum(teamSizes) - sum(chosen.map(({ size }) => size));
  if (free === 0) return fairestLineUp(chosen, teamSizes);
  const [next, ...rest] = others;
  if (!next || sum(others.map(({ size }) => size)) < free) return undefined;
  const withNext = next.size <= free ? fill([...chosen, next], rest, teamSizes) : undefined;
  // If it does not work with the closest group of a size, it does not with a farther one.
  return (
    withNext ??
    fill(
      chosen,
      rest.filter(({ size }) => size !== next.size),
      teamSizes,
    )
  );
}

function fairestLineUp<T extends Candidate>(groups: T[], teamSizes: readonly number[]): T[][] | undefined {
  const ordered = groups.toSorted((a, b) => b.size - a.size || b.rating - a.rating);
  let best: T[][] | undefined;
  let tried = 0;
  for (const teams of lineUps(
    ordered,
    teamSizes,
    teamSizes.map(() => []),
  )) {
    if (!best || teamGap(teams) < teamGap(best)) best = teams;
    if (++tried === MAX_LINE_UPS) break;
  }
  return best;
}

function* lineUps<T extends Candidate>([next, ...rest]: T[], free: readonly number[], teams: T[][]): Generator<T[][]> {
  if (!next) return yield teams;
  const weakestFirst = [...teams.keys()].sort((a, b) => strength(teams[a]) - strength(teams[b]));
  const triedEmpty = new Set<number>();
  for (const index of weakestFirst) {
    const [room = 0, team = []] = [free[index], teams[index]];
    // Empty teams of one size are alike.
    if (room < next.size || (team.length === 0 && triedEmpty.has(room))) continue;
    if (team.length === 0) triedEmpty.add(room);
    yield* lineUps(rest, free.with(index, room - next.size), teams.with(index, [...team, next]));
  }
}

/** Between the mean ratings of the strongest team and the weakest. */
export function teamGap(teams: Candidate[][]): number {
  const means = teams.map((team) => strength(team) / sum(team.map(({ size }) => size)));
  return Math.max(...means) - Math.min(...means);
}

function strength(team: Candidate[] = []): number {
  return sum(team.map(({ rating, size }) => rating * size));
}

function gap(a: Candidate, b: Candidate): number {
  return Math.abs(a.rating - b.rating);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
