import { randomUUID } from "node:crypto";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { entriesOf } from "../../src/resuming/entries.ts";
import { LogWriter } from "../../src/resuming/log-writer.ts";
import { Replayer } from "../../src/resuming/replayer.ts";
import { RoomLog } from "../../src/resuming/room-log.ts";
import type { Database } from "../../src/storage/database.ts";
import { RoomLogs } from "../../src/storage/entities.ts";
import { packEndedLogs, pruneLogs } from "../../src/storage/logs/keeping.ts";
import { claimLog } from "../../src/storage/logs/ownership.ts";
import { chunksOf, findLog } from "../../src/storage/logs/reading.ts";
import { finish, open, ratedDuel, sql } from "../storage/records.ts";
import { duel } from "../support/games.ts";
import { scratchDir } from "../support/scratch.ts";

const MIB = 2 ** 20;
const DAY_MS = 86_400_000;
let database: Database;
let writer: LogWriter;
/** Runs before each of the writer's transactions, and may fail it. */
let beforeWrite: () => unknown;
let nowMs: number;
const warn = vi.fn();

beforeEach(async () => {
  database = await open({ dataDir: scratchDir() });
  beforeWrite = () => {};
  nowMs = 0;
  vi.spyOn(performance, "now").mockImplementation(() => nowMs);
  warn.mockClear();
  const transaction = async (job: any) => {
    await beforeWrite();
    return database.transaction<any>(job);
  };
  writer = new LogWriter({ transaction }, () => "first", { warn, info() {} } as any);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const refuse = () => Promise.reject(new Error("away"));

function newLog(rated = false, bytes = 0): RoomLog {
  const header = { id: randomUUID(), roomName: "duel", roomId: "room", rated, setup: '{"seed":1}' };
  const log = new RoomLog(header, { note: () => ({}), onLost() {} });
  writer.add(log);
  log.add({ type: "breakOff", reason: "x".repeat(bytes) });
  return log;
}

async function stored({ header }: RoomLog) {
  const entries = [];
  for await (const chunk of chunksOf(database, header.id)) entries.push(...entriesOf(chunk));
  return entries;
}

/** A log that another process has claimed, with a tick that its old owner has yet to write. */
async function claimedLog(): Promise<RoomLog> {
  const log = newLog();
  await writer.write();
  await claimLog(database, (await findLog(database, log.header.id))!, "second");
  log.add({ type: "tick" });
  return log;
}

it("keeps a log while the database is away, holds nobody up, warns once, and catches up", async () => {
  const log = newLog();
  beforeWrite = refuse;
  for (let writes = 0; writes < 3; writes++) {
    log.add({ type: "ping", playerId: "ann", ms: writes });
    await writer.write();
  }
  expect(await writer.flush(log, false)).toBe("away");
  expect(warn).toHaveBeenCalledOnce();
  beforeWrite = () => {};
  await writer.write();
  expect(await stored(log)).toMatchObject([{ type: "breakOff" }, { ms: 0 }, { ms: 1 }, { ms: 2 }]);
  expect([log.waitingBytes, await writer.flush(log)]).toEqual([0, "stored"]);
});

it("lets 64 MiB wait, and past that gives up the largest unrated log", async () => {
  const logs = [newLog(false, 30 * MIB), newLog(true, 31 * MIB), newLog(false, 2 * MIB)];
  nowMs += 3_600_000;
  beforeWrite = refuse;
  await writer.write();
  expect(logs.map((log) => log.isAbandoned)).toEqual([false, false, false]);
  logs.push(newLog(false, MIB - 100), newLog(false, 1000));
  await writer.write();
  expect(logs.map((log) => log.isAbandoned)).toEqual([true, false, false, false, false]);
  expect(logs[0]!.waitingBytes).toBe(0);
});

it("gives up a log that outgrows its seats' shares, so that it is never resumed from its middle", async () => {
  const [small, large] = [newLog(false, 2 * MIB), Object.assign(newLog(false, 2 * MIB), { seats: 64 })];
  await writer.write();
  expect(await findLog(database, small.header.id)).toMatchObject({ status: "ended" });
  expect(await findLog(database, large.header.id)).toMatchObject({ status: "open" });
  expect([await writer.flush(small), await stored(small)]).toEqual(["away", []]);
});

it("tells a stalled owner that it has lost its log, though the stall broke its connection", async () => {
  const log = await claimedLog();
  beforeWrite = vi.fn().mockImplementationOnce(refuse);
  expect(await writer.flush(log)).toBe("lost");
});

it("tells it so too when the database was away before the stall", async () => {
  const log = await claimedLog();
  beforeWrite = refuse;
  await writer.write();
  beforeWrite = () => {};
  nowMs += 15_000;
  expect(await writer.flush(log)).toBe("lost");
});

it("tells it so too when the stall began while it waited for the answer", async () => {
  const log = await claimedLog();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  beforeWrite = () => void vi.advanceTimersByTime(15_000);
  expect(await writer.flush(log)).toBe("lost");
});

it("replays in slices of 5 ms, with a turn of the event loop after each", async () => {
  const log = new RoomLog(newLog().header, { note: () => ({}), onLost() {} });
  writer = new LogWriter(database, () => "first", {} as any);
  writer.add(log);
  log.add({ type: "join", playerId: "ann", name: "Ann" });
  log.add({ type: "stored" });
  for (let tick = 0; tick < 100; tick++) log.add({ type: "tick" });
  await writer.write();
  let [ticksInTurn, mostInTurn] = [0, 0];
  const tick = () => {
    nowMs++;
    mostInTurn = Math.max(mostInTurn, ++ticksInTurn);
    setImmediate(() => (ticksInTurn = 0));
  };
  const games = new Map([["duel", { ...duel, starts: "at-once", tick } as any]]);
  const replayer = new Replayer(log.header, { games, maps: new Map() });
  await replayer.catchUp(database);
  expect([replayer.match.world.tick, mostInTurn]).toEqual([100, 5]);
});

it("keeps ended logs for 7 days and within a size, oldest out first, and never touches a running one", async () => {
  const [running, ...ended] = [9, 7.01, 6.99, 2, 1].map((days) => ({ days, log: newLog() }));
  await writer.write();
  for (const { log } of ended) await finish(database, ratedDuel("ann", "bob", { id: log.header.id, rated: false }));
  await packEndedLogs(database);
  for (const { days, log } of [running!, ...ended]) {
    const touchedAt = Math.round(Date.now() - days * DAY_MS);
    await database.run((manager) => manager.update(RoomLogs, { id: log.header.id }, { touchedAt }));
  }
  const kept = () => Promise.all([running!, ...ended].map(async ({ log }) => (await stored(log)).length));
  await pruneLogs(database);
  expect(await kept()).toEqual([1, 0, 1, 1, 1]);
  await pruneLogs(database, 2 * (await findLog(database, ended[3]!.log.header.id))!.bytes);
  expect(await kept()).toEqual([1, 0, 0, 1, 1]);
  expect(await sql(database, "SELECT id FROM duskhold_room_logs")).toHaveLength(3);
});
