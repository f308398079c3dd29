import { expect, it, vi } from "vitest";
import { beginAttempt, endAttempt } from "../../src/resuming/last-attempt.ts";
import { RoomLogs } from "../../src/storage/entities.ts";
import { findLog } from "../../src/storage/logs/reading.ts";
import { outcomeOf } from "../server/duels.ts";
import { duel } from "../support/games.ts";
import { entered, rejoined, signIn, until } from "../support/players.ts";
import { stopTicking } from "../support/server.ts";
import { restarts } from "./restarts.ts";

const solo = { ...duel, name: "solo", starts: "at-once", leaderboard: "best" };
const roomOf = ({ roomId }: { roomId: string }) => restarts.server.getRoomById(roomId) as any;
const logOf = (matchId: string) => findLog(restarts.services.database, matchId);

async function soloMatch(bot?: string) {
  const guest = await signIn(restarts.server.url);
  const room = await entered(guest.client.create("solo", { private: true }));
  await until(() => roomOf(room).match.world.tick > 0);
  if (bot) await room.request("addBot", { level: bot });
  return { token: guest.token, roomId: room.roomId, matchId: room.state.matchId as string };
}

/** Ticks a room by hand, with time for its log after each half second, as it has in life. */
async function play(room: any, isDone: () => boolean) {
  stopTicking(room);
  for (let ticks = 1; !isDone(); ticks++) {
    expect(ticks).toBeLessThan(500);
    room.tick();
    if (ticks % 10 === 0) await restarts.services.logWriter.write();
  }
}

it.each(["its replay", "opening its room", "its first tick"])(
  "tries a match twice when %s kills the process, then voids it and keeps its neighbour",
  async (cause) => {
    await restarts.start([solo]);
    const [neighbour, killer] = [await soloMatch(), await soloMatch("easy")];
    stopTicking(roomOf(killer));
    const lastTick = roomOf(killer).match.world.tick;
    // The next server starts from what the database held at the moment of the kill.
    let remains: Promise<string> | undefined;
    const kill = () => {
      remains ??= restarts.remains();
    };
    const lethal = {
      ...solo,
      tick({ state, tick }: any) {
        const fatalTick = { "its replay": 1, "its first tick": lastTick + 1 }[cause];
        if (state.matchId === killer.matchId && tick === fatalTick) kill();
      },
      bot() {
        if (cause === "opening its room") kill();
        return { think() {} };
      },
    };
    await restarts.restart([lethal]);
    for (const attempts of [1, 2]) {
      await until(() => roomOf(neighbour) && roomOf(killer));
      if (cause === "its first tick") {
        // Both are playing at the first kill, so both are suspected.
        for (const match of [neighbour, killer]) stopTicking(roomOf(match));
        for (const match of [neighbour, killer]) await rejoined(restarts.server.url, match);
        await play(roomOf(neighbour), () => !roomOf(neighbour).state.paused);
        if (attempts === 2) {
          expect(beginAttempt({}, 1)).toBe(false);
          await play(roomOf(neighbour), () => roomOf(neighbour).match.world.tick > lastTick + 200);
        }
        await play(roomOf(killer), () => remains !== undefined);
      }
      expect(remains).toBeDefined();
      const folder = await remains;
      await restarts.stop();
      remains = undefined;
      await restarts.start([lethal], folder);
    }
    await expect.poll(() => outcomeOf(restarts.server.url, killer.matchId)).toMatch(/^server-lost: void/);
    expect(remains).toBeUndefined();
    expect((await rejoined(restarts.server.url, neighbour)).state.matchId).toBe(neighbour.matchId);
  },
);

it("does not replay a match for the last time while another is on its last attempt", async () => {
  await restarts.start([solo]);
  const match = await soloMatch();
  await restarts.services.logWriter.write();
  await restarts.services.database.run((manager) => manager.update(RoomLogs, { id: match.matchId }, { attempts: 1 }));
  const other = {};
  beginAttempt(other, 1);
  const tick = vi.fn();
  await restarts.start([{ ...solo, tick }], await restarts.remains());
  for (let polls = 0; polls < 20; polls++) await restarts.services.recovery.poll();
  expect(await logOf(match.matchId)).toMatchObject({ status: "resuming", attempts: 1 });
  expect(tick).not.toHaveBeenCalled();
  endAttempt(other);
  await until(() => roomOf(match));
});

it("resumes rated matches first", async () => {
  await restarts.start([solo]);
  const matches = [await soloMatch(), await soloMatch(), await soloMatch()];
  const id = matches[1]!.matchId;
  await restarts.services.database.run((manager) => manager.update(RoomLogs, { id }, { rated: true }));
  await restarts.restart([solo]);
  const resumed = () => restarts.lines.filter(({ msg }) => msg === "resumed a room");
  await until(() => resumed().length === 3);
  expect(resumed()[0].matchId).toBe(id);
});
