import { afterAll, beforeAll } from "vitest";
import type { Game } from "../../src/engine/game.ts";
import type { GameRoom } from "../../src/rooms/game-room.ts";
import type { ServerConfig } from "../../src/server/config.ts";
import type { RunningServer } from "../../src/server/server.ts";
import { type BootOptions, boot } from "../../src/testing/boot.ts";
import type { TestServer } from "../../src/testing/test-server.ts";
import { type CallOptions, call, signIn } from "./players.ts";

export const MONITOR_PASSWORD = "a password for tests";

interface Plan extends Omit<ServerConfig, "games">, BootOptions {
  games?: Game<any, any, any, any, any>[];
}

/** Runs the real server in this process for one test file, on a free loopback port and a fresh SQLite file. */
export function useServer({ maps, timeouts, env, ...config }: Plan) {
  const harness = {
    server: undefined as unknown as RunningServer,
    colyseus: undefined as unknown as TestServer,
    url: "",
    dataDir: "",
    guest: (options?: { name?: string; deviceId?: string }) => signIn(harness.url, options),
    call: (path: string, options?: CallOptions) => call(harness.url, path, options),
    /** The server's side of a client's room. Its `match.world` is what the rules see. */
    roomOf: ({ roomId }: { roomId: string }) =>
      harness.colyseus.getRoomById(roomId) as unknown as GameRoom & { match: any },
  };
  beforeAll(async () => {
    const settings = { LOG_LEVEL: process.env.LOG_LEVEL ?? "silent", MONITOR_PASSWORD, ...env };
    const colyseus = await boot(config, { maps, timeouts, env: settings });
    Object.assign(harness, { colyseus, server: colyseus.duskhold, url: colyseus.url, dataDir: colyseus.dataDir });
  });
  afterAll(() => harness.colyseus?.shutdown());
  return harness;
}

/** Ends a room's simulation interval, so that a test can give its ticks by hand. */
export function stopTicking(room: GameRoom): void {
  room.setSimulationInterval();
}

/** Runs the rules of a room for one tick, bots included, and sends no patch. */
export function tickByHand(room: GameRoom): void {
  room.bots.think();
  room.match.apply({ type: "tick" });
}

/** Gives a command as that player's client would. */
export function commandAs(room: GameRoom, playerId: string, name: string, payload: unknown = {}): any {
  return room.match.apply({ type: "command", playerId, name, payload });
}
