import { randomUUID } from "node:crypto";
import type { CharacterBatch, CharacterNote, CharacterSave, SaveId } from "../../storage/characters.ts";
import { claimName } from "../../storage/claims.ts";
import { Latest } from "../../storage/journal/latest.ts";
import type { Services } from "../services.ts";

/** One stay of a player in the room. */
interface Visit {
  /** The character as it was last noted. */
  latest: CharacterSave;
  hasChanged: boolean;
  /** The newest version that the database has confirmed. */
  storedVersion: number;
  /** The saves that it has not answered for, oldest first. All but the last are fallbacks. */
  unconfirmed: CharacterSave[];
  /** How many players the last of those took things from. */
  giverCount: number;
  /** The gifts that a confirmed save has used up. */
  storedGifts: Set<string>;
}

/** What a keeper needs of its room. */
export interface KeeperRoom {
  log(note: CharacterNote): void;
  /** A character is never saved ahead of its log. Resolves with whether the room may still save. */
  awaitLog(): Promise<boolean>;
  /** These players are in the room, and nothing that they do there can be saved any more. */
  onOutdated(playerIds: string[]): void;
}

/** Loads a room's characters, and saves those that changed, together. */
export class CharacterKeeper {
  readonly #key = randomUUID();
  readonly #present = new Map<string, Visit>();
  /** Also those who have left, until their last save is stored. */
  readonly #visits = new Set<Visit>();
  /** Whose things each player has taken. `undefined` is anyone's. */
  readonly #receivedFrom = new Map<string, Set<string> | undefined>();
  readonly #writes = new Latest<void>();
  #hasNews = false;
  #loggedNote = "";

  constructor(
    private readonly game: string,
    private readonly services: Pick<Services, "journal">,
    private readonly room: KeeperRoom,
  ) {}

  async load(playerId: string): Promise<unknown> {
    const latest = await this.services.journal.loadCharacter(this.game, playerId);
    const character = JSON.parse(latest.data ?? "null") ?? undefined;
    this.#begin(latest);
    return character;
  }

  /** For a resumed match, whose characters have been claimed for it. */
  adopt(saves: CharacterSave[]): void {
    for (const save of saves) this.#begin(save);
    this.logSaves();
  }

  /** Call in the same instant as whatever changed them, so that the log cannot end between the two. */
  logSaves(): void {
    const held = Array.from(this.#present.values(), ({ latest }) => idOf(latest));
    const hasLeaver = [...this.#visits].some((visit) => !this.#isPresent(visit) && !isStored(visit));
    const note = { held, unsaved: hasLeaver ? this.#batch() : undefined };
    const text = JSON.stringify(note);
    if (text !== this.#loggedNote) this.room.log(note);
    this.#loggedNote = text;
  }

  /** Everyone is noted in the same instant, and then saved. `giftIds` are all that they have taken in this visit. */
  note(playerId: string, character: object | undefined, receivedFrom?: string[], giftIds: string[] = []): void {
    const visit = this.#present.get(playerId);
    if (!visit) return;
    const earlier = this.#receivedFrom.get(playerId) ?? [];
    this.#receivedFrom.set(playerId, receivedFrom && new Set([...earlier, ...receivedFrom]));
    const data = character ? JSON.stringify(character) : visit.latest.data;
    const gifts = giftIds.filter((id) => !visit.storedGifts.has(id));
    if (visit.latest.data === data && gifts.every((id) => visit.latest.gifts?.includes(id))) return;
    visit.latest = { ...visit.latest, data, gifts, version: visit.latest.version + 1 };
    visit.hasChanged = true;
  }

  forget(playerId: string): void {
    this.#present.delete(playerId);
  }

  /** Resolves when everything noted so far is on disk. */
  save(): Promise<void> {
    for (const visit of this.#visits) {
      if (visit.hasChanged) this.#queue(visit);
      else if (!this.#isPresent(visit) && isStored(visit)) this.#visits.delete(visit);
    }
    this.logSaves();
    return this.#writes.run(this.#key, () => this.#write());
  }

  #queue(visit: Visit): void {
    const givers = this.#giversTo(visit.latest.playerId);
    const needs = [...this.#visits]
      .filter((other) => other !== visit && givers.has(other.latest.playerId) && !isStored(other))
      .map(({ latest }) => idOf(latest));
    if (givers.size === visit.giverCount) visit.unconfirmed.pop();
    visit.unconfirmed.push({ ...visit.latest, needs });
    visit.giverCount = givers.size;
    visit.hasChanged = false;
    this.#hasNews = true;
  }

  /** With their givers in turn, since a thing can pass through someone's hands between two saves. */
  #giversTo(playerId: string): Set<string> {
    const givers = new Set([playerId]);
    for (const id of givers) {
      if (this.#receivedFrom.has(id) && !this.#receivedFrom.get(id)) return new Set(this.#receivedFrom.keys());
      for (const giver of this.#receivedFrom.get(id) ?? []) givers.add(giver);
    }
    return givers;
  }

  #begin(latest: CharacterSave): void {
    const visit: Visit = {
      latest,
      hasChanged: false,
      storedVersion: latest.version,
      unconfirmed: [],
      giverCount: 0,
      storedGifts: new Set(),
    };
    this.#present.set(latest.playerId, visit);
    this.#visits.add(visit);
  }

  /** Every batch repeats what is unconfirmed, so it is whole without the ones before it. */
  #batch(): CharacterBatch {
    const visits = [...this.#visits];
    const saves = visits.flatMap(({ unconfirmed }) => unconfirmed.slice(-1));
    const fallbacks = visits.flatMap(({ unconfirmed }) => unconfirmed.slice(0, -1));
    return { game: this.game, key: this.#key, saves, fallbacks };
  }

  async #write(): Promise<void> {
    if (!this.#hasNews) return;
    this.#hasNews = false;
    const sent = [...this.#visits].map((visit) => ({ visit, saves: [...visit.unconfirmed] }));
    const batch = this.#batch();
    if (!(await this.room.awaitLog())) return;
    const written = await this.services.journal.saveCharacters(batch);
    if (written === "spooled") return;
    const outdated = new Set<string>();
    for (const { visit, saves } of sent) {
      visit.unconfirmed = visit.unconfirmed.filter((save) => !saves.includes(save));
      for (const save of saves) {
        if (!written.dropped.has(save)) confirm(visit, save);
        else if (this.#isPresent(visit)) outdated.add(save.playerId);
      }
    }
    this.logSaves();
    if (outdated.size > 0) this.room.onOutdated([...outdated]);
  }

  #isPresent(visit: Visit): boolean {
    return this.#present.get(visit.latest.playerId) === visit;
  }
}

function idOf({ playerId, claimId, version }: CharacterSave): SaveId {
  return { playerId, claimId: claimName(claimId), version };
}

function confirm(visit: Visit, { version, gifts = [] }: CharacterSave): void {
  visit.storedVersion = version;
  for (const id of gifts) visit.storedGifts.add(id);
}

function isStored({ latest, storedVersion }: Visit): boolean {
  return latest.version === storedVersion;
}
