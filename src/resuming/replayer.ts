import { setImmediate as nextTurn } from "node:timers/promises";
import type { Game } from "../engine/game.ts";
import { Match, type MatchSetup } from "../engine/match.ts";
import type { GameMap } from "../engine/space/map.ts";
import { secondsToTicks } from "../engine/time.ts";
import type { CharacterNote } from "../storage/characters.ts";
import type { Database } from "../storage/database.ts";
import type { RoomLogRow } from "../storage/entities.ts";
import { chunksOf } from "../storage/logs/reading.ts";
import { checksumOf } from "./checksum.ts";
import { entriesOf } from "./entries.ts";

/** A tenth of a tick, so that the rooms of this process are not kept waiting. */
const SLICE_MS = 5;
const CHECK_EVERY_TICKS = secondsToTicks(30);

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

function hasChecksum(chunk: string): boolean {
  return chunk.includes('"checksum"') && [...entriesOf(chunk)].some(({ type }) => type === "checksum");
}

/** Builds a match again from tick 0, by applying its log. Throws `Mismatch` rather than guess. */
export class Replayer {
  readonly match: Match;
  /** The position of the next chunk. */
  position = 0;
  characters: CharacterNote | undefined;
  #checkedTick = -Infinity;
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
    let startMs = performance.now();
    const play = async (chunks: string[], isLast: boolean): Promise<void> => {
      for (const chunk of chunks) {
        for (const _tick of this.steps(chunk, isLast)) {
          if (performance.now() - startMs < SLICE_MS) continue;
          // A slice that spans a read of the database was mostly a wait.
          onSlice(Math.min(performance.now() - startMs, 2 * SLICE_MS));
          await nextTurn();
          startMs = performance.now();
        }
      }
    };
    // Chunks are held back until the next checksum, so that the last one is known for what it is.
    const held: string[] = [];
    for await (const chunk of chunksOf(database, this.log.id, this.position)) {
      if (hasChecksum(chunk)) await play(held.splice(0), false);
      held.push(chunk);
    }
    await play(held, true);
  }

  /** Applies a chunk, and yields after each tick. Checksums cost as much as the rules, so it may pass over most. */
  *steps(chunk: string, checksAll = true): Generator<void> {
    const { match } = this;
    for (const entry of entriesOf(chunk)) {
      if (entry.type === "characters") {
        this.characters = entry.note;
      } else if (entry.type === "checksum") {
        if (!checksAll && match.world.tick < this.#checkedTick + CHECK_EVERY_TICKS) continue;
        this.#checkedTick = match.world.tick;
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
