import { afterEach, expect, it } from "vitest";
import { openReplay } from "../../src/replay/open.ts";
import { copyDatabase } from "../../src/storage/backup.ts";
import { sqliteFile } from "../../src/storage/data-source.ts";
import { boot } from "../../src/testing/boot.ts";
import { open, sql } from "../storage/records.ts";
import { field, stroll } from "../support/games.ts";
import { call, entered, rejoined, signIn, until } from "../support/players.ts";
import { scratchDir } from "../support/scratch.ts";
import { stopTicking } from "../support/server.ts";

const counting = {
  ...stroll,
  watchDelaySeconds: 0,
  tick: ({ state, tick }: any) => void state.notes.set("tick", String(tick)),
  moments: ({ tick }: any) => [{ kind: "lap", number: Math.floor(tick / 100) }],
};
let server: Awaited<ReturnType<typeof boot>>;
afterEach(() => server.shutdown());

async function start(env: Record<string, string>) {
  const settings = { LOG_LEVEL: process.env.LOG_LEVEL ?? "silent", JWT_SECRET: "a secret of both servers", ...env };
  server = await boot({ games: [counting] }, { maps: [field], env: settings });
}

async function play(roomId: string, tick: number) {
  const room: any = server.getRoomById(roomId);
  stopTicking(room);
  await until(() => room.match.stage === "playing");
  while (room.match.world.tick < tick) room.tick();
  await room.eventLog.flush();
  return room;
}

it("runs on across a crash and a stop, without a gap or the ticks that were undone, and is in a backup", async () => {
  const [first, second] = [scratchDir(), scratchDir()];
  await start({ DATA_DIR: first });
  const ann = await signIn(server.url);
  const client = await entered(ann.client.create("stroll", { private: true }));
  const { roomId, state } = client;
  await client.request("allowWatchers", { allowed: true });
  const doomed = await play(roomId, 155);
  // The backup is what a crash at this moment would leave.
  await copyDatabase(first, sqliteFile(second));
  // Every server of this test has the same process id.
  await sql(await open({ dataDir: second }), `UPDATE duskhold_room_logs SET "processId" = 'crashed'`);
  doomed.state.notes.set("undone", "yes");
  await play(roomId, 170);

  for (const tick of [230, 340]) {
    await server.shutdown();
    await start({ DATA_DIR: second });
    await rejoined(server.url, ann);
    await play(roomId, tick);
  }
  expect((await call(server.url, `/api/invites/${roomId}/watch`)).body.id).toBe(state.matchId);
  await (server.getRoomById(roomId) as any).abort("enough");

  const url = `${server.url}/api/matches/${state.matchId}/replay`;
  const replay = await openReplay<any>({ url, headers: { authorization: `Bearer ${ann.token}` } });
  expect([replay.firstTick <= 1, replay.lastTick]).toEqual([true, 340]);
  expect(replay.moments.map(({ number }) => number)).toEqual([0, 1, 2, 3]);
  for (let tick = 1; tick <= 340; tick++) {
    await replay.seek(tick);
    expect([...replay.state.notes]).toEqual([["tick", String(tick)]]);
  }
});

it("records nothing with REPLAY_STORE_MB=0", async () => {
  await start({ REPLAY_STORE_MB: "0" });
  const { roomId, state } = await entered((await signIn(server.url)).client.create("stroll"));
  await (await play(roomId, 150)).abort("enough");
  expect((await call(server.url, `/api/matches/${state.matchId}/replay/status`)).body).toEqual({ status: "none" });
  expect((await call(server.url, `/api/matches/${state.matchId}/replay`)).status).toBe(404);
});
