import { expect, it } from "vitest";
import { Random } from "../../src/engine/random.ts";
import { type Candidate, pairUp as matchesOf, ratingWindow, teamGap } from "../../src/matchmaking/pairing.ts";

const waiting = (rating: number, waitedSeconds = 0, isStranded = false) => ({
  size: 1,
  rating,
  waitedSeconds,
  isStranded,
});
const pairUp = <T extends Candidate>(queue: T[]) =>
  Array.from(matchesOf(queue, [1, 1]), (teams) => teams.flat() as [T, T]);
const ratings = (pairs: { rating: number }[][]) => pairs.map((pair) => pair.map(({ rating }) => rating).sort());
const spread = (values: number[]) => {
  const sorted = values.toSorted((a, b) => a - b).map(Math.round);
  return { median: sorted[sorted.length >> 1], p95: sorted[Math.floor(sorted.length * 0.95)], max: sorted.at(-1) };
};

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

  const report = { ratingGap: spread(gaps), waitSeconds: spread(players.map((player) => player.waitedSeconds)) };
  await annotate(JSON.stringify(report));
  expect(report.ratingGap.median).toBeLessThan(100);
  expect(report.waitSeconds.max).toBeLessThan(60);
});

const group = (size: number, rating: number, waitedSeconds = 30) => ({ ...waiting(rating, waitedSeconds), size });
const lineUp = (queue: Candidate[], teams: number[]) =>
  [...matchesOf(queue, teams)].map((match) => ratings(match).map(String).sort());

it("deals teams so that their means are closest, and keeps a party whole", () => {
  expect(
    lineUp(
      [900, 1000, 1100, 1200].map((rating) => group(1, rating)),
      [2, 2],
    ),
  ).toEqual([["1000,1100", "1200,900"]]);
  expect(lineUp([group(2, 1200), group(1, 900), group(1, 1000)], [2, 2])).toEqual([["1000,900", "1200"]]);
  expect(lineUp([group(2, 1000), group(2, 1001), group(1, 1002)], [3, 2])).toEqual([["1000,1002", "1001"]]);
});

it("passes over closer players who would leave a seat that nobody fits", () => {
  const queue = [group(2, 1000, 31), group(1, 1001), group(1, 1002), group(1, 1003), group(2, 1300)];
  expect(lineUp(queue, [3, 3])).toEqual([["1000,1002", "1001,1300"]]);
  expect(lineUp([group(2, 1000), group(2, 1000), group(2, 1000)], [3, 3])).toEqual([]);
});

it("seats 2,000 players in parties of one and two in even teams, and starves nobody", async ({ annotate }) => {
  const random = new Random(7);
  const bell = () => random.int(200, 500) + random.int(200, 500) + random.int(100, 500);
  const parties: (Candidate & { arrives: number; matches: number })[] = [];
  for (let players = 0; players < 2000; players += parties.at(-1)!.size) {
    const size = players < 1999 && random.chance(0.3) ? 2 : 1;
    parties.push({
      ...group(size, size === 1 ? bell() : (bell() + bell()) / 2, 0),
      arrives: random.int(0, 599),
      matches: 0,
    });
  }
  const gaps: number[] = [];
  for (let second = 0; second < 700; second++) {
    const queue = parties.filter((party) => party.arrives <= second && party.matches === 0);
    for (const party of queue) party.waitedSeconds = second - party.arrives;
    for (const teams of matchesOf(queue, [2, 2])) {
      expect(teams.map((team) => team.reduce((sum, { size }) => sum + size, 0))).toEqual([2, 2]);
      for (const party of teams.flat()) party.matches++;
      gaps.push(teamGap(teams));
    }
  }
  expect(new Set(parties.map((party) => party.matches))).toEqual(new Set([1]));
  const waits = (size: number) =>
    spread(parties.filter((party) => party.size === size).map((party) => party.waitedSeconds));
  const report = { teamGap: spread(gaps), aloneSeconds: waits(1), pairSeconds: waits(2) };
  await annotate(JSON.stringify(report));
  expect(report.teamGap.median).toBeLessThan(50);
  expect(Math.max(report.aloneSeconds.max!, report.pairSeconds.max!)).toBeLessThan(60);
});
