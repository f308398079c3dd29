import { get } from "node:http";
import { expect, it } from "vitest";
import { breakWrites } from "../storage/records.ts";
import { duel } from "../support/games.ts";
import { entered, refusal, until } from "../support/players.ts";
import { MONITOR_PASSWORD, useServer } from "../support/server.ts";
import { asAdmin, metricsOf } from "./operator.ts";

const harness = useServer({ games: [duel], env: { RATE_LIMITS: "on" } });
const admin = asAdmin(MONITOR_PASSWORD);
const metrics = () => metricsOf(harness.url, MONITOR_PASSWORD);

/** `fetch` would put its own `Sec-Fetch` headers in. */
function statusOf(path: string, headers: Record<string, string>): Promise<number | undefined> {
  return new Promise((resolve) => get(harness.url + path, { headers }, (reply) => resolve(reply.resume().statusCode)));
}

it("counts a match, shows it in the monitor, and holds its result while the database is away", async () => {
  const [ann, bob] = await Promise.all([harness.guest(), harness.guest()]);
  const room = await entered(ann.client.joinOrCreate("duel"));
  await entered(bob.client.joinOrCreate("duel"));
  await until(() => room.state.phase === "playing");
  await refusal(room, "win", { score: "lots" });

  const samples = await metrics();
  expect(samples).toMatchObject({
    'duskhold_rooms{game="duel"}': 1,
    'duskhold_players{game="duel"}': 2,
    'duskhold_rooms{game="ranked"}': 0,
    'duskhold_refusals_total{code="bad-payload"}': 1,
    duskhold_queue_wait_seconds_count: 0,
    duskhold_draining: 0,
  });
  for (const name of [
    "duskhold_sent_bytes_total",
    "duskhold_tick_seconds_sum",
    "duskhold_tick_lateness_seconds_count",
    "process_cpu_seconds_total",
    "process_resident_memory_bytes",
    "nodejs_heap_size_used_bytes",
  ]) {
    expect(samples[name], name).toBeGreaterThan(0);
  }
  const { body: panel } = await harness.call("/monitor/api", { headers: admin });
  expect(panel.columns).toEqual(expect.arrayContaining(["name", { metadata: "phase" }, { metadata: "players" }]));
  expect(panel.rooms).toMatchObject([{ name: "duel", metadata: { phase: "playing", players: 2 } }]);

  expect(await harness.call("/health")).toMatchObject({ status: 200, body: { status: "ok" } });
  const mend = await breakWrites(harness.server.services.database);
  await room.request("win", {});
  await until(() => room.state.phase === "over");
  expect(await harness.call("/health")).toMatchObject({ status: 503, body: { error: "storage-unavailable" } });
  expect((await metrics()).duskhold_pending_writes).toBe(1);

  await mend();
  await until(async () => (await metrics()).duskhold_pending_writes === 0);
  expect((await harness.call(`/api/matches/${room.state.matchId}`)).body.reason).toBe("claimed");
  expect((await harness.call("/health")).status).toBe(200);
});

it.each(["/monitor/", "/monitor/api", "/MONITOR/api", "/metrics"])("keeps %s behind the password", async (path) => {
  expect([await statusOf(path, {}), await statusOf(path, asAdmin("a guess"))]).toEqual([401, 401]);
});

it.each<[Record<string, string>, number]>([
  [{ "sec-fetch-site": "cross-site" }, 403],
  [{ "sec-fetch-site": "same-site" }, 403],
  [{ origin: "https://elsewhere.example" }, 403],
  [{ origin: "null" }, 403],
  [{ referer: "https://elsewhere.example/page" }, 403],
  [{ "sec-fetch-site": "same-origin" }, 200],
  [{ "sec-fetch-site": "none" }, 200],
])("answers a signed-in browser's request with %o by %i", async (headers, status) => {
  expect(await statusOf("/monitor/", { ...admin, ...headers })).toBe(status);
});

it("refuses a browser's call to a room when it names no site", async () => {
  const path = "/monitor/api/room/call?roomId=any&method=disconnect&args=[]";
  expect(await statusOf(path, { ...admin, "user-agent": "Mozilla/5.0" })).toBe(403);
});

it("limits password guesses by the real address, whatever an untrusted header says", async () => {
  const guess = (index: number) =>
    statusOf("/metrics", { ...asAdmin("a guess"), "x-forwarded-for": `192.0.2.${index}` });
  expect(await Promise.all(Array.from({ length: 41 }, (_, index) => guess(index)))).toContain(429);
});
