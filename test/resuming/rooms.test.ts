import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { rerun } from "../../src/cli/rerun.ts";
import { mapFromRows } from "../../src/entry/engine.ts";
import { BUILT_IN_GAMES } from "../../src/games/index.ts";
import { Replayer } from "../../src/resuming/replayer.ts";
import { PLAYER_SHARE } from "../../src/resuming/room-log.ts";
import { packEndedLogs } from "../../src/storage/logs/keeping.ts";
import { findLog } from "../../src/storage/logs/reading.ts";
import { outcomeOf } from "../server/duels.ts";
import { field, stroll } from "../support/games.ts";
import { entered, refusal, rejoined, signIn, until } from "../support/players.ts";
import { scratchDir } from "../support/scratch.ts";
import { commandAs, stopTicking } from "../support/server.ts";
import { restarts } from "./restarts.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

const roomOf = ({ roomId }: { roomId: string }) => restarts.server.getRoomById(roomId) as any;

/** A new player in a room of their own, which the test ticks from here on. */
async function enter(game: string) {
  const guest = await signIn(restarts.server.url);
  const client = await entered(guest.client.create(game, { private: true }));
  const room = roomOf(client);
  stopTicking(room);
  await until(() => room.match.stage !== "starting");
  return { guest, client, room, matchId: room.state.matchId as string };
}

function tick(room: any, count: number): void {
  for (let ticks = 0; ticks < count; ticks++) room.tick();
}

async function storedTick(matchId: string): Promise<number> {
  const replayer = new Replayer((await findLog(restarts.services.database, matchId))!, restarts.services);
  await replayer.catchUp(restarts.services.database);
  return replayer.match.world.tick;
}

it("begins to write every tick within half a second", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  await restarts.start([stroll]);
  const write = vi.spyOn(restarts.services.logWriter, "write");
  const { room, matchId } = await enter("stroll");
  for (let round = 0; round < 3; round++) {
    await Promise.all(write.mock.results.map(({ value }) => value));
    tick(room, 10);
    vi.advanceTimersByTime(500);
    await write.mock.results.at(-1)!.value;
    expect(await storedTick(matchId)).toBe(room.match.world.tick);
  }
});

it("plays on while the database takes no log, and writes it all afterwards", async () => {
  await restarts.start([stroll]);
  const { client, room, matchId } = await enter("stroll");
  const { database, logWriter } = restarts.services;
  const transaction = vi.spyOn(database, "transaction").mockRejectedValue(new Error("away"));
  const before = room.match.world.tick;
  tick(room, 200);
  await logWriter.write();
  expect(await client.request("earn", {})).toEqual({ coins: 1 });
  expect(await storedTick(matchId)).toBeLessThanOrEqual(before);
  transaction.mockRestore();
  await logWriter.write();
  expect(await storedTick(matchId)).toBe(before + 200);
});

it("names the game and the tick when the rules or the map have changed", async () => {
  await restarts.start([stroll]);
  const { room, matchId } = await enter("stroll");
  tick(room, 200);
  await restarts.services.logWriter.write();
  const [first, second] = [await restarts.remains(), await restarts.remains()];
  const voiding = async () => {
    await expect.poll(() => outcomeOf(restarts.server.url, matchId)).toBe("server-lost: void");
    const line = restarts.lines.find(({ msg }) => msg.includes("is void: the state differs"));
    expect(line).toMatchObject({ game: "stroll", matchId });
    return line.tick;
  };
  await restarts.start([{ ...stroll, tick: (world: any) => world.tick === 70 && world.random.int(0, 9) }], first);
  expect(await voiding()).toSatisfy((tick: number) => tick >= 70 && tick < 70 + 60);
  const walled = { ...field, grid: mapFromRows("field", ["#".repeat(200), ...Array(10).fill(".".repeat(200))]).grid };
  await restarts.start([stroll], second, { maps: [walled] });
  expect(await voiding()).toBeLessThanOrEqual(1);
});

it("logs the first tick and field of a game that is not deterministic, when asked to check", async () => {
  const chancy = ({ tick, state }: any) => tick >= 500 && state.notes.set("luck", String(Math.random()));
  await restarts.start([{ ...stroll, tick: chancy }]);
  tick((await enter("stroll")).room, 510);
  restarts.services.checksDeterminism = true;
  tick((await enter("stroll")).room, 510);
  expect(restarts.lines.filter(({ level }) => level >= 50).map(({ msg }) => msg)).toEqual([
    expect.stringContaining("stroll is not deterministic: at tick 500 the same events differ in state.notes.luck."),
  ]);
});

it("holds a rude player to a share of the log, so that the match can still be resumed", async () => {
  await restarts.start([stroll]);
  const { guest, client, room } = await enter("stroll");
  const rude = await entered((await signIn(restarts.server.url)).client.joinById(client.roomId));
  const { log } = room.eventLog;
  const [bytesBefore, startMs] = [log.totalBytes, performance.now()];
  const junk = "x".repeat(15_000);
  const answers = await Promise.all([
    ...Array.from({ length: 50 }, () => refusal(rude, "earn", { junk })),
    ...Array.from({ length: 300 }, () => refusal(rude, "move", { x: Math.random(), y: Math.random() })),
  ]);
  const allowed = PLAYER_SHARE.bytes + (PLAYER_SHARE.bytesPerSecond * (performance.now() - startMs)) / 1000;
  expect(log.totalBytes - bytesBefore).toBeLessThan(allowed + 2 * junk.length);
  expect(answers.slice(0, 50)).toContain("rate-limited");
  expect(answers.slice(50)).toContain("rate-limited");
  expect(await client.request("earn", {})).toEqual({ coins: 1 });
  await restarts.restart([stroll]);
  expect((await rejoined(restarts.server.url, guest)).state.players.get(guest.id).coins).toBe(1);
});

it("resumes the shipped games with their towers, loot and bags, and fresh bots play on", async () => {
  const games = [...BUILT_IN_GAMES];
  await restarts.start(games);
  const belongings: Record<string, (state: any, playerId: string) => object> = {
    tower_defense: ({ players }) => players["bot-1"].towers,
    horror: ({ loot }) => loot,
    survival: ({ players }, playerId) => players[playerId].inventory,
  };
  const matches = [];
  for (const { name } of games) {
    const { guest, client, room } = await enter(name);
    await client.request("addBot", { level: "hard" });
    if (name === "horror") await client.request("start", {});
    await until(() => {
      tick(room, 20);
      return room.match.stage === "playing";
    });
    if (name === "survival") await client.request("arrange", { from: 0, to: 5 });
    tick(room, 100);
    matches.push({ name, guest, state: room.state.toJSON() });
  }
  await restarts.restart(games);
  for (const { name, guest, state } of matches) {
    const room = roomOf(await rejoined(restarts.server.url, guest));
    stopTicking(room);
    const own = belongings[name]!(state, guest.id);
    expect(Object.keys(own).length, name).toBeGreaterThan(0);
    expect(belongings[name]!(room.state.toJSON(), guest.id), name).toEqual(own);
    // Beside a person who stands still, a horror bot has nothing to do but light its lantern again.
    if (name === "horror") {
      tick(room, 80);
      expect(commandAs(room, "bot-1", "lantern", { on: false })).toBeTypeOf("object");
    }
    let hasBotActed = false;
    room.match.listeners.push((event: any) => {
      hasBotActed ||= event.playerId === "bot-1";
    });
    for (let ticks = 0; ticks < 1000 && !hasBotActed; ticks++) room.tick();
    expect([name, hasBotActed, room.state.paused]).toEqual([name, true, false]);
  }
});

it("reruns a match that ended with server-error to the same throw, also once its log is packed", async () => {
  const config = join(scratchDir(), "faulty.config.mjs");
  const breaks = (world: any) => {
    if (world.tick === 500) throw new Error("the bridge fell");
  };
  const games = new URL("../support/games.ts", import.meta.url).href;
  const rules = "{ ...duel, starts: 'at-once', leaderboard: 'best' }";
  writeFileSync(
    config,
    `import { duel } from "${games}"; export default { games: [{ ...${rules}, tick: ${breaks} }] };`,
  );
  await restarts.start((await import(config)).default.games);
  const { room, matchId } = await enter("duel");
  const { database } = restarts.services;
  tick(room, 499 - room.match.world.tick);
  room.setSimulationInterval(() => room.tick());
  await expect.poll(() => outcomeOf(restarts.server.url, matchId)).toBe("server-error: void");

  vi.stubEnv("DATA_DIR", restarts.server.dataDir);
  const printed = vi.spyOn(console, "error").mockImplementation(() => {});
  for (let round = 0; round < 2; round++) {
    await rerun(matchId, { config });
    expect(printed.mock.calls.splice(0)).toEqual([["At tick 500 the rules threw.", new Error("the bridge fell")]]);
    expect(process.exitCode).toBe(1);
    process.exitCode = 0;
    await packEndedLogs(database);
    expect(await findLog(database, matchId)).toMatchObject({ status: "packed" });
  }
  await rerun(matchId, {});
  expect(printed).toHaveBeenLastCalledWith("At tick 0 there is no such game.", "");
  process.exitCode = 0;
  await expect(rerun("no-such-match", { config })).rejects.toThrow("There is no event log of that match.");
  printed.mockRestore();
});
