import type { EventOf, MatchEvent } from "../engine/events.ts";
import type { CharacterNote } from "../storage/characters.ts";

/** What a match's log holds: its events, and between them what a new owner needs to check and to carry on. */
export type LogEntry =
  MatchEvent | { type: "checksum"; checksum: string } | { type: "characters"; note: CharacterNote };

type Move = EventOf<"input" | "report">;
type Fields = Record<string, unknown>;

/**
 * In a chunk, which is a JSON array, a number is that many ticks. An array is an input or a report: the place of its
 * player and kind among the chunk's earlier ones, then any fields that differ from the last. The rest are entries.
 */
type Item = number | [slot: number, changes?: Fields] | LogEntry;

/** Writes entries into chunks. Each chunk can be read without the ones before it. */
export class ChunkWriter {
  /** About the length of the next chunk. */
  size = 0;
  readonly #lastMoves = new Map<string, { slot: number; move: Move }>();
  #items: string[] = [];
  #ticks = 0;

  /** The entry is turned into text at once, since the rules may go on to change what it holds. */
  add(entry: LogEntry): void {
    if (entry.type === "tick") {
      this.#ticks++;
      return;
    }
    this.#endTicks();
    const item = isMove(entry) ? this.#moveItem(entry) : JSON.stringify(entry);
    this.#items.push(item);
    this.size += item.length;
  }

  /** What has been added since the last call, if anything. */
  cut(): string | undefined {
    this.#endTicks();
    const items = this.#items;
    this.#items = [];
    this.size = 0;
    this.#lastMoves.clear();
    return items.length > 0 ? `[${items}]` : undefined;
  }

  #endTicks(): void {
    if (this.#ticks > 0) this.#items.push(String(this.#ticks));
    this.#ticks = 0;
  }

  #moveItem(move: Move): string {
    const key = keyOf(move);
    const known = this.#lastMoves.get(key);
    this.#lastMoves.set(key, { slot: known?.slot ?? this.#lastMoves.size, move });
    if (!known || rewindOf(known.move) !== rewindOf(move)) return JSON.stringify(move);
    const [before, after] = [fieldsOf(known.move), fieldsOf(move)];
    if (before === after) return `[${known.slot}]`;
    const changes = changesBetween(before, after);
    return changes ? `[${known.slot},${JSON.stringify(changes)}]` : JSON.stringify(move);
  }
}

function isMove(entry: LogEntry): entry is Move {
  return entry.type === "input" || entry.type === "report";
}

function keyOf({ type, playerId }: Move): string {
  return type + playerId;
}

function fieldsOf(move: Move): object {
  return move.type === "input" ? move.intent : move.report;
}

function rewindOf(move: Move): number | undefined {
  return move.type === "input" ? move.rewindTicks : undefined;
}

function withChanges(move: Move, changes: Fields): Move {
  return move.type === "input"
    ? { ...move, intent: { ...move.intent, ...changes } }
    : { ...move, report: { ...move.report, ...changes } };
}

/** Nothing if a field has gone, which changes cannot say. */
function changesBetween(before: object, after: object): Fields | undefined {
  const [old, now] = [before as Fields, after as Fields];
  for (const name in old) if (now[name] === undefined && old[name] !== undefined) return undefined;
  const changes: Fields = {};
  for (const name in now) if (now[name] !== old[name]) changes[name] = now[name];
  return changes;
}

const TICK = { type: "tick" } as const;

export function* entriesOf(chunk: string): Generator<LogEntry> {
  const lastMoves: Move[] = [];
  for (const item of JSON.parse(chunk) as Item[]) {
    if (typeof item === "number") {
      for (let tick = 0; tick < item; tick++) yield TICK;
    } else if (Array.isArray(item)) {
      const [slot, changes] = item;
      const before = lastMoves[slot] as Move;
      lastMoves[slot] = changes ? withChanges(before, changes) : before;
      yield lastMoves[slot];
    } else {
      if (isMove(item)) {
        const slot = lastMoves.findIndex((move) => keyOf(move) === keyOf(item));
        lastMoves[slot < 0 ? lastMoves.length : slot] = item;
      }
      yield item;
    }
  }
}
