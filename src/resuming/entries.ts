import type { EventOf, MatchEvent } from "../engine/events.ts";
import type { CharacterNote } from "../storage/characters.ts";

/** What a match's log holds: its events, and between them what a new owner needs to check and to carry on. */
export type LogEntry =
  MatchEvent | { type: "checksum"; checksum: string } | { type: "characters"; note: CharacterNote };

type Input = EventOf<"input">;
type Fields = Record<string, unknown>;

/**
 * In a chunk, which is a JSON array, a number is that many ticks. An array is an input: the place of its player among
 * those of the chunk's earlier inputs, then any fields that differ from their last. Anything else is an entry as it is.
 */
type Item = number | [slot: number, changes?: Fields] | LogEntry;

/** Writes entries into chunks. Each chunk can be read without the ones before it. */
export class ChunkWriter {
  /** About the length of the next chunk. */
  size = 0;
  readonly #lastInputs = new Map<string, { slot: number; input: Input }>();
  #items: string[] = [];
  #ticks = 0;

  /** The entry is turned into text at once, since the rules may go on to change what it holds. */
  add(entry: LogEntry): void {
    if (entry.type === "tick") {
      this.#ticks++;
      return;
    }
    this.#endTicks();
    const item = entry.type === "input" ? this.#inputItem(entry) : JSON.stringify(entry);
    this.#items.push(item);
    this.size += item.length;
  }

  /** What has been added since the last call, if anything. */
  cut(): string | undefined {
    this.#endTicks();
    const items = this.#items;
    this.#items = [];
    this.size = 0;
    this.#lastInputs.clear();
    return items.length > 0 ? `[${items}]` : undefined;
  }

  #endTicks(): void {
    if (this.#ticks > 0) this.#items.push(String(this.#ticks));
    this.#ticks = 0;
  }

  #inputItem(input: Input): string {
    const known = this.#lastInputs.get(input.playerId);
    const before = known?.input;
    this.#lastInputs.set(input.playerId, { slot: known?.slot ?? this.#lastInputs.size, input });
    if (!known || !before || before.rewindTicks !== input.rewindTicks) return JSON.stringify(input);
    if (before.intent === input.intent) return `[${known.slot}]`;
    const changes = changesBetween(before.intent, input.intent);
    return changes ? `[${known.slot},${JSON.stringify(changes)}]` : JSON.stringify(input);
  }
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
  const lastInputs: Input[] = [];
  for (const item of JSON.parse(chunk) as Item[]) {
    if (typeof item === "number") {
      for (let tick = 0; tick < item; tick++) yield TICK;
    } else if (Array.isArray(item)) {
      const [slot, changes] = item;
      const before = lastInputs[slot] as Input;
      lastInputs[slot] = changes ? { ...before, intent: { ...before.intent, ...changes } } : before;
      yield lastInputs[slot];
    } else {
      if (item.type === "input") {
        const slot = lastInputs.findIndex(({ playerId }) => playerId === item.playerId);
        lastInputs[slot < 0 ? lastInputs.length : slot] = item;
      }
      yield item;
    }
  }
}
