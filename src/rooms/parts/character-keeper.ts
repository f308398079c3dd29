import { type CharacterSave, claimCharacter } from "../../storage/characters.ts";
import type { Services } from "../services.ts";

/** Loads a room's characters, and saves those that changed, together. */
export class CharacterKeeper {
  readonly #latest = new Map<string, CharacterSave>();
  /** Changed since the database last confirmed them. Every batch repeats these, so it is whole without the spool. */
  readonly #unconfirmed = new Map<string, CharacterSave>();
  #hasNews = false;
  #saving: Promise<void> = Promise.resolve();

  /** `onOutdated`: another room has taken a character over, so nothing that happens here can be saved any more. */
  constructor(
    private readonly game: string,
    private readonly services: Pick<Services, "database" | "journal">,
    private readonly onOutdated: () => void,
  ) {}

  async load(playerId: string): Promise<unknown> {
    // The player's last save may still be waiting for the database.
    await this.services.journal.flush();
    const save = await claimCharacter(this.services.database, this.game, playerId);
    this.#latest.set(playerId, save);
    return JSON.parse(save.data ?? "null") ?? undefined;
  }

  note(playerId: string, character: object, _receivedFrom?: string[]): void {
    const before = this.#latest.get(playerId);
    const data = JSON.stringify(character);
    if (!before || before.data === data) return;
    const save = { ...before, data, version: before.version + 1 };
    this.#latest.set(playerId, save);
    this.#unconfirmed.set(playerId, save);
    this.#hasNews = true;
  }

  forget(playerId: string): void {
    this.#latest.delete(playerId);
  }

  /** Resolves when everything noted so far is on disk. */
  save(): Promise<void> {
    this.#saving = this.#saving.then(async () => {
      if (!this.#hasNews) return;
      this.#hasNews = false;
      const saves = [...this.#unconfirmed.values()];
      const written = await this.services.journal.write({ kind: "characters", batch: { game: this.game, saves } });
      if (written === "outdated") this.onOutdated();
      if (written !== "stored") return;
      for (const save of saves) {
        if (this.#unconfirmed.get(save.playerId) === save) this.#unconfirmed.delete(save.playerId);
      }
    });
    return this.#saving;
  }
}
