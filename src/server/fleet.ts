import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { RedisPresence } from "@colyseus/redis-presence";
import type { Redis } from "ioredis";
import { type HostStatus, oldestFirst } from "../matchmaking/directory.ts";
import type { Listing } from "../matchmaking/listing.ts";
import { Locks } from "../matchmaking/locks.ts";
import { Refused } from "../protocol/refusals.ts";
import { RankedRoom } from "../rooms/ranked-room.ts";
import { processesWithRunningMatches } from "../storage/matches.ts";
import { listingOf } from "../wire/workarounds.ts";
import { type Host, type Hosting, voidLostMatches } from "./hosting.ts";
import { type Beat, Peers, POLL_MS } from "./peers.ts";
import { OutageProofDriver } from "./redis.ts";

const ROLL = "duskhold:processes";
/** This many turns without a good poll mean that Redis hangs, or takes no writes. */
const HUNG_POLLS = 5;
/** After an outage, time for every process to list its seats again before any player is given another. */
const SETTLING_POLLS = 3;
/** Time for every process to see that this one drains. */
const NOTICE_POLLS = 2;
const MAX_ARRIVAL_POLLS = 8;
const AUDIT_EVERY_POLLS = 10;

/** The processes that share a Redis. Colyseus carries their rooms; this notices deaths and outages, and tidies up. */
export class Fleet implements Hosting {
  readonly locks: Locks;
  readonly framework: Hosting["framework"];
  readonly #peers = new Peers();
  #timer: NodeJS.Timeout | undefined;
  #polls = 0;
  #isPolling = false;
  #missedPolls = 0;
  #settlingPolls = 0;
  #wasCutOff = false;
  #hasLeft = false;

  constructor(
    private readonly redis: Redis,
    private readonly host: Host,
  ) {
    this.locks = new Locks(redis);
    this.framework = {
      presence: new RedisPresence(redis),
      driver: new OutageProofDriver(redis, () => this.isReachable),
    };
    redis.on("close", () => {
      if (!this.#wasCutOff && !this.#hasLeft) host.log.warn("Redis is away; matches go on, and matchmaking waits");
      this.#wasCutOff = true;
    });
  }

  get isReachable(): boolean {
    return !this.#wasCutOff && this.#settlingPolls === 0 && this.#missedPolls < HUNG_POLLS;
  }

  statusOf(processId: string): HostStatus {
    if (processId !== matchMaker.processId) return this.#peers.statusOf(processId);
    return this.host.rooms.isDraining ? "draining" : "alive";
  }

  /** Read afresh, so that no room is sent to a process that has just begun to drain. */
  async accepting(): Promise<string[]> {
    const others = [...(await this.#readRoll())]
      .filter(([processId, beat]) => beat.isAccepting && this.statusOf(processId) === "alive")
      .map(([processId]) => processId);
    const refusal = this.host.refusal();
    if (refusal && others.length === 0) throw new Refused(refusal);
    return refusal ? others : [matchMaker.processId, ...others];
  }

  async join(): Promise<void> {
    await this.#poll();
    this.#timer = setInterval(() => this.#inBackground(this.#takeTurn()), POLL_MS);
  }

  /** Players who are on their way here get to arrive, so that they hear `closing` and no join fails. */
  async withdraw(): Promise<void> {
    this.#inBackground(this.#beat());
    const { rooms } = this.host;
    for (let polls = 0; polls < MAX_ARRIVAL_POLLS && rooms.all.length > 0; polls++) {
      if (polls >= NOTICE_POLLS && !rooms.expectsPlayers) return;
      await sleep(POLL_MS);
    }
  }

  leave(): void {
    this.#hasLeft = true;
    clearInterval(this.#timer);
    this.#inBackground(matchMaker.presence.hdel(ROLL, matchMaker.processId));
  }

  async #takeTurn(): Promise<void> {
    this.#missedPolls++;
    if (this.#isPolling) return;
    this.#isPolling = true;
    await this.#poll().finally(() => {
      this.#isPolling = false;
    });
    this.#missedPolls = 0;
  }

  async #poll(): Promise<void> {
    // Without an entry in the roll, Redis was emptied or another process took this one for dead.
    const wasMissing = await this.#beat();
    if (this.#settlingPolls > 0 && --this.#settlingPolls === 0) this.host.log.info("matchmaking is back");
    if (this.#wasCutOff) this.#settlingPolls = SETTLING_POLLS;
    const mustRelist = wasMissing || this.#wasCutOff;
    this.#wasCutOff = false;
    if (mustRelist) await this.#relist();
    for (const processId of this.#peers.observe(await this.#readRoll())) await this.#sweep(processId);
    if (this.#polls++ % AUDIT_EVERY_POLLS === 0) this.#inBackground(this.#audit());
  }

  async #beat(): Promise<boolean> {
    if (this.#hasLeft) return false;
    const { refusal, rooms } = this.host;
    const beat: Beat = { count: this.#polls, isAccepting: !refusal(), isDraining: rooms.isDraining };
    return (await this.redis.hset(ROLL, matchMaker.processId, JSON.stringify(beat))) > 0;
  }

  async #readRoll(): Promise<Map<string, Beat>> {
    const entries = Object.entries(await matchMaker.presence.hgetall(ROLL));
    return new Map(entries.filter(([id]) => id !== matchMaker.processId).map(([id, beat]) => [id, JSON.parse(beat)]));
  }

  /** Redis may also have come back from an old snapshot, with listings that are out of date or of rooms long closed. */
  async #relist(): Promise<void> {
    const { driver, processId } = matchMaker;
    const closed = (await driver.query({ processId })).filter(({ roomId }) => !matchMaker.getLocalRoomById(roomId));
    await Promise.all([
      ...closed.map(({ roomId }) => driver.remove(roomId)),
      ...this.host.rooms.all.map((room) => driver.persist(listingOf(room))),
    ]);
  }

  /** The entry in the roll goes last, so a process that only stalled lists its rooms again after they are removed. */
  async #sweep(processId: string): Promise<void> {
    await matchMaker.driver.cleanup?.(processId);
    await matchMaker.stats.excludeProcess(processId);
    if (await matchMaker.presence.hdel(ROLL, processId)) this.host.log.warn({ processId }, "a process is lost");
    this.#peers.forget(processId);
    this.#inBackground(voidLostMatches(this.host, processId));
  }

  /** Starts to watch processes that left only listings or matches behind, as when one dies while Redis is away. */
  async #audit(): Promise<void> {
    await matchMaker.restoreMissingRoomCaches();
    const listings: Listing[] = await matchMaker.query({});
    this.#closeSecondQueue(listings.filter(({ processId }) => this.statusOf(processId) === "alive"));
    for (const processId of await processesWithRunningMatches(this.host.database)) this.statusOf(processId);
  }

  /** One opens while the first one's process stalls. Its players hear `closing`, and join the first. */
  #closeSecondQueue(listings: Listing[]): void {
    for (const queue of this.host.rooms.all.filter((room) => room instanceof RankedRoom)) {
      const own = listingOf(queue);
      const isFirst = (other: Listing) => other.name === own.name && !other.locked && oldestFirst(other, own) < 0;
      if (listings.some(isFirst)) queue.drain();
    }
  }

  /** Whatever fails here is done again by a later poll or audit. */
  #inBackground(work: unknown): void {
    Promise.resolve(work).catch((error) => {
      if (!this.#hasLeft) this.host.log.warn({ cause: String(error) }, "upkeep between processes failed");
    });
  }
}
