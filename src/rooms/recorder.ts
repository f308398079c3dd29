import { matchMaker } from "@colyseus/core";
import type { PlayerOf } from "../engine/game.ts";
import type { Match } from "../engine/match.ts";
import type { GameState } from "../engine/state.ts";
import type { MatchStart } from "../storage/match-records.ts";
import { CharacterKeeper } from "./parts/character-keeper.ts";
import type { Services } from "./services.ts";

/** Puts a match on disk as it goes, and lets it show its start and its result only once they are there. */
export class Recorder {
  readonly #characters: CharacterKeeper | undefined;
  #start: MatchStart | undefined;
  #storing: Promise<void> | undefined;
  #isTrusted = true;

  constructor(
    private readonly match: Match,
    private readonly seed: number,
    private readonly services: Services,
    onOutdated: () => void,
  ) {
    if (match.game.character) this.#characters = new CharacterKeeper(match.game.name, services, onOutdated);
  }

  /** Stores whatever the match is waiting for. Nothing is returned when it waits for nothing. */
  catchUp(): Promise<void> | undefined {
    const { stage } = this.match;
    if (stage !== "starting" && stage !== "ending") return undefined;
    this.#storing ??= (stage === "starting" ? this.#storeStart() : this.#storeResult())
      .then(() => this.match.apply({ type: "stored" }))
      .finally(() => {
        this.#storing = undefined;
      })
      .then(() => this.catchUp());
    return this.#storing;
  }

  /** Adds someone who joined late, so that they are on record even if the process dies. */
  noteLateJoin(): void {
    if (!this.#start) return;
    void this.services.journal.write({ kind: "start", match: { ...this.#start, players: this.match.participants } });
  }

  async loadCharacter(playerId: string): Promise<unknown> {
    return this.#characters?.load(playerId);
  }

  /** Everyone is read in the same instant, with the one who has just left, so that no item is in two places. */
  async saveCharacters(leaver?: PlayerOf<GameState>): Promise<void> {
    const { game, world, players } = this.match;
    if (!this.#characters || !game.character) return;
    for (const player of leaver ? [...players, leaver] : players) {
      if (!this.#isTrusted) break;
      const receivedFrom = game.receivedFrom && [...game.receivedFrom(world, player)];
      this.#characters.note(player.id, game.character(world, player), receivedFrom);
    }
    if (leaver) this.#characters.forget(leaver.id);
    await this.#characters.save();
  }

  /** After a fault the state may be half changed, so characters stay as they were last saved. */
  distrustState(): void {
    this.#isTrusted = false;
  }

  async #storeStart(): Promise<void> {
    const { game, state, world, participants } = this.match;
    this.#start = {
      id: state.matchId,
      game: game.name,
      processId: matchMaker.processId,
      seed: this.seed,
      layout: { mapId: state.mapId, ...(this.#isTrusted && game.layout?.(world)) },
      rated: state.rated,
      startedAt: Date.now(),
      players: participants,
    };
    await this.services.journal.write({ kind: "start", match: this.#start });
  }

  async #storeResult(): Promise<void> {
    const { game, outcome } = this.match;
    if (!this.#start || !outcome) throw new Error("A match cannot end before it has started.");
    const result = { ...this.#start, ...outcome, endedAt: Date.now(), leaderboard: game.leaderboard ?? "best" };
    await this.saveCharacters();
    await this.services.journal.write({ kind: "result", match: result });
  }
}
