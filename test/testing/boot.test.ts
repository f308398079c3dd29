import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { schema, t } from "@colyseus/schema";
import { ColyseusTestServer } from "@colyseus/testing";
import { defineRoom, matchMaker, Room } from "colyseus";
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { boot, type TestServer } from "../../src/entry/testing.ts";
import { duel, field, stroll } from "../support/games.ts";
import { until } from "../support/players.ts";
import { scratchDir } from "../support/scratch.ts";

const Count = schema({ count: t.uint8().default(0) }, "Count");

class Lounge extends Room {
  state = new Count();
  messages = { add: () => void this.state.count++ };
}

const config = { games: [duel, stroll], rooms: { lounge: defineRoom(Lounge) } };

describe("a booted server", () => {
  let colyseus: TestServer;
  beforeAll(async () => {
    colyseus = await boot(config, { maps: [field] });
  });
  afterEach(() => colyseus.cleanup());
  afterAll(() => colyseus.shutdown());

  it("is the library's own, and answers HTTP", async () => {
    expect(colyseus).toBeInstanceOf(ColyseusTestServer);
    expect((await colyseus.http.get("/health")).statusCode).toBe(200);
  });

  it("connects a new player each time, and waits for messages, ticks and patches", async () => {
    const room = await colyseus.createRoom("duel");
    const [first] = await Promise.all([colyseus.connectTo(room), colyseus.connectTo(room)]);
    expect(room.state.players.size).toBe(2);
    while (room.state.phase !== "playing") await room.waitForNextSimulationTick();
    await room.waitForNextPatch();
    first.send("win", { score: 7 });
    const [winner] = await room.waitForMessage("win");
    while (first.state.phase !== "over") await first.waitForNextPatch();
    expect(first.state.players.get(winner.auth.id).score).toBe(7);
  });

  it("creates a game's room with a client's options", async () => {
    const { state } = await colyseus.connectTo(await colyseus.createRoom("duel", { bot: "easy" }));
    expect([state.inviteOnly, state.players.size]).toEqual([true, 2]);
    await expect(colyseus.createRoom("stroll", { map: "moon" })).rejects.toMatchObject({ refusal: "unknown-map" });
  });

  it("connects several players to an ordinary room", async () => {
    const room = await colyseus.createRoom<Lounge>("lounge");
    const [first, second] = [await colyseus.connectTo(room), await colyseus.connectTo(room)];
    expect(new Set(room.clients.map((client) => client.auth.id)).size).toBe(2);
    first.send("add");
    await until(() => second.state.count === 1);
  });

  it("joins as a new player through sdk, until the test signs that in", async () => {
    const [first, second] = [await colyseus.sdk.joinOrCreate("stroll"), await colyseus.sdk.joinOrCreate("stroll")];
    expect(second.roomId).toBe(first.roomId);
    const { user } = await colyseus.sdk.auth.signInAnonymously({ name: "Ada" });
    const third = await colyseus.connectTo(colyseus.getRoomById(first.roomId));
    expect([third.state.players.size, third.state.players.get(user.id).name]).toEqual([3, "Ada"]);
  });

  it("has no room and no seat left after a cleanup", async () => {
    const ada = await colyseus.signIn("Ada");
    const { roomId } = await ada.sdk.joinOrCreate("stroll");
    await colyseus.createRoom("lounge");
    await colyseus.cleanup();
    expect([colyseus.getRoomById(roomId), await matchMaker.query({})]).toEqual([undefined, []]);
    expect((await ada.sdk.http.get("/api/me/seat")).data).toEqual({ seat: null });
  });

  it("refuses a second boot beside it", () => expect(boot(config)).rejects.toThrow("shutdown()"));
});

it("ignores the project's settings, leaves nothing behind, and boots again", async () => {
  const [project, before] = [scratchDir(), process.cwd()];
  writeFileSync(join(project, ".env"), "PORT=no\nDATA_DIR=live\nREDIS_URL=no\n");
  process.chdir(project);
  for (const [name, value] of Object.entries({ HOST: "no host", DATABASE_URL: "no" })) vi.stubEnv(name, value);
  onTestFinished(() => {
    process.chdir(before);
    vi.unstubAllEnvs();
  });
  await expect(boot(config)).rejects.toThrow("needs a defaultMap");

  for (let round = 0; round < 2; round++) {
    const colyseus = await boot({ games: [duel] });
    expect(colyseus.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    const room = await colyseus.sdk.joinOrCreate("duel");
    const left = new Promise((resolve) => room.onLeave(resolve));
    await colyseus.shutdown();
    await left;
    await expect(fetch(colyseus.url)).rejects.toThrow();
    expect([existsSync(colyseus.dataDir), readdirSync(project)]).toEqual([false, [".env"]]);
  }
});
