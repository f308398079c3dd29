import { randomUUID } from "node:crypto";
import type { MatchEvent } from "../../src/engine/events.ts";
import type { Game } from "../../src/engine/game.ts";
import type { HeadlessMatch } from "../../src/engine/headless-match.ts";
import { secondsToTicks, TICK_MS } from "../../src/engine/time.ts";
import { traitsOf } from "../../src/engine/traits.ts";
import { loadMaps } from "../../src/maps/catalogue.ts";
import { ChunkWriter, type LogEntry } from "../../src/resuming/entries.ts";
import { FLUSH_MS } from "../../src/resuming/log-writer.ts";
import { setupText } from "../../src/resuming/replayer.ts";
import type { MatchNote } from "../../src/rooms/parts/resuming.ts";
import type { Database } from "../../src/storage/database.ts";
import { type Append, appendToLogs } from "../../src/storage/logs/appending.ts";
import { NOBODY } from "../../src/storage/logs/ownership.ts";
import { built } from "../servers/built.ts";

const CHUNK_TICKS = FLUSH_MS / TICK_MS;
const CHECKSUM_TICKS = secondsToTicks(3);
/** After this the bots only repeat what they did, since their thinking costs more than the match. */
const THINKING_TICKS = secondsToTicks(10 * 60);
const SEEDS = 20;

export interface Sample {
  game: Game;
  minutes: number;
  /** Each has the same events and players, under a match id of its own. */
  copies?: number;
  /** By default every seat is taken. */
  playerIds?: string[];
  lastEntry?: LogEntry;
}

/** Has bots play a match without a room, and returns the logs that a room would have written of it. */
export async function playLogs(sample: Sample): Promise<Append[]> {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const logs = await play(sample, seed);
    if (logs) return logs;
  }
  throw new Error(`No bots lasted ${sample.minutes} minutes in ${sample.game.name}.`);
}

/** As a process that has stopped leaves them. */
export async function storeLogs(database: Database, logs: Append[]): Promise<void> {
  for (const log of logs) await database.transaction((manager) => appendToLogs(manager, NOBODY, [log], true));
}

/** Nothing if the match ends too soon. */
async function play(sample: Sample, seed: number): Promise<Append[] | undefined> {
  const engine = await built<typeof import("../../src/engine/headless-match.ts")>("engine/headless-match");
  const { checksumOf } = await built<typeof import("../../src/resuming/checksum.ts")>("resuming/checksum");
  const { game, minutes, copies = 1, playerIds = Array.from({ length: game.seats }, () => randomUUID()) } = sample;
  const match = new engine.HeadlessMatch(game, { seed, map: loadMaps(undefined).get(game.defaultMap ?? "") });
  const matchIds = Array.from({ length: copies }, () => randomUUID());
  const writer = new ChunkWriter();
  /** A chunk that is not the same for all has a text for each copy. */
  const chunks: string[][] = [];
  match.listeners.push((event) => writer.add(event));

  const tickets = playerIds.map((id, index) => ({ id, name: `Load ${index}` }));
  for (const { id, name } of tickets) match.join(id, name);
  for (const id of playerIds) match.automate(id, "hard");
  if (traitsOf(game).startsOnCommand) match.command(match.state.hostId, "start");
  const tick = tickerOf(match);
  for (let ticks = 1; match.world.tick < secondsToTicks(minutes * 60); ticks++) {
    if (match.stage === "starting") match.proceed();
    tick();
    if (match.world.ended) return undefined;
    if (ticks % CHUNK_TICKS === 0) chunks.push([writer.cut() as string]);
    if (ticks % CHECKSUM_TICKS !== 0) continue;
    const events = writer.cut();
    if (events) chunks.push([events]);
    chunks.push(
      matchIds.map((matchId) => {
        match.state.matchId = matchId;
        return JSON.stringify([{ type: "checksum", checksum: checksumOf(match) }]);
      }),
    );
  }
  if (sample.lastEntry) writer.add(sample.lastEntry);
  chunks.push([writer.cut() ?? "[]"]);

  const note: MatchNote = { tickets, kickedIds: [], bots: {}, presentIds: playerIds, startedAt: Date.now() };
  return matchIds.map((id, copy) => ({
    header: {
      id,
      roomName: game.name,
      roomId: id.slice(0, 8),
      rated: false,
      setup: setupText({ ...match.setup, matchId: id }),
    },
    epoch: 0,
    isNew: true,
    chunks: chunks.map((texts, position) => ({ logId: id, position, data: texts[copy] ?? (texts[0] as string) })),
    changes: { note: JSON.stringify(note) },
  }));
}

function tickerOf(match: HeadlessMatch): () => void {
  const thought: MatchEvent[][] = [];
  let ticks = 0;
  return () => {
    if (ticks++ >= THINKING_TICKS) {
      for (const event of thought[ticks % THINKING_TICKS] ?? []) match.apply(event);
      return;
    }
    const events: MatchEvent[] = [];
    match.listeners.push((event) => events.push(event));
    match.tick();
    match.listeners.pop();
    thought.push(events);
  };
}
