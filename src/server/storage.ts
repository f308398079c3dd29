import { join } from "node:path";
import { matchMaker } from "@colyseus/core";
import type { Logger } from "pino";
import { Database } from "../storage/database.ts";
import { lockFolder } from "../storage/folder-lock.ts";
import { GiftPost } from "../storage/gift-post.ts";
import { SharedSaves } from "../storage/journal/shared-saves.ts";
import { Journal } from "../storage/journal.ts";
import { Spool } from "../storage/spool.ts";
import { repeat } from "./repeat.ts";
import type { Settings } from "./settings.ts";

const SPOOL_FLUSH_MS = 1000;
const GIFT_ROUND_MS = 500;

export interface Storage {
  database: Database;
  journal: Journal;
  giftPost: GiftPost;
  close(): Promise<void>;
}

/** Takes the data folder, opens the database, and keeps applying whatever waits in the spool, and delivering gifts. */
export async function openStorage(settings: Settings, log: Logger): Promise<Storage> {
  const unlock = await lockFolder(settings.dataDir, settings.redisUrl ? "shared" : "alone");
  const database = await Database.open(settings).catch((error) => unlock().then(() => Promise.reject(error)));
  const shared = settings.redisUrl ? new SharedSaves(() => matchMaker.presence, log) : undefined;
  const journal = new Journal(database, new Spool(join(settings.dataDir, "spool")), log, shared);
  await journal.flush();
  const flusher = setInterval(() => void journal.flush(), SPOOL_FLUSH_MS);
  const giftPost = new GiftPost(database, log);
  const stopGifts = repeat(() => giftPost.deliver(), GIFT_ROUND_MS);
  return {
    database,
    journal,
    giftPost,
    async close() {
      clearInterval(flusher);
      stopGifts();
      await database.close();
      await unlock();
    },
  };
}
