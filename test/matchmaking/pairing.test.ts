import { expect, it } from "vitest";
import { Random } from "../../src/engine/random.ts";
import { type Candidate, pairUp as matchesOf, ratingWindow } from "../../src/matchmaking/pairing.ts";

const waiting = (rating: number, waitedSeconds = 0, isStranded = false) => ({
  size: 1,
  rating,
  waitedSeconds,
  isStranded,
});
const pairUp = <T extends Candidate>(queue: T[]) =>
  Array.from(matchesOf(queue, [1, 1]), (teams) => teams.flat() as [T, T]);
const ratings = (pairs: { rating: number }[][]) => pairs.map((pair) => pair.map(({ rating }) => rating).sort());

it("pairs the closest ratings, and leaves a wide gap until the window has grown", () => {
  expect(ratings(pairUp([waiting(1000, 1), waiting(1500), waiting(1090), waiting(1010)]))).toEqual([[1000, 1010]]);
  expect(pairUp([waiting(1000, 19), waiting(1500)])).toEqual([]);
  expect(ratings(pairUp([waiting(1000, 20), waiting(1500)]))).toEqual([[1000, 1500]]);
});

it("serves a stranded player before anyone who has waited longer", () => {
  expect(ratings(pairUp([waiting(1020, 30), waiting(1021, 2), waiting(1000, 1, true)]))).toEqual([[1000, 1020]]);
});

it("matches each of 1,000 players once, within their window", async ({ annotate }) => {
  const random = new Random(6);
  const bell = () => random.int(200, 500) + random.int(200, 500) + random.int(100, 500);
  const players = Array.from({ length: 1000 }, () => ({ ...waiting(bell()), arrives: random.int(0, 599), matches: 0 }));
  const gaps: number[] = [];
  for (let second = 0; second < 700; second++) {
    const queue = players.filter((player) => player.arrives <= second && player.matches === 0);
    for (const player of queue) player.waitedSeconds = second - player.arrives;
    for (const [a, b] of pairUp(queue)) {
      a.matches++;
      b.matches++;
      gaps.push(Math.abs(a.rating - b.rating));
      expect(gaps.at(-1)).toBeLessThanOrEqual(ratingWindow(Math.max(a.waitedSeconds, b.waitedSeconds)));
    }
  }
  expect(new Set(players.map((player) => player.matches))).toEqual(new Set([1]));

  const spread = (values: number[]) => {
    const sorted = values.toSorted((a, b) => a - b);
    return { median: sorted[sorted.length / 2], p95: sorted[sorted.length * 0.95], max: sorted.at(-1) };
  };
  const report = { ratingGap: spread(gaps), waitSeconds: spread(players.map((player) => player.waitedSeconds)) };
  await annotate(JSON.stringify(report));
  expect(report.ratingGap.median).toBeLessThan(100);
  expect(report.waitSeconds.max).toBeLessThan(60);
});
