import { join } from "node:path";
import { matchMaker } from "@colyseus/core";
import type { Logger } from "pino";
import type { Game } from "../engine/game.ts";
import { within } from "../matchmaking/within.ts";
import { Database } from "../storage/database.ts";
import { EndingPost } from "../storage/deliveries/endings.ts";
import { GiftPost } from "../storage/deliveries/gift-post.ts";
import { lockFolder } from "../storage/folder-lock.ts";
import { SharedSaves } from "../storage/journal/shared-saves.ts";
import { Journal } from "../storage/journal.ts";
import { Spool } from "../storage/spool.ts";
import { UserDatabase } from "../storage/user/database.ts";
import type { ServerConfig } from "./config.ts";
import { repeat } from "./repeat.ts";
import type { Settings } from "./settings.ts";
import { createTools, type ServerTools } from "./tools.ts";

const SPOOL_FLUSH_MS = 1000;
const DELIVERY_MS = 500;
/** What is not delivered in this time at a stop is left to another process, or to the next start. */
const LAST_DELIVERY_MS = 1000;

export interface Storage {
  database: Database;
  journal: Journal;
  giftPost: GiftPost;
  tools: ServerTools;
  close(): Promise<void>;
}

/** Takes the data folder, opens the database, and keeps applying whatever waits in the spool, and delivering gifts and ended matches. */
export async function openStorage(
  settings: Settings,
  { entities, migrations, on }: ServerConfig,
  games: ReadonlyMap<string, Game>,
  log: Logger,
): Promise<Storage> {
  const unlock = await lockFolder(settings.dataDir, settings.redisUrl ? "shared" : "alone");
  const options = {
    user: (entities || migrations) && { entities, migrations },
    queuesEndings: Boolean(on?.matchEnded),
  };
  const database = await Database.open(settings, options).catch((error) => unlock().then(() => Promise.reject(error)));
  const shared = settings.redisUrl ? new SharedSaves(() => matchMaker.presence, log) : undefined;
  const journal = new Journal(database, new Spool(join(settings.dataDir, "spool")), log, shared);
  await journal.flush();
  const flusher = setInterval(() => void journal.flush(), SPOOL_FLUSH_MS);
  const giftPost = new GiftPost(database, log);
  const stopGifts = repeat(() => giftPost.deliver(), DELIVERY_MS);
  const tools = createTools(new UserDatabase(database), games);
  const endingPost = on?.matchEnded && new EndingPost(database, (match) => on.matchEnded?.(match, tools), log);
  const stopEndings = endingPost && repeat(() => endingPost.deliver(), DELIVERY_MS);
  return {
    database,
    journal,
    giftPost,
    tools,
    async close() {
      clearInterval(flusher);
      stopGifts();
      stopEndings?.();
      if (endingPost)
        await within(
          LAST_DELIVERY_MS,
          endingPost.deliver().then(() => endingPost.settled()),
        );
      await database.close();
      await unlock();
    },
  };
}
