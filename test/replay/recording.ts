import { gzipSync } from "node:zlib";
import { Encoder } from "@colyseus/schema";
import { HeadlessMatch } from "../../src/engine/headless-match.ts";
import { loadMaps } from "../../src/maps/catalogue.ts";
import { openReplay } from "../../src/replay/open.ts";
import { type Piece, Recorder, settingOf } from "../../src/replay/recording/recorder.ts";
import { fileHead } from "../../src/replay/writing.ts";
import { Snapshot } from "../../src/wire/state/snapshot.ts";

/** A match without a room, recorded as a room would. `step` plays one tick. */
export function recorded(game: any, names: string[], { seed = 1, level = "hard" as const } = {}) {
  const map = game.defaultMap && loadMaps(undefined, [game]).get(game.defaultMap);
  const match = new HeadlessMatch<any, any>(game, { seed, map, matchId: "a-match" });
  const snapshot = new Snapshot(new Encoder(match.state), game.Player);
  const recorder = new Recorder(match, snapshot);
  match.emit = (...message) => recorder.addMessage(...message);
  for (const [at, name] of names.entries()) {
    match.join(`p${at + 1}`, name);
    if (game.bot) match.automate(`p${at + 1}`, level);
  }
  if (game.starts === "on-command") match.command("p1", "start", {});
  const step = () => {
    match.tick();
    if (match.stage === "starting") match.proceed();
    const faults = snapshot.update();
    if (faults.length > 0) throw new Error(faults[0]);
    recorder.record();
  };
  const players = names.map((name, at) => ({ id: `p${at + 1}`, name, bot: false }));
  const pieces: Piece[] = [];
  return {
    match,
    players,
    step,
    playTo(tick: number, each?: () => void) {
      while (match.world.tick < tick && !match.world.ended) {
        each?.();
        step();
      }
    },
    /** The index and the segments' texts so far. */
    parts() {
      pieces.push(...recorder.take());
      const firstTicks = [...new Set(pieces.map(({ firstTick }) => firstTick))];
      const segments = firstTicks.map((firstTick) => {
        const own = pieces.filter((piece) => piece.firstTick === firstTick);
        return {
          firstTick,
          depth: own[0]!.depth,
          lastTick: own.at(-1)!.lastTick,
          text: own.map(({ text }) => text).join(""),
        };
      });
      const moments = pieces.flatMap((piece) => piece.moments);
      return { index: { ...settingOf(match), players, moments, reason: "over" }, segments };
    },
  };
}

export async function fileOf({ index, segments }: { index: any; segments: any[] }): Promise<Buffer> {
  const packed = segments.map(({ text, data }) => data ?? gzipSync(text));
  const entries = segments.map(({ firstTick, lastTick, depth = 0 }, at) => [
    firstTick,
    lastTick,
    packed[at].length,
    depth,
  ]);
  return Buffer.concat([await fileHead({ ...index, segments: entries }), ...packed]);
}

export const openFile = (file: Uint8Array, options?: any) => openReplay<any>(new Blob([file as any]), options);

/** A replay's state in the form of a schema's `toJSON`. */
export function plain(value: any): any {
  if (Array.isArray(value)) return value.map(plain);
  if (typeof value !== "object" || value === null) return value;
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined).map(([key, item]) => [key, plain(item)]));
}
