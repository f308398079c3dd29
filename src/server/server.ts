import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { matchMaker, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Game } from "../engine/game.ts";
import type { GameMap } from "../engine/map.ts";
import { createApp } from "../http/app.ts";
import { createLimits } from "../http/limits.ts";
import { socketGate } from "../http/socket-gate.ts";
import { Tokens } from "../http/tokens.ts";
import { defineRooms } from "../rooms/define-rooms.ts";
import { Door, type Hosts } from "../rooms/door.ts";
import { Locks } from "../rooms/locks.ts";
import { Refused } from "../rooms/refusals.ts";
import type { SeatedRoom } from "../rooms/seated-room.ts";
import { type Services, TIMEOUTS, type Timeouts } from "../rooms/services.ts";
import { prepareProcess } from "../rooms/workarounds.ts";
import { Database } from "../storage/database.ts";
import { Journal } from "../storage/journal.ts";
import { processesWithRunningMatches, voidMatchesOf } from "../storage/matches.ts";
import { Spool } from "../storage/spool.ts";
import { createLog, frameworkLog } from "./log.ts";
import { createMetrics } from "./metrics.ts";
import { storedSecret } from "./secrets.ts";
import type { Settings } from "./settings.ts";

export interface ServerPlan {
  games: readonly Game[];
  maps: ReadonlyMap<string, GameMap>;
  settings: Settings;
  timeouts?: Partial<Timeouts>;
}

export interface RunningServer {
  url: string;
  colyseus: Server;
  services: Services;
  /** Records running matches as `void`, and closes everything. */
  stop(): Promise<void>;
}

const MAX_ROOMS = 2000;
const SPOOL_FLUSH_MS = 1000;

/** Wires everything together. Colyseus keeps its matchmaker in module state, so a process runs one server. */
export async function boot({ games: gameList, maps, settings, timeouts }: ServerPlan): Promise<RunningServer> {
  prepareProcess();
  const log = createLog(settings.logLevel);
  const games = new Map(gameList.map((game) => [game.name, game]));
  mkdirSync(settings.dataDir, { recursive: true, mode: 0o700 });
  const database = await Database.open(settings);
  const journal = new Journal(database, new Spool(join(settings.dataDir, "spool")), log);
  await journal.flush();
  for (const processId of await processesWithRunningMatches(database)) await voidMatchesOf(database, processId);

  const hosts: Hosts = {
    isAlive: () => true,
    pick(listings) {
      if (journal.isStuck) throw new Refused("storage-unavailable");
      if (listings.length >= MAX_ROOMS) throw new Refused("server-busy");
      return matchMaker.processId;
    },
  };
  const { registry, meters } = createMetrics();
  const door = new Door(games, (id) => maps.has(id), hosts, new Locks());
  const services: Services = { database, journal, door, maps, meters, log, timeouts: { ...TIMEOUTS, ...timeouts } };
  const limits = createLimits(settings.rateLimits);
  const tokens = new Tokens(settings.jwtSecret ?? storedSecret(settings.dataDir, "jwt-secret", 32), database);
  const app = createApp(
    { ...services, games, tokens, limits },
    {
      ...settings,
      monitorPassword: settings.monitorPassword ?? storedSecret(settings.dataDir, "monitor-password", 15),
      metrics: registry,
      trouble: async () => (journal.isStuck || !(await database.isWritable()) ? "storage-unavailable" : undefined),
    },
  );

  const http = createServer();
  const colyseus = new Server({
    transport: new WebSocketTransport({ server: http, verifyClient: socketGate(app, limits, settings.allowedOrigins) }),
    selectProcessIdToCreateRoom: async (_name, options) => options.processId ?? matchMaker.processId,
    logger: frameworkLog(log),
    gracefullyShutdown: false,
    greet: false,
  });
  defineRooms(colyseus, gameList, services);
  await Promise.all([once(http, "listening"), colyseus.listen(settings.port, settings.host)]);
  // The framework's own routes bypass every limit, so the app takes their place.
  http.removeAllListeners("request").on("request", app);
  const flusher = setInterval(() => void journal.flush(), SPOOL_FLUSH_MS);

  return {
    url: `http://${settings.host}:${(http.address() as AddressInfo).port}`,
    colyseus,
    services,
    async stop() {
      clearInterval(flusher);
      const rooms = (await door.listings()).map(
        ({ roomId }) => matchMaker.getLocalRoomById(roomId) as SeatedRoom<object> | undefined,
      );
      await Promise.all(rooms.map((room) => room?.abort("server-stopped")));
      await journal.settled();
      await colyseus.gracefullyShutdown(false);
      http.closeAllConnections();
      await database.close();
    },
  };
}
