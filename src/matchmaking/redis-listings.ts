import { type IRoomCache, initializeRoomCache, matchMaker } from "@colyseus/core";
import type { ChainableCommander, Redis } from "ioredis";
import { createdAtMs } from "./listing.ts";
import { Listings } from "./listings.ts";

const LISTINGS = "duskhold:listings";
const LISTERS = "duskhold:listers";
const indexOf = (key: string): string => `duskhold:index:${key}`;
/** All that a process has written, so that it can go with the process. An entry is a place, and perhaps a key. */
const entriesOf = (processId: string): string => `duskhold:entries:${processId}`;
/** With the process in it, so that a room's old owner cannot remove what its new one has listed. */
const placeOf = ({ roomId, processId }: IRoomCache): string => `${roomId}@${processId}`;
const entryOf = (room: IRoomCache, key?: string): string => JSON.stringify([placeOf(room), key]);

/**
 * The listings of all processes. Each process writes its own, and keeps a copy from which it can write them again.
 * No write is waited for: Redis answers one connection in order, so it comes before any reply or unlock that follows.
 */
export class RedisListings extends Listings {
  #hasMissedWrites = false;

  constructor(private readonly redis: Redis) {
    super();
  }

  /** Whether a write was lost, so that `relist` is needed. */
  get hasMissedWrites(): boolean {
    return this.#hasMissedWrites;
  }

  override async withKey(key: string, limit: number = Infinity): Promise<IRoomCache[]> {
    const places = await this.redis.zrange(indexOf(key), 0, Number.isFinite(limit) ? limit - 1 : -1);
    const texts = places.length > 0 ? await this.redis.hmget(LISTINGS, ...places) : [];
    return texts.flatMap((text) => (text ? parse(text) : []));
  }

  override async cleanup(processId: string): Promise<void> {
    await run(await this.#erasing(processId));
  }

  /** The processes that have listed anything, whether or not they are alive. */
  listers(): Promise<string[]> {
    return this.redis.smembers(LISTERS);
  }

  /** Whether Redis holds as many entries for this process as it should. */
  async isWhole(): Promise<boolean> {
    let count = this.own.size;
    for (const { keys } of this.own.values()) count += keys.size;
    return (await this.redis.scard(entriesOf(matchMaker.processId))) === count;
  }

  /** Replaces all that Redis holds for this process, which may be nothing or an old snapshot. */
  async relist(): Promise<void> {
    this.#hasMissedWrites = false;
    try {
      const commands = (await this.#erasing(matchMaker.processId)).sadd(LISTERS, matchMaker.processId);
      for (const { room, keys } of this.own.values()) {
        list(commands, room, true);
        for (const key of keys) file(commands, room, key, true);
      }
      await run(commands);
    } catch (error) {
      this.#hasMissedWrites = true;
      throw error;
    }
  }

  protected override async all(): Promise<IRoomCache[]> {
    return (await this.redis.hvals(LISTINGS)).map(parse);
  }

  protected override writeListing(room: IRoomCache, isListed: boolean): void {
    this.#write((commands) => list(commands, room, isListed));
  }

  protected override writeKey(room: IRoomCache, key: string, isFiled: boolean): void {
    this.#write((commands) => file(commands, room, key, isFiled));
  }

  #write(fill: (commands: ChainableCommander) => ChainableCommander): void {
    const miss = (): void => {
      this.#hasMissedWrites = true;
    };
    if (this.redis.status === "ready") run(fill(this.redis.multi())).catch(miss);
    else miss();
  }

  async #erasing(processId: string): Promise<ChainableCommander> {
    const entries = await this.redis.smembers(entriesOf(processId));
    const commands = this.redis.multi().srem(LISTERS, processId);
    for (const entry of entries) {
      const [place, key]: [string, string | null] = JSON.parse(entry);
      if (key === null) commands.hdel(LISTINGS, place);
      else commands.zrem(indexOf(key), place);
      commands.srem(entriesOf(processId), entry);
    }
    return commands;
  }
}

function list(commands: ChainableCommander, room: IRoomCache, isListed: boolean): ChainableCommander {
  return isListed
    ? commands.hset(LISTINGS, placeOf(room), JSON.stringify(room)).sadd(entriesOf(room.processId), entryOf(room))
    : commands.hdel(LISTINGS, placeOf(room)).srem(entriesOf(room.processId), entryOf(room));
}

function file(commands: ChainableCommander, room: IRoomCache, key: string, isFiled: boolean): ChainableCommander {
  return isFiled
    ? commands.zadd(indexOf(key), createdAtMs(room), placeOf(room)).sadd(entriesOf(room.processId), entryOf(room, key))
    : commands.zrem(indexOf(key), placeOf(room)).srem(entriesOf(room.processId), entryOf(room, key));
}

async function run(commands: ChainableCommander): Promise<void> {
  const failure = (await commands.exec())?.find(([error]) => error)?.[0];
  if (failure) throw failure;
}

function parse(text: string): IRoomCache {
  return initializeRoomCache(JSON.parse(text));
}
