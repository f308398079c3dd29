import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { MoreThanOrEqual } from "typeorm";
import type { Database } from "../database.ts";
import { RoomLogChunks, type RoomLogRow, RoomLogs } from "../entities.ts";

const CHUNKS_A_PAGE = 250;
/** Where an ended log keeps all of its chunks in one, a line each, gzipped and in base64. */
export const PACKED_POSITION = -1;

export function findLog(database: Database, id: string): Promise<RoomLogRow | null> {
  return database.run((manager) => manager.findOneBy(RoomLogs, { id }), { lane: "background" });
}

/** A log's chunks from a position on, read a page at a time. */
export async function* chunksOf(database: Database, logId: string, from = 0): AsyncGenerator<string> {
  for (let position = from === 0 ? PACKED_POSITION : from, isDone = false; !isDone; ) {
    const where = { logId, position: MoreThanOrEqual(position) };
    const page = await database.run(
      (manager) => manager.find(RoomLogChunks, { where, order: { position: "ASC" }, take: CHUNKS_A_PAGE }),
      { lane: "background" },
    );
    for (const chunk of page) {
      if (chunk.position === PACKED_POSITION)
        yield* String(await promisify(gunzip)(Buffer.from(chunk.data, "base64")))
          .split("\n")
          .filter(Boolean);
      else yield chunk.data;
      position = chunk.position + 1;
    }
    isDone = page.length < CHUNKS_A_PAGE;
  }
}
