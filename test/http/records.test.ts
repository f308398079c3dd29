import { expect, it } from "vitest";
import { Standings } from "../../src/storage/entities.ts";
import type { MatchResult } from "../../src/storage/records/match-records.ts";
import { duel, field, stroll } from "../support/games.ts";
import type { Guest } from "../support/players.ts";
import { useServer } from "../support/server.ts";

const harness = useServer({
  games: [duel, stroll, { ...stroll, name: "odd" }, { ...stroll, name: "gather", leaderboard: "total" }],
  maps: [field],
});
let matches = 0;

async function record(game: string, { id, name }: Guest, score: number, more: Partial<MatchResult> = {}) {
  const match: MatchResult = {
    id: `match-${String(++matches).padStart(3, "0")}`,
    game,
    processId: "test",
    seed: 1,
    layout: {},
    rated: false,
    startedAt: 0,
    // Three matches share each end time, so that pages break inside a tie.
    endedAt: 1_800_000_000_000 + Math.floor(matches / 3),
    reason: "done",
    leaderboard: game === "gather" ? "total" : "best",
    players: [{ id, name, bot: false, result: "win", score }],
    ...more,
  };
  await harness.server.services.journal.write({ kind: "result", match });
  return match.id;
}

async function allPages(path: string, key: string, limit = 4) {
  const pages: any[][] = [];
  for (let cursor = ""; cursor !== null; ) {
    const { body } = await harness.call(`${path}?limit=${limit}&cursor=${cursor}`);
    pages.push(body[key]);
    cursor = body.next;
  }
  return pages;
}

it("pages through a history, newest first, without gaps or repeats", async () => {
  const guest = await harness.guest();
  const ids = [];
  for (let index = 0; index < 12; index++) ids.unshift(await record("stroll", guest, 0));
  const pages = await allPages(`/api/players/${guest.id}/matches`, "matches");
  expect(pages.map((page) => page.length)).toEqual([4, 4, 4]);
  expect(pages.flat().map((match) => match.id)).toEqual(ids);
});

it("pages through a leaderboard with ties, and keeps a best or a total as the game asks", async () => {
  const guests = await Promise.all(Array.from({ length: 9 }, () => harness.guest()));
  for (const [index, guest] of guests.entries()) {
    for (const game of ["stroll", "gather"]) {
      await record(game, guest, 10 + Math.floor(index / 3));
      await record(game, guest, 1);
    }
  }
  const best = (await allPages("/api/leaderboards/stroll", "entries")).flat();
  expect(best.map((entry) => entry.value)).toEqual([12, 12, 12, 11, 11, 11, 10, 10, 10]);
  expect(new Set(best.map((entry) => entry.id)).size).toBe(9);
  expect((await harness.call(`/api/players/${guests[0]!.id}`)).body.standings).toEqual({ stroll: 10, gather: 11 });
});

it("pages through values that only SQLite could have stored", async () => {
  const values = [1e300, 1e21, 2 ** 60, 2 ** 60, 13, 12.5, 12.5, 12.25, 12, 0.1 + 0.2, 1e-7, 1e-7];
  const rows = values.map((value, index) => ({ game: "odd", playerId: `p${99 - index}`, value }));
  await harness.server.services.database.run((manager) => manager.insert(Standings, rows));
  const entries = (await allPages("/api/leaderboards/odd", "entries", 1)).flat();
  expect(entries.map(({ id, value }) => [id, value])).toEqual(rows.map(({ playerId, value }) => [playerId, value]));
});

it("shows the rating of the server's rated game, whichever game was rated first", async () => {
  const [ann, bob] = [await harness.guest(), await harness.guest()];
  const rated = (winner: Guest) => ({
    rated: true,
    leaderboard: "rating" as const,
    players: [ann, bob].map(({ id, name }) => ({
      id,
      name,
      bot: false,
      result: id === winner.id ? "win" : "loss",
      score: 0,
    })),
  });
  await record("retired", ann, 0, rated(bob));
  await record("duel", ann, 0, rated(ann));
  expect((await harness.call("/api/me", { token: ann.token })).body.rating).toBe(1105);
  const { body } = await harness.call(`/api/players/${ann.id}`);
  expect(body).toMatchObject({ rating: 1105, standings: { duel: 1105, retired: 895 } });
});

it("leaves matches with bots off the leaderboards", async () => {
  const guest = await harness.guest();
  const players = [guest.id, "bot-1"].map((id) => ({ id, name: id, bot: id !== guest.id, result: "win", score: 99 }));
  await record("stroll", guest, 0, { players });
  expect((await harness.call(`/api/players/${guest.id}`)).body.standings).toEqual({});
});

it.each([
  ["/api/leaderboards/chess", 404],
  ["/api/leaderboards/duel?cursor=1' OR 1=1", 400],
  ["/api/leaderboards/duel?cursor=1e999.a", 400],
  ["/api/leaderboards/duel?limit=1000", 400],
  ["/api/players/nobody", 404],
  ["/api/players/%00/matches", 404],
  ["/api/matches/%E0%A4%A", 400],
  ["/api/content/__proto__", 404],
  ["/api/maps/..%2Fpackage", 404],
])("answers %s with %i and a plain error", async (path, status) => {
  expect(await harness.call(path)).toMatchObject({
    status,
    body: { error: expect.any(String), message: expect.any(String) },
  });
});
