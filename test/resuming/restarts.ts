import { pino } from "pino";
import { afterEach, vi } from "vitest";
import * as logs from "../../src/server/log.ts";
import { sqliteFile } from "../../src/storage/data-source.ts";
import { Database } from "../../src/storage/database.ts";
import { type BootOptions, boot } from "../../src/testing/boot.ts";
import { field } from "../support/games.ts";
import { scratchDir } from "../support/scratch.ts";

const lines: any[] = [];
vi.spyOn(logs, "createLog").mockImplementation(() => pino({}, { write: (line) => lines.push(JSON.parse(line)) }));

/** A server's rules may run before `boot` has returned it. */
const opened = vi.spyOn(Database, "open");
let running: Awaited<ReturnType<typeof boot>> | undefined;
let dataDir = "";
afterEach(() => restarts.stop());

/** A server that can be started again on what it left. */
export const restarts = {
  /** Of the server that was started last. */
  lines,
  get server() {
    return running!;
  },
  get services() {
    return running!.duskhold.services;
  },
  async start(games: any[], folder = scratchDir(), options: BootOptions = {}) {
    await restarts.stop();
    dataDir = folder;
    lines.length = 0;
    const env = { DATA_DIR: dataDir, JWT_SECRET: "the same for every start of this test server" };
    running = await boot({ games }, { maps: [field], env, ...options });
  },
  restart: (games: any[], options?: BootOptions) => restarts.start(games, dataDir, options),
  async stop() {
    await running?.shutdown();
    running = undefined;
  },
  /** A new data folder with what a kill would leave now. It may be called from inside the rules. */
  async remains(): Promise<string> {
    const folder = scratchDir();
    await opened.mock.settledResults.at(-1)!.value.run(async (manager: any) => {
      await manager.query("VACUUM INTO ?", [sqliteFile(folder)]);
      // Colyseus gives every server in this process the same id.
      await manager.query("ATTACH ? AS remains", [sqliteFile(folder)]);
      await manager.query(`UPDATE remains.duskhold_room_logs SET "processId" = 'killed'`);
      await manager.query("DETACH remains");
    });
    return folder;
  },
};
