import { matchMaker, RoomPlugin } from "@colyseus/core";
import type { PlayerState } from "../../engine/state.ts";
import { Refused } from "../../protocol/refusals.ts";
import type { CharacterSave } from "../../storage/characters.ts";
import { type MatchStart, storableStart } from "../../storage/records/match-records.ts";
import { CharacterKeeper } from "./character-keeper.ts";
import type { MatchRoom } from "./match-room.ts";

/** Puts a match on disk as it goes, and lets it show its start and its result only once they are there. */
export class Saving extends RoomPlugin<MatchRoom> {
  #keeper: CharacterKeeper | undefined;
  #start: MatchStart | undefined;
  #storing: Promise<void> | undefined;
  #isTrusted = true;
  readonly #removedIds = new Set<string>();

  get isTrusted(): boolean {
    return this.#isTrusted;
  }

  get startedAt(): number | undefined {
    return this.#start?.startedAt;
  }

  /** Goes on from where a match's last owner was. */
  restore(startedAt: number | undefined, characters: CharacterSave[]): void {
    if (startedAt !== undefined) this.#start = this.#startRecord(startedAt);
    this.#characters?.adopt(characters);
  }

  /** Stores whatever the match is waiting for. Nothing is returned when it waits for nothing. */
  catchUp(): Promise<void> | undefined {
    const { match } = this.room;
    if ((match.stage !== "starting" && match.stage !== "ending") || this.#isLost) return undefined;
    this.#storing ??= (match.stage === "starting" ? this.#storeStart() : this.#storeResult())
      .then(() => this.#isLost || match.apply({ type: "stored" }))
      .finally(() => {
        this.#storing = undefined;
      })
      .then(() => this.catchUp());
    return this.#storing;
  }

  /** Someone who joined late is put on record at once, in case the process dies. */
  noteJoin(): void {
    this.#characters?.logSaves();
    if (this.#start) void this.#writeStart({ ...this.#start, players: this.room.match.participants });
  }

  async loadCharacter(playerId: string): Promise<unknown> {
    return this.#characters?.load(playerId).catch((error) => {
      this.room.log.warn({ playerId, cause: String(error) }, "a character could not be loaded");
      throw new Refused("storage-unavailable");
    });
  }

  /** For a player who was turned away after their character was loaded. */
  forgetCharacter(playerId: string): void {
    this.#characters?.forget(playerId);
  }

  /** Takes a player out of the match, and resolves when that is on disk, so that no resumed match has them back. */
  async takeOut(playerId: string): Promise<void> {
    const { match, bots, eventLog } = this.room;
    const player = match.player(playerId);
    bots.remove(playerId);
    await Promise.all([this.saveCharacters(player), this.catchUp(), eventLog.flush()]);
  }

  /** Everyone is read in the same instant, with the one who has just left, so that no item is in two places. */
  async saveCharacters(leaver?: PlayerState): Promise<void> {
    const { game, world, players } = this.room.match;
    const characters = this.#characters;
    if (!characters) return;
    const owners = this.#isTrusted ? [...players, ...(leaver ? [leaver] : [])].filter((player) => !player.bot) : [];
    // All are read before any is noted, so that a throw leaves no half of a trade to be saved.
    const readings = owners.map((player) => {
      const character = game.character?.(world, player);
      // Saved as it is, it would keep its player out from the next visit on.
      if (game.character) game.characterSchema?.parse(character);
      return { player, character, givers: game.receivedFrom && [...game.receivedFrom(world, player)] };
    });
    for (const { player, character, givers } of readings)
      characters.note(player.id, character, givers, this.room.match.giftsTakenBy(player));
    if (leaver) characters.forget(leaver.id);
    await characters.save();
  }

  /** After a bug the state may be half changed, so characters stay as they were last saved. */
  distrustState(): void {
    this.#isTrusted = false;
  }

  /** The match goes on in another process, so this one writes nothing. */
  get #isLost(): boolean {
    const { log, isEnding } = this.room.eventLog;
    return log.isLost && !isEnding;
  }

  /** Saves in the run of play wait for the log's next write. */
  get #isUrgent(): boolean {
    const { stage, state } = this.room.match;
    return stage !== "playing" || state.paused;
  }

  get #characters(): CharacterKeeper | undefined {
    const { room } = this;
    const { game } = room.match;
    if (game.character || game.receive)
      this.#keeper ??= new CharacterKeeper(game.name, room.services, {
        log: (note) => room.eventLog.log.add({ type: "characters", note }),
        awaitLog: () => room.eventLog.flush(this.#isUrgent).then(() => !this.#isLost),
        onOutdated: (playerIds) => this.#removeOutdated(playerIds),
      });
    return this.#keeper;
  }

  /**
   * The keeper goes on dropping the saves of whoever takes these players' things, so the rest can play on. The room
   * ends instead where that would be everyone, where a player has come back to the same fate, or where leaving is rated.
   */
  #removeOutdated(playerIds: string[]): void {
    const { match, seats } = this.room;
    const outdated = seats.all.filter((seat) => playerIds.includes(seat.id) && !seat.released);
    if (!match.game.receivedFrom || match.state.rated || outdated.some(({ id }) => this.#removedIds.has(id))) {
      void this.room.abort("superseded");
      return;
    }
    for (const seat of outdated) {
      this.#removedIds.add(seat.id);
      void seats.vacate(seat.id);
    }
  }

  #storeStart(): Promise<void> {
    this.#start = this.#startRecord(Date.now());
    this.room.eventLog.log.isDormant = false;
    return this.#writeStart(this.#start);
  }

  async #writeStart(match: MatchStart): Promise<void> {
    const { eventLog, services } = this.room;
    if ((await eventLog.flush()) !== "lost") await services.journal.write({ kind: "start", match });
  }

  #startRecord(startedAt: number): MatchStart {
    const { game, state, world, participants, setup } = this.room.match;
    return storableStart({
      id: state.matchId,
      game: game.name,
      processId: matchMaker.processId,
      seed: setup.seed,
      layout: { mapId: state.mapId, ...(this.#isTrusted && game.layout?.(world)) },
      rated: state.rated,
      startedAt,
      players: participants,
    });
  }

  async #storeResult(): Promise<void> {
    const { game, outcome } = this.room.match;
    if (!this.#start || !outcome) throw new Error("A match cannot end before it has started.");
    const result = { ...this.#start, ...outcome, endedAt: Date.now(), leaderboard: game.leaderboard ?? "best" };
    const { eventLog, services } = this.room;
    await this.saveCharacters();
    if ((await eventLog.flush()) === "lost") return;
    eventLog.isEnding = true;
    await services.journal.write({ kind: "result", match: result });
    eventLog.log.end();
  }
}
