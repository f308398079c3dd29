import { hash } from "node:crypto";
import { Bots } from "../../../src/engine/bots.ts";
import type { Match } from "../../../src/engine/match.ts";
import { checksumOf } from "../../../src/resuming/checksum.ts";
import { setupText } from "../../../src/resuming/replayer.ts";
import { type LogStart, RoomLog } from "../../../src/resuming/room-log.ts";
import { GiftBox } from "../../../src/rooms/parts/gift-box.ts";
import { Saving } from "../../../src/rooms/parts/saving.ts";
import { type SimulatedProcess, silent } from "./process.ts";

/** Not the log's own checksum, which is under test. */
export function pictureOf({ game, state, stage, world, players, participants }: Match): string {
  const own = players.map((player) => [
    game.character?.(world, player),
    [...(game.receivedFrom?.(world, player) ?? [])],
  ]);
  return hash("sha1", JSON.stringify([stage, world.tick, String(world.random.state), state, own, participants]));
}

/** A room without sockets or seats, around the real parts that save a match and hand it its gifts. */
export class SimulatedRoom {
  readonly bots: Bots;
  readonly saving = Object.assign(new Saving(), { room: this });
  readonly giftBox = Object.assign(new GiftBox(this.saving), { room: this });
  readonly log = silent;
  readonly seats = { isClosed: false, all: [] };
  readonly errors: unknown[] = [];
  /** Those who are on their way in or out. */
  readonly busyIds = new Set<string>();
  /** The match has been told that its log is stored up to here. */
  storedTick = 0;
  readonly eventLog;

  constructor(
    readonly match: Match,
    readonly services: SimulatedProcess,
    start?: LogStart,
  ) {
    this.bots = new Bots(match);
    const { matchId: id, rated } = match.state;
    const header = { id, rated, roomId: id, roomName: match.game.name, setup: setupText(match.setup) };
    // A note is read in the same instant as the events, so it shows what a resume must arrive at.
    let note: object | undefined;
    const owner = {
      note: () => (note ??= { picture: pictureOf(match), bots: this.bots.levels, startedAt: this.saving.startedAt }),
      onLost: () => void Object.assign(this.seats, { isClosed: true }),
    };
    const log = new RoomLog(header, owner, start);
    const flush = async (isUrgent = true) => {
      const { tick } = match.world;
      const flushed = await services.logWriter.flush(log, isUrgent);
      if (flushed === "stored" && log.isOpen) this.storedTick = Math.max(this.storedTick, tick);
      return flushed;
    };
    this.eventLog = { log, flush, isEnding: false };
    services.logWriter.add(log);
    match.listeners.push((event) => {
      note = undefined;
      log.add(event);
    });
  }

  get isPlaying(): boolean {
    return !this.services.isHalted && !this.seats.isClosed && !this.match.world.ended;
  }

  join(playerId: string): void {
    this.#busy(playerId, async () => {
      const character = await this.saving.loadCharacter(playerId).catch(() => null);
      if (character === null) return;
      if (this.seats.isClosed || !this.match.isJoinable) return this.saving.forgetCharacter(playerId);
      this.match.apply({ type: "join", playerId, name: playerId.slice(0, 8), character });
      this.match.apply({ type: "connected", playerId, isConnected: true });
      this.saving.noteJoin();
    });
  }

  leave(playerId: string): void {
    this.#busy(playerId, () => this.saving.takeOut(playerId));
  }

  tick(count: number): void {
    for (let tick = 0; tick < count; tick++) {
      this.bots.think();
      this.match.apply({ type: "tick" });
    }
    this.watch(this.saving.catchUp());
  }

  addChecksum(): void {
    this.eventLog.log.add({ type: "checksum", checksum: checksumOf(this.match) });
  }

  watch(work: Promise<unknown> | undefined): void {
    work?.catch((error) => this.fail(error));
  }

  async abort(reason: string): Promise<void> {
    this.match.apply({ type: "breakOff", reason });
    this.watch(this.saving.catchUp());
  }

  fail(error: unknown): void {
    this.errors.push(error);
  }

  #busy(playerId: string, work: () => Promise<void>): void {
    if (this.busyIds.has(playerId)) return;
    this.busyIds.add(playerId);
    this.watch(work().finally(() => this.busyIds.delete(playerId)));
  }
}
