import { join } from "node:path";
import sqlite3 from "sqlite3";
import { until } from "./players.ts";
import { runCli, serving } from "./process.ts";
import { freePort, scratchDir } from "./scratch.ts";

/** The real server process, which can be killed and then started again on the same port and data. */
export async function restartable(...options: string[]) {
  const env = { PORT: String(await freePort()), DATA_DIR: scratchDir(), OVERLOAD_GUARD: "off" };
  const start = () => serving(runCli(["serve", ...options], env));
  let running = await start();

  async function query(sql: string, ...values: string[]): Promise<any> {
    const database = new sqlite3.Database(join(env.DATA_DIR, "duskhold.sqlite"), sqlite3.OPEN_READONLY);
    return new Promise((resolve, reject) =>
      database.get(sql, values, (error, row) => database.close(() => (error ? reject(error) : resolve(row)))),
    );
  }
  const logOf = (roomId: string) =>
    query(
      `select note, (select sum(length(data)) from duskhold_room_log_chunks where logId = log.id) as bytes
       from duskhold_room_logs log where roomId = ?`,
      roomId,
    );

  return {
    url: running.url,
    kill: () => running.end("SIGKILL"),
    async start() {
      running = await start();
    },
    /** Waits until a running match's log holds all that has happened so far. The first write may already be under way. */
    async logged({ roomId }: { roomId: string }) {
      for (let writes = 0; writes < 2; writes++) {
        const before = (await logOf(roomId))?.bytes;
        await until(async () => (await logOf(roomId))?.bytes !== before);
      }
    },
    /** Waits until a room's log knows of this player's seat. */
    noted: ({ roomId }: { roomId: string }, playerId: string) =>
      until(async () => (await logOf(roomId))?.note.includes(playerId)),
  };
}
