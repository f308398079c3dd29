import { pino } from "pino";
import { expect, it, vi } from "vitest";
import { Board } from "../../src/moderation/board.ts";
import { register } from "../../src/storage/accounts.ts";
import { createDataSource } from "../../src/storage/data-source.ts";
import type { Database } from "../../src/storage/database.ts";
import { storeGift } from "../../src/storage/deliveries/gifts.ts";
import { Players } from "../../src/storage/entities.ts";
import { annulMatch, ratedMatchIdsOf } from "../../src/storage/moderation/annul.ts";
import { audit } from "../../src/storage/moderation/audit.ts";
import { block } from "../../src/storage/moderation/blocks.ts";
import { lastHourOfSamples, matchesADay, storeSample } from "../../src/storage/moderation/figures.ts";
import { issueOrder, liftOrder } from "../../src/storage/moderation/orders.ts";
import {
  fileReport,
  MAX_REPORTS_AN_HOUR,
  reportedPlayers,
  resolveReports,
} from "../../src/storage/moderation/reports.ts";
import { searchPlayers } from "../../src/storage/moderation/search.ts";
import { deletePlayer, exportPlayer } from "../../src/storage/player-data.ts";
import { findOrCreateGuest, renamePlayer } from "../../src/storage/players.ts";
import { findMatch, latestMatches } from "../../src/storage/records/history.ts";
import { leaderboard, standingsOf } from "../../src/storage/records/leaderboards.ts";
import { type FreshStorage, finish, open, ratedDuel, ratingOf, sql, twoPlayers } from "./records.ts";

const log = pino({ level: "silent" });
const GAMES = new Map<string, any>(["best", "total"].map((kind) => [kind, { leaderboard: kind }]));
const annul = (database: Database, id: string) => database.transaction((manager) => annulMatch(manager, id, GAMES));
const ban = (database: Database, playerId: string, until: number | null = null) =>
  database.transaction((manager) => issueOrder(manager, { kind: "ban", playerId, text: "Cheating", until }));
const namesFound = async (database: Database, text: string) =>
  (await searchPlayers(database, text, { limit: 20 })).players.map(({ name }) => name);
const report = (database: Database, playerId: string, reporterId: string, matchId: string, chat: any[] = []) =>
  database.transaction((manager) =>
    fileReport(manager, { playerId, reporterId, matchId, reason: "Rude", game: "duel", seconds: 1.5 }, chat),
  );

export function moderationTests(fresh: FreshStorage): void {
  it("brings every order to another process, and holds them while the database is away", async () => {
    const settings = await fresh();
    const [here, there] = [await open(settings), await open(settings)];
    await ban(here, "early");
    const board = await Board.open(there, log);
    const ids = Array.from({ length: 8 }, (_, index) => `p${index}`);
    await Promise.all(ids.map((id) => ban(here, id).then(() => board.look())));
    await ban(here, "p0", Date.now() - 1);
    await here.transaction((manager) => liftOrder(manager, { kind: "ban", playerId: "p1" }));
    await board.look();
    vi.spyOn(there, "run").mockRejectedValueOnce(new Error("away"));
    await board.look();
    expect(["early", ...ids].filter((id) => board.inForce("ban", id))).toEqual(["early", ...ids.slice(2)]);
  });

  it("keeps a player off the leaderboards for as long as their ban lasts", async () => {
    const database = await open(await fresh());
    const [ann, bob] = await twoPlayers(database);
    await finish(database, ratedDuel(ann, bob));
    const listed = async () => (await leaderboard(database, "duel", { limit: 5 })).items.map(({ id }) => id);
    await ban(database, ann, Date.now() + 60_000);
    expect(await listed()).toEqual([bob]);
    await ban(database, ann, Date.now() - 1);
    expect(await listed()).toEqual([ann, bob]);
  });

  it("gives back a match's rating changes once, and leaves later ones", async () => {
    const database = await open(await fresh());
    const [ann, bob] = await twoPlayers(database);
    const skills = () => database.run((manager) => manager.find(Players, { order: { id: "ASC" } }));
    const before = await skills();
    const [rigged, fair] = [ratedDuel(ann, bob), ratedDuel(bob, ann, { endedAt: 1_900_000_000_000 })];
    await finish(database, rigged);
    await finish(database, fair);
    const answers = await Promise.all([annul(database, rigged.id), annul(database, rigged.id)]);
    expect(answers.filter((answer) => answer === "already-annulled")).toHaveLength(1);
    await finish(database, rigged);
    const rating = 1000 + (await findMatch(database, fair.id))!.players[0]!.ratingChange!;
    expect([await ratingOf(database, bob), await standingsOf(database, bob)]).toEqual([rating, { duel: rating }]);
    expect(await database.run((manager) => ratedMatchIdsOf(manager, ann))).toEqual([fair.id]);
    expect((await latestMatches(database, { limit: 5 })).items.map(({ annulled }) => annulled)).toEqual([
      undefined,
      true,
    ]);

    await annul(database, fair.id);
    const close = before.map((row) => ({ ...row, mu: expect.closeTo(row.mu, 9), sigma: expect.closeTo(row.sigma, 9) }));
    expect([await skills(), await standingsOf(database, ann)]).toEqual([close, {}]);
  });

  it.each([
    ["best", 7],
    ["total", 12],
  ] as const)("takes an annulled score off a %s leaderboard", async (kind, left) => {
    const database = await open(await fresh());
    const [id] = await twoPlayers(database);
    const seat = { id, name: "Ann", bot: false, result: "win" };
    const played = (...players: any[]) => ratedDuel("", "", { game: kind, leaderboard: kind, rated: false, players });
    const matches = [900, 5, 7].map((score) => played({ ...seat, score }));
    const withBot = played({ ...seat, score: 50 }, { ...seat, id: "bot", bot: true, score: 1 });
    for (const match of [...matches, withBot]) await finish(database, match);
    await annul(database, matches[0]!.id);
    expect(await standingsOf(database, id)).toEqual({ [kind]: left });
  });

  it("finds players by name, tag, id and email, those of the last release too", async () => {
    const settings = await fresh();
    const release = await createDataSource(settings, "migrating").initialize();
    release.migrations.splice(1);
    await release.runMigrations();
    for (const values of ["'old1', 'ANNA'", "'old2', 'Иван'", "'old3', 'Admin'"])
      await release.query(`INSERT INTO players VALUES (${values}, NULL, NULL, NULL, 0, 25, 8, 1000, 0)`);
    await release.destroy();
    const database = await open(settings);
    const [ann, bob] = await twoPlayers(database);
    await renamePlayer(database, bob, "100% Bob");
    await register(database, { email: "zed@example.com", passwordHash: "x" }, "Annie", null);

    expect(await namesFound(database, "aNN")).toEqual(["Ann", "ANNA", "Annie"]);
    const wanted = {
      ив: "Иван",
      adm: "Admin",
      "100%": "100% Bob",
      [ann]: "Ann",
      "ZED@ex": "Annie",
      "anna#old1": "ANNA",
    };
    for (const [text, name] of Object.entries(wanted)) expect(await namesFound(database, text)).toEqual([name]);
    for (const text of ["%", "_", "Bob", "ann#old2"]) expect(await namesFound(database, text)).toEqual([]);
    const { next } = await searchPlayers(database, "ann", { limit: 2 });
    const rest = await searchPlayers(database, "ann", { limit: 2, after: next!.split(".") as any });
    expect(rest).toMatchObject({ players: [{ name: "Annie" }], next: null });
  });

  it("limits reports that come at once, and groups them by player", async () => {
    const database = await open(await fresh());
    const [ann, bob] = await twoPlayers(database);
    const answers = await Promise.all(Array.from({ length: 8 }, (_, match) => report(database, bob, ann, `m${match}`)));
    expect(answers.filter((answer) => answer === undefined)).toHaveLength(MAX_REPORTS_AN_HOUR);
    expect(await database.run(reportedPlayers)).toMatchObject([{ name: "Bob", reports: 5, reporters: 1 }]);
  });

  it("keeps a match's replay for as long as it has an open report", async () => {
    const database = await open(await fresh());
    const [ann, bob] = await twoPlayers(database);
    const kept = () => sql(database, "SELECT * FROM duskhold_kept_replays");
    await Promise.all([report(database, bob, ann, "m"), report(database, ann, bob, "m")]);
    await database.transaction((manager) => resolveReports(manager, { playerId: bob }, "Warned"));
    expect(await kept()).toEqual([{ matchId: "m" }]);
    await database.transaction((manager) => deletePlayer(manager, ann));
    expect(await kept()).toEqual([]);
  });

  it("exports all that is stored about a player, and deletes it", async () => {
    const database = await open(await fresh());
    const [ann, bob] = await twoPlayers(database);
    const { id } = (await register(database, { email: "c@example.com", passwordHash: "secret" }, "Cy", null))!;
    await finish(database, ratedDuel(id, bob));
    await ban(database, id);
    const line = { playerId: id, name: "Cy", text: "my words", channel: null, saidAt: 1 };
    await report(database, id, ann, "m", [line, { ...line, playerId: bob }]);
    await report(database, bob, ann, "m", [line]);
    await report(database, ann, id, "m");
    await database.transaction(async (manager) => {
      await storeGift(manager, id, "game", "cap");
      await block(manager, id, ann);
      await block(manager, ann, id);
      await audit(manager, { action: "rename", playerId: id, details: { from: "my words" } }, "10.0.0.9");
    });

    const exported = await database.run((manager) => exportPlayer(manager, id));
    const counts = Object.fromEntries(Object.entries(exported).map(([table, rows]) => [table, rows.length]));
    expect(counts).toMatchObject({ players: 1, match_players: 1, ratings: 1, standings: 1, duskhold_gifts: 1 });
    expect(counts).toMatchObject({ duskhold_blocks: 1, duskhold_reports: 2, duskhold_report_lines: 2 });
    expect(JSON.stringify(exported)).not.toMatch(/secret|10\.0\.0\.9/);
    expect(exported.duskhold_reports![0]).not.toHaveProperty("reporterId");

    await database.transaction((manager) => deletePlayer(manager, id));
    const left = [];
    for (const { tableName } of database.source.entityMetadatas) {
      const rows = JSON.stringify(await sql(database, `SELECT * FROM ${tableName}`));
      expect(rows).not.toMatch(/my words|Cy"|Winner/);
      if (rows.includes(id)) left.push(tableName);
    }
    expect(left).toEqual(["match_players", "duskhold_audit"]);
  });

  it("counts matches by day, game and ending, and keeps an hour of samples", async () => {
    const database = await open(await fresh());
    const [{ id }, now] = [await findOrCreateGuest(database, "Ann"), Date.now()];
    for (const [endedAt, reason] of [
      [now, "won"],
      [now, "won"],
      [now, "left"],
      [1, "won"],
    ] as const)
      await finish(database, ratedDuel(id, "other", { endedAt, reason }));
    const day = new Date(now).toISOString().slice(0, 10);
    expect(await database.run((manager) => matchesADay(manager, 2))).toEqual([
      { day, game: "duel", reason: "left", count: 1 },
      { day, game: "duel", reason: "won", count: 2 },
    ]);
    const sample = {
      processId: "a",
      at: now,
      players: 1,
      rooms: 1,
      queueWaitSeconds: 0.5,
      latenessMs: 2,
      pendingWrites: 0,
    };
    for (const at of [now - 4_000_000, now]) await database.run((manager) => storeSample(manager, { ...sample, at }));
    expect(await sql(database, "SELECT * FROM duskhold_samples")).toHaveLength(1);
    expect(await database.run(lastHourOfSamples)).toEqual([sample]);
  });
}
