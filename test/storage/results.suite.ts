import { expect, it } from "vitest";
import type { Database } from "../../src/storage/database.ts";
import { MatchPlayers, Players, Standings } from "../../src/storage/entities.ts";
import { findMatch } from "../../src/storage/history.ts";
import type { MatchResult } from "../../src/storage/match-records.ts";
import { processesWithRunningMatches, recordResult, recordStart, voidMatchesOf } from "../../src/storage/matches.ts";
import { findOrCreateGuest } from "../../src/storage/players.ts";
import { type FreshStorage, open, ratedDuel, ratingOf, twoPlayers } from "./records.ts";

const start = (database: Database, match: MatchResult) =>
  database.transaction((manager) => recordStart(manager, match));
const finish = (database: Database, match: MatchResult) =>
  database.transaction((manager) => recordResult(manager, match));
const resultsOf = async (database: Database, { id }: MatchResult) =>
  (await findMatch(database, id))?.players.map(({ result }) => result);

export function resultTests(fresh: FreshStorage): void {
  it("counts a result once, however many processes report it at once", async () => {
    const settings = await fresh();
    const [first, second] = [await open(settings), await open(settings)];
    const [ann, bob] = await twoPlayers(first);
    const match = ratedDuel(ann, bob);
    await Promise.all([first, second, first, second].map((database) => finish(database, match)));
    await finish(first, ratedDuel(bob, ann, { id: match.id }));

    const stored = (await findMatch(second, match.id))!;
    const [gain, loss] = stored.players.map((player) => player.ratingChange!);
    expect(stored.players.map(({ id, result, score }) => [id, result, score])).toEqual([
      [ann, "win", 9],
      [bob, "loss", 4],
    ]);
    expect(gain).toBeGreaterThan(0);
    expect([await ratingOf(first, ann), await ratingOf(first, bob)]).toEqual([1000 + gain!, 1000 + loss!]);
  });

  it("loses nothing when results, sign-ins and failing transactions overlap", async () => {
    const settings = await fresh();
    const databases = [await open(settings), await open(settings)];
    const database = databases[0]!;
    const [ann, bob] = await twoPlayers(database);
    const doomed = async (manager: any) => {
      await recordResult(manager, ratedDuel(ann, bob));
      throw new Error("doomed");
    };
    await Promise.all(
      Array.from({ length: 8 }, (_, index) => [
        finish(databases[index % 2]!, index % 3 ? ratedDuel(ann, bob) : ratedDuel(bob, ann)),
        findOrCreateGuest(database, "Guest"),
        expect(database.transaction(doomed)).rejects.toThrow("doomed"),
      ]).flat(),
    );

    const seats = await database.run((manager) => manager.findBy(MatchPlayers, { playerId: ann }));
    expect(seats).toHaveLength(8);
    expect(await ratingOf(database, ann)).toBe(seats.reduce((sum, seat) => sum + seat.ratingChange!, 1000));
    expect(await database.run((manager) => manager.count(Players))).toBe(10);
  });

  it("adds a score to a total once", async () => {
    const database = await open(await fresh());
    const [ann, bob] = await twoPlayers(database);
    const [first, second] = [1, 2].map(() => ratedDuel(ann, bob, { rated: false, leaderboard: "total" }));
    await Promise.all([first, second, first, second].map((match) => finish(database, match!)));
    expect(await database.run((manager) => manager.findOneBy(Standings, { playerId: ann }))).toMatchObject({
      value: 18,
    });
  });

  it("voids only a lost process's matches, and lets a real outcome replace that once", async () => {
    const database = await open(await fresh());
    const [ann, bob] = await twoPlayers(database);
    const [lost, elsewhere] = [ratedDuel(ann, bob), ratedDuel(ann, bob, { processId: "second" })];
    await Promise.all([start(database, lost), start(database, elsewhere)]);

    expect(await voidMatchesOf(database, "first")).toBe(1);
    expect(await processesWithRunningMatches(database)).toEqual(["second"]);
    expect(await resultsOf(database, lost)).toEqual(["void", "void"]);
    expect(await resultsOf(database, elsewhere)).toBeUndefined();
    expect(await ratingOf(database, ann)).toBe(1000);

    await finish(database, lost);
    const rating = await ratingOf(database, ann);
    await finish(database, lost);
    expect(await voidMatchesOf(database, "first")).toBe(0);
    expect(await resultsOf(database, lost)).toEqual(["win", "loss"]);
    expect(rating).toBeGreaterThan(1000);
    expect(await ratingOf(database, ann)).toBe(rating);
  });

  it("keeps a result when its start arrives late", async () => {
    const database = await open(await fresh());
    const match = ratedDuel(...(await twoPlayers(database)));
    await finish(database, match);
    await start(database, match);
    expect(await processesWithRunningMatches(database)).toEqual([]);
    expect(await resultsOf(database, match)).toEqual(["win", "loss"]);
  });
}
