import { expect, it } from "vitest";
import type { MatchResult } from "../../src/storage/match-records.ts";
import { duel, field, stroll } from "../support/games.ts";
import type { Guest } from "../support/players.ts";
import { useServer } from "../support/server.ts";

const harness = useServer({
  games: [duel, stroll, { ...stroll, name: "gather", leaderboard: "total" }],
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

async function allPages(path: string, key: string) {
  const pages: any[][] = [];
  for (let cursor = ""; cursor !== null; ) {
    const { body } = await harness.call(`${path}?limit=4&cursor=${cursor}`);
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

it("leaves matches with bots off the leaderboards", async () => {
  const guest = await harness.guest();
  const players = [guest.id, "bot-1"].map((id) => ({ id, name: id, bot: id !== guest.id, result: "win", score: 99 }));
  await record("stroll", guest, 0, { players });
  expect((await harness.call(`/api/players/${guest.id}`)).body.standings).toEqual({});
});

it.each([
  ["/api/leaderboards/chess", 404],
  ["/api/leaderboards/duel?cursor=1' OR 1=1", 400],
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
