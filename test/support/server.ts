import { ColyseusTestServer } from "@colyseus/testing";
import { afterAll, beforeAll } from "vitest";
import type { Game } from "../../src/engine/game.ts";
import type { GameMap } from "../../src/engine/map.ts";
import { loadMaps } from "../../src/maps/catalogue.ts";
import type { GameRoom } from "../../src/rooms/game-room.ts";
import type { Timeouts } from "../../src/rooms/services.ts";
import type { Environment } from "../../src/server/colyseus-env.ts";
import type { ServerConfig } from "../../src/server/config.ts";
import { boot, type RunningServer } from "../../src/server/server.ts";
import { parseSettings } from "../../src/server/settings.ts";
import { type CallOptions, call, signIn } from "./players.ts";
import { scratchDir } from "./scratch.ts";

export const MONITOR_PASSWORD = "a password for tests";

interface Plan extends Omit<ServerConfig, "games"> {
  games?: Game<any, any, any, any, any>[];
  /** Beside the built-in ones. */
  maps?: GameMap[];
  timeouts?: Partial<Timeouts>;
  env?: Environment;
}

/** Runs the real server in this process for one test file, on a free loopback port and a fresh SQLite file. */
export function useServer({ maps = [], timeouts, env, ...config }: Plan) {
  const harness = {
    server: undefined as unknown as RunningServer,
    colyseus: undefined as unknown as ColyseusTestServer,
    url: "",
    dataDir: "",
    guest: (options?: { name?: string; deviceId?: string }) => signIn(harness.url, options),
    call: (path: string, options?: CallOptions) => call(harness.url, path, options),
    /** The server's side of a client's room. Its `match.world` is what the rules see. */
    roomOf: ({ roomId }: { roomId: string }) =>
      harness.colyseus.getRoomById(roomId) as unknown as GameRoom & { match: any },
  };
  beforeAll(async () => {
    harness.dataDir = scratchDir();
    const defaults = {
      PORT: "0",
      DATA_DIR: harness.dataDir,
      LOG_LEVEL: process.env.LOG_LEVEL ?? "silent",
      MONITOR_PASSWORD,
    };
    const settings = parseSettings({ ...defaults, RATE_LIMITS: "off", OVERLOAD_GUARD: "off", ...env });
    const allMaps = new Map([...loadMaps(), ...maps.map((map) => [map.id, map] as const)]);
    harness.server = await boot({ config, maps: allMaps, settings, timeouts });
    harness.url = harness.server.url;
    harness.colyseus = new ColyseusTestServer(
      Object.assign(harness.server.colyseus, { port: new URL(harness.url).port }),
    );
  });
  afterAll(() => harness.server?.stop());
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
