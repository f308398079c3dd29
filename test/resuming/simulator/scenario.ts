import assert from "node:assert/strict";
import { Match } from "../../../src/engine/match.ts";
import { Random } from "../../../src/engine/random.ts";
import { BUILT_IN_GAMES } from "../../../src/games/index.ts";
import { STARTER_ITEMS } from "../../../src/games/survival/content/items.ts";
import { survival } from "../../../src/games/survival/game.ts";
import { Replayer, type Rules } from "../../../src/resuming/replayer.ts";
import { type Database, StorageError } from "../../../src/storage/database.ts";
import { storeGift } from "../../../src/storage/deliveries/gifts.ts";
import type { claimLog } from "../../../src/storage/logs/ownership.ts";
import { findLog } from "../../../src/storage/logs/reading.ts";
import { voidLoggedMatch } from "../../../src/storage/records/matches.ts";
import { SimulatedProcess, settle, track } from "./process.ts";
import { pictureOf, SimulatedRoom } from "./room.ts";

/** Each gift is one item of a kind of its own, which nobody starts with, so that a second one is a copy. */
const GIFT_KINDS = Object.keys(survival.content.items).filter(
  (kind) => !STARTER_ITEMS.some((item) => item.kind === kind),
);
const STALL_MS = 15_000;

/** What all the scenarios of a run share. */
export interface Stage extends Rules {
  database: Database;
  sql(query: string): Promise<any[]>;
  playerIds: string[];
  clock: { ms: number };
  claim: typeof claimLog;
  count(what: string, amount?: number): void;
}

/** One match, whose process crashes or stalls once or twice. Throws at the first broken promise. */
export class Scenario {
  readonly #random: Random;
  readonly #game;
  readonly #id: string;
  /** The spools of two machines. */
  readonly #spools = [new Map<string, string>(), new Map<string, string>()];
  readonly #rooms: SimulatedRoom[] = [];
  readonly #giftKinds: string[] = [];
  readonly #droppedKinds = new Set<string>();
  #processCount = 0;

  constructor(
    private readonly stage: Stage,
    private readonly seed: number,
  ) {
    this.#random = new Random(seed);
    this.#game = BUILT_IN_GAMES[seed % BUILT_IN_GAMES.length]!;
    this.#id = `match-${seed}`;
  }

  async run(): Promise<void> {
    let stalled: SimulatedRoom | undefined;
    for (let faultsLeft = this.#oneIn(5) ? 2 : 1, isFirst = true; faultsLeft >= 0; faultsLeft--, isFirst = false) {
      const process = this.#startProcess();
      let room = isFirst ? await this.#open(process) : undefined;
      process.failureRate = this.#random.pick([0, 0.2, 0.5]);
      if (faultsLeft > 0 && this.#oneIn(2)) process.fuse = this.#random.int(1, 10);
      room ??= await this.#resume(process);
      if (stalled) await this.#wake(stalled, room);
      for (let steps = faultsLeft > 0 ? this.#random.int(1, 4) : 1; steps > 0 && room?.isPlaying; steps--)
        await this.#step(room);
      if (faultsLeft === 0 && room) await this.#finish(room);
      process.halt();
      stalled = this.#oneIn(2) ? room : undefined;
      if (faultsLeft > 0) this.stage.count(stalled ? "stalls" : "crashes");
      this.stage.count("failed writes", process.failedWrites);
      this.stage.clock.ms += STALL_MS;
      await this.#checkItems();
    }
    for (const spool of this.#spools) await this.#startProcess(spool).journal.flush();
    await this.#checkItems();
    await this.#checkResult();
    for (const { errors } of this.#rooms) assert.ifError(errors[0]);
  }

  #startProcess(spool = this.#random.pick(this.#spools)): SimulatedProcess {
    return new SimulatedProcess(`process-${++this.#processCount}`, this.stage.database, spool, this.#random.fork());
  }

  async #open(process: SimulatedProcess): Promise<SimulatedRoom> {
    const game = this.#game;
    const setup = { seed: this.seed, matchId: this.#id, rated: game.leaderboard === "rating" };
    const room = new SimulatedRoom(
      new Match(game, { ...setup, map: this.stage.maps.get(game.defaultMap ?? "") }),
      process,
    );
    this.#rooms.push(room);
    const playerIds = this.stage.playerIds.slice(0, 2);
    for (const id of playerIds) room.join(id);
    await settle();
    // Survival's people follow a script, since a bot would use up the items that are being counted.
    if (game.character) room.bots.add("normal");
    else for (const id of playerIds) room.bots.automate(id, "hard");
    room.match.apply({ type: "command", playerId: playerIds[0]!, name: "start" });
    while (room.match.stage === "lobby") room.tick(1);
    room.tick(1);
    await settle();
    return room;
  }

  /** Nothing if there is no match to go on with, or if the process halts on the way. */
  async #resume(process: SimulatedProcess): Promise<SimulatedRoom | undefined> {
    const outcome: { room?: SimulatedRoom; error?: unknown } = {};
    const tryUntilDone = (): Promise<unknown> =>
      this.#tryResume(process).then(
        (room) => Object.assign(outcome, { room }),
        (error) => (error instanceof StorageError ? tryUntilDone() : Object.assign(outcome, { error })),
      );
    void tryUntilDone();
    await settle();
    if (outcome.error) throw outcome.error;
    return outcome.room;
  }

  async #tryResume(process: SimulatedProcess): Promise<SimulatedRoom | undefined> {
    const { database, journal } = process;
    await journal.flush();
    const row = await this.stage.claim(database, (await findLog(database, this.#id))!, process.id);
    if (!row) return undefined;
    const replayer = new Replayer(row, this.stage);
    await track(replayer.catchUp(database));
    const { match, position } = replayer;
    const note = JSON.parse(row.note);
    assert.equal(pictureOf(match), note.picture, `the resumed state differs at tick ${match.world.tick}`);
    assert(match.world.tick >= this.#rooms.at(-1)!.storedTick, "ticks that were confirmed are missing");
    const characters = replayer.characters ? await journal.reclaimCharacters(row.roomName, replayer.characters) : [];
    if (!characters) {
      await voidLoggedMatch(database, row);
      this.stage.count("voided, as a character was ahead of the log");
      return undefined;
    }
    const room = new SimulatedRoom(match, process, { epoch: row.epoch, position });
    this.#rooms.push(room);
    for (const [id, level] of Object.entries<any>(note.bots)) room.bots.automate(id, level);
    room.saving.restore(note.startedAt, characters);
    this.stage.count("resumes");
    return room;
  }

  /** What a process does between two writes of its logs. */
  async #step(room: SimulatedRoom): Promise<void> {
    const { match, services } = room;
    const ticks = this.#random.int(1, this.#game.movement ? 8 : 120);
    room.tick(ticks);
    this.stage.count("ticks", ticks);
    this.stage.clock.ms += 400;
    if (this.#oneIn(8)) room.addChecksum();
    if (this.#oneIn(8)) services.refusals = this.#random.int(2, 6);
    if (this.#game.character) await this.#playSurvival(room);
    const playerId = this.#random.pick(this.stage.playerIds);
    if (room.isPlaying && match.player(playerId) && this.#oneIn(this.#game.character ? 3 : 6)) {
      room.leave(playerId);
      this.stage.count("leaves");
    } else if (room.isPlaying && !match.player(playerId) && match.isJoinable) {
      room.join(playerId);
      this.stage.count("joins");
    }
    if (!this.#oneIn(4)) void services.logWriter.write();
    if (this.#oneIn(4)) void services.journal.flush();
    await settle();
  }

  async #playSurvival(room: SimulatedRoom): Promise<void> {
    const { match } = room;
    const people = match.players.filter(({ bot }) => !bot) as any[];
    if (this.#giftKinds.length === 0 || this.#oneIn(3)) {
      const kind = GIFT_KINDS[this.#giftKinds.length]!;
      const { id } = this.#random.pick(people);
      this.#giftKinds.push(kind);
      await this.stage.database.transaction((manager) => storeGift(manager, id, "survival", { kind, count: 1 }));
      this.stage.count("gifts");
    }
    room.watch(room.services.giftPost.deliver([room.giftBox]));
    await settle();
    if (!room.isPlaying) return;
    for (const giver of people) {
      const taker = this.#random.pick(people);
      const { slot, kind } = [...giver.inventory.values()].find(({ kind }) => this.#giftKinds.includes(kind)) ?? {};
      if (!kind || taker === giver) continue;
      this.#droppedKinds.add(kind);
      const payload = match.apply({ type: "command", playerId: giver.id, name: "drop", payload: { slot } });
      const reply = match.apply({ type: "command", playerId: taker.id, name: "pickUp", payload });
      if (typeof reply !== "string") this.stage.count("trades");
    }
    if (this.#oneIn(2)) room.watch(room.saving.saveCharacters());
  }

  /** The stalled owner plays on, and may see everyone leave, before it hears that the match is another's. */
  async #wake(stalled: SimulatedRoom, successor: SimulatedRoom | undefined): Promise<void> {
    const { sql } = this.stage;
    const { services, match, eventLog } = stalled;
    if (!successor || !eventLog.log.isOpen) return;
    // A save or a result that had passed its log's check is still on its way, and the claims must deal with it.
    const written = services.isInMidWrite
      ? "SELECT * FROM duskhold_room_log_chunks ORDER BY position"
      : "SELECT total_changes()";
    const before = await sql(written);
    // Its connection may have been closed meanwhile.
    Object.assign(services, { failureRate: 0, refusals: this.#random.int(0, 1) });
    services.wake();
    stalled.tick(3);
    if (this.#oneIn(2)) for (const { id } of match.players) stalled.leave(id);
    else stalled.watch(stalled.saving.saveCharacters());
    for (let writes = 0; writes < 2; writes++) {
      void services.logWriter.write();
      await settle();
    }
    assert.deepEqual(await sql(written), before, "a stalled owner wrote");
    assert(eventLog.log.isLost, "a stalled owner did not find that it had lost its match");
    this.stage.count("stalled owners fenced");
  }

  async #finish(room: SimulatedRoom): Promise<void> {
    if (!room.seats.isClosed) for (const { id, bot } of room.match.players) if (!bot) room.leave(id);
    room.tick(1);
    for (let writes = 0; writes < 2; writes++) {
      void room.services.logWriter.write();
      await settle();
    }
  }

  async #checkItems(): Promise<void> {
    if (this.#giftKinds.length === 0) return;
    const rows = await this.stage.sql("SELECT data FROM characters UNION ALL SELECT data FROM duskhold_gifts");
    const stacks = rows.flatMap(({ data }) => {
      const { inventory = [], chest = [], setAside = [], ...gift } = JSON.parse(data ?? "{}");
      return [gift, ...inventory, ...chest, ...setAside];
    });
    for (const kind of this.#giftKinds) {
      const count = stacks.reduce((sum, stack) => sum + (stack.kind === kind ? stack.count : 0), 0);
      assert(count <= 1, `the gift of one ${kind} has become ${count}`);
      assert(count === 1 || this.#droppedKinds.has(kind), `the gift of one ${kind} is lost`);
    }
  }

  async #checkResult(): Promise<void> {
    const [{ status, results, ratings }] = await this.stage.sql(`SELECT status,
      (SELECT count(*) FROM counted WHERE what = 'result') AS results,
      (SELECT count(*) FROM counted WHERE what = 'rating') AS ratings FROM matches`);
    assert.notEqual(status, "running", "the match has no result");
    assert.equal(results, status === "ended" ? 1 : 0, "the match has two results");
    assert(ratings <= 2, "a rating moved twice");
    this.stage.count("ratings moved", ratings);
  }

  #oneIn(count: number): boolean {
    return this.#random.int(1, count) === 1;
  }
}
