import { setImmediate as nextTurn } from "node:timers/promises";
import type { Game } from "../engine/game.ts";
import type { GameMap } from "../engine/map.ts";
import { Match, type MatchSetup } from "../engine/match.ts";
import type { CharacterNote } from "../storage/characters.ts";
import type { Database } from "../storage/database.ts";
import type { RoomLogRow } from "../storage/entities.ts";
import { chunksOf } from "../storage/logs/reading.ts";
import { checksumOf } from "./checksum.ts";
import { entriesOf } from "./entries.ts";

/** A tenth of a tick, so that the rooms of this process are not kept waiting. */
const SLICE_MS = 5;

/** The rules that a process plays by. */
export interface Rules {
  games: ReadonlyMap<string, Game>;
  maps: ReadonlyMap<string, GameMap>;
}

/** The present rules do not give the match that was logged. */
export class Mismatch extends Error {
  constructor(
    readonly tick: number,
    words: string,
    options?: ErrorOptions,
  ) {
    super(words, options);
  }
}

/** A match's setup as its log holds it. */
export function setupText({ map, ...setup }: MatchSetup): string {
  return JSON.stringify({ ...setup, mapId: map?.id });
}

/** Builds a match again from tick 0, by applying its log. Throws `Mismatch` rather than guess. */
export class Replayer {
  readonly match: Match;
  /** The position of the next chunk. */
  position = 0;
  characters: CharacterNote | undefined;
  onDifference = (tick: number): void => {
    throw new Mismatch(tick, "the state differs from the log's");
  };

  constructor(
    private readonly log: Pick<RoomLogRow, "id" | "roomName" | "setup">,
    { games, maps }: Rules,
  ) {
    const { mapId, ...setup } = JSON.parse(log.setup) as Omit<MatchSetup, "map"> & { mapId?: string };
    const game = games.get(log.roomName);
    const map = maps.get(mapId ?? "");
    if (!game || (mapId && !map)) throw new Mismatch(0, game ? `there is no map "${mapId}"` : "there is no such game");
    try {
      this.match = new Match(game, { ...setup, map });
    } catch (cause) {
      throw new Mismatch(0, "the rules threw", { cause });
    }
  }

  /** Applies what the database holds and this has not, in slices between turns of the event loop. */
  async catchUp(database: Database, onSlice: (ms: number) => void = () => {}): Promise<void> {
    for await (const chunk of chunksOf(database, this.log.id, this.position)) {
      const steps = this.steps(chunk);
      for (let isDone = false; !isDone; ) {
        const startMs = performance.now();
        do isDone = steps.next().done === true;
        while (!isDone && performance.now() - startMs < SLICE_MS);
        onSlice(performance.now() - startMs);
        await nextTurn();
      }
    }
  }

  /** Applies a chunk, and yields after each tick. */
  *steps(chunk: string): Generator<void> {
    const { match } = this;
    for (const entry of entriesOf(chunk)) {
      if (entry.type === "characters") {
        this.characters = entry.note;
      } else if (entry.type === "checksum") {
        if (checksumOf(match) !== entry.checksum) this.onDifference(match.world.tick);
      } else {
        try {
          match.apply(entry);
        } catch (cause) {
          throw new Mismatch(match.world.tick, "the rules threw", { cause });
        }
        if (entry.type === "tick") yield;
      }
    }
    this.position++;
  }
}
