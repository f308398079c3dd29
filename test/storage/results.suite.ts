import { expect, it } from "vitest";
import type { Database } from "../../src/storage/database.ts";
import { Matches, MatchPlayers, Players, SignOuts, Standings } from "../../src/storage/entities.ts";
import { findOrCreateGuest, findPlayer } from "../../src/storage/players.ts";
import { findMatch } from "../../src/storage/records/history.ts";
import { leaderboard } from "../../src/storage/records/leaderboards.ts";
import type { MatchResult } from "../../src/storage/records/match-records.ts";
import {
  processesWithUnloggedMatches,
  recordResult,
  recordStart,
  voidMatchesOf,
} from "../../src/storage/records/matches.ts";
import { findSignedIn, MAX_SIGN_OUTS_PER_PLAYER, signOut } from "../../src/storage/sign-ins.ts";
import { type FreshStorage, finish, open, ratedDuel, ratingOf, twoPlayers } from "./records.ts";

const start = (database: Database, match: MatchResult) =>
  database.transaction((manager) => recordStart(manager, match));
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
    // On a slow disk one connection can keep SQLite for longer than the other waits, and here no spool steps in.
    for (const database of databases) if (database.isSqlite) await database.source.query("PRAGMA busy_timeout = 30000");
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
    expect(await processesWithUnloggedMatches(database)).toEqual(["second"]);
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

  it.each([
    [12.5, 12],
    [Number.NaN, 0],
    [null, 0],
    [1e300, 2 ** 31 - 1],
    [-Infinity, -(2 ** 31)],
  ])("stores a score of %s as %i", async (score, stored) => {
    const database = await open(await fresh());
    const match = ratedDuel(...(await twoPlayers(database)), { leaderboard: "best" });
    match.players[0]!.score = score as number;
    await finish(database, match);
    expect((await findMatch(database, match.id))!.players[0]).toMatchObject({ result: "win", score: stored });
  });

  it("stops a total at the largest score", async () => {
    const database = await open(await fresh());
    const [ann, bob] = await twoPlayers(database);
    for (const match of [1, 2].map(() => ratedDuel(ann, bob, { leaderboard: "total" }))) {
      match.players[0]!.score = 2e9;
      await finish(database, match);
    }
    expect((await leaderboard(database, "duel", { limit: 5 })).items.map(({ value }) => value)).toEqual([
      2 ** 31 - 1,
      8,
    ]);
  });

  it("stores any text and any layout", async () => {
    const database = await open(await fresh());
    const ring: any = {};
    ring.next = ring;
    const layout = { mapId: "a\0\ud800", big: 2n ** 70n, ring };
    const match = ratedDuel(...(await twoPlayers(database)), { reason: "a\0b\ud800😀", layout });
    match.players[0]!.name = "\udc00\0";
    await finish(database, match);
    expect(await findMatch(database, match.id)).toMatchObject({
      reason: "a\ufffdb\ufffd😀",
      players: [{ name: "\ufffd\ufffd", result: "win" }, { result: "loss" }],
    });
    const row = await database.run((manager) => manager.findOneByOrFail(Matches, { id: match.id }));
    expect(JSON.parse(row.layout)).toEqual({ mapId: layout.mapId, big: "1180591620717411303424", ring: null });
  });

  it("keeps a rating for each game", async () => {
    const database = await open(await fresh());
    const [ann, bob] = await twoPlayers(database);
    await finish(database, ratedDuel(ann, bob));
    expect(await ratingOf(database, ann, "arena")).toBe(1000);
    await finish(database, ratedDuel(bob, ann, { game: "arena" }));
    expect([await ratingOf(database, ann), await ratingOf(database, ann, "arena")]).toEqual([1105, 895]);
    expect((await findPlayer(database, ann))!.rating).toBe(1105);
    expect((await leaderboard(database, "arena", { limit: 1 })).items).toMatchObject([{ id: bob, value: 1105 }]);
  });

  it("gives at most 50 points, to the mean too, for 20 wins over guests who leave", async () => {
    const database = await open(await fresh());
    const [farmer] = await twoPlayers(database);
    for (let win = 0; win < 20; win++) {
      const guest = await findOrCreateGuest(database, "Guest");
      const match = ratedDuel(farmer, guest.id, { ticks: 0, reason: "left" });
      Object.assign(match.players[1]!, { hasLeft: true, actions: 0 });
      await finish(database, match);
      expect(await ratingOf(database, guest.id)).toBeLessThanOrEqual(900);
    }
    expect(await findPlayer(database, farmer)).toMatchObject({ rating: 1040, mu: expect.closeTo(26) });
  });

  it("counts the same opponents for less within a day, but not former teammates", async () => {
    const database = await open(await fresh());
    const [ann, bob, cat, dan] = [...(await twoPlayers(database)), ...(await twoPlayers(database))];
    const gainOf = async (match: MatchResult) => {
      await database.run((manager) =>
        manager.update(Players, { tokenVersion: 0 }, { mu: 25, sigma: 25 / 3, rating: 1000 }),
      );
      await finish(database, match);
      return (await findMatch(database, match.id))!.players[0]!.ratingChange;
    };
    const teams = ratedDuel(ann, bob);
    teams.players = [ann, bob, cat, dan].map((id, seat) => ({ ...teams.players[seat >> 1]!, id, team: seat >> 1 }));
    await finish(database, teams);
    expect((await findMatch(database, teams.id))!.players.map(({ team }) => team)).toEqual([0, 0, 1, 1]);

    const nextDay = { endedAt: teams.endedAt + 86_400_001 };
    const gains = [];
    for (const changes of [{}, {}, {}, nextDay]) gains.push(await gainOf(ratedDuel(ann, bob, changes)));
    expect(gains).toEqual([105, 53, 26, 105]);
  });

  it("ends a sign-in for every process, and keeps a bounded number for a bounded time", async () => {
    const settings = await fresh();
    const [first, second] = [await open(settings), await open(settings)];
    const [playerId, bob] = await twoPlayers(first);
    const signIn = (signInId: string) => ({ playerId, signInId, tokenVersion: 0 });
    const count = () => first.run((manager) => manager.count(SignOuts));
    const expiresAt = Date.now() + 86_400_000;
    await signOut(first, { ...signIn("old"), playerId: bob }, Date.now() - 1);
    await Promise.all([first, second].map((database) => signOut(database, signIn("phone"), expiresAt)));
    expect(await findSignedIn(second, signIn("phone"))).toBeNull();
    expect(await findSignedIn(second, signIn("desk"))).toMatchObject({ id: playerId });
    expect(await count()).toBe(1);

    const rows = Array.from({ length: MAX_SIGN_OUTS_PER_PLAYER - 1 }, (_, n) => ({
      playerId,
      signInId: `${n}`,
      expiresAt,
    }));
    await first.run((manager) => manager.insert(SignOuts, rows));
    await signOut(first, signIn("tablet"), expiresAt);
    expect(await count()).toBe(0);
    for (const id of ["phone", "tablet"]) expect(await findSignedIn(second, signIn(id))).toBeNull();
  });

  it("keeps a result when its start arrives late", async () => {
    const database = await open(await fresh());
    const match = ratedDuel(...(await twoPlayers(database)));
    await finish(database, match);
    await start(database, match);
    expect(await processesWithUnloggedMatches(database)).toEqual([]);
    expect(await resultsOf(database, match)).toEqual(["win", "loss"]);
  });
}
