import type { GameState } from "../engine/state.ts";
import { check, refusingDamage } from "./errors.ts";
import {
  type Frame,
  type Moment,
  mapTexts,
  NAME_MARK,
  type ReplayPlayer,
  type SegmentEntry,
  type Setting,
} from "./format.ts";
import { Projection, type StateClass } from "./projection.ts";
import type { Source } from "./sources.ts";
import { Tree } from "./tree.ts";

/** One that the game's rules sent, to all or to `playerId`. */
export interface ReplayMessage {
  tick: number;
  type: string;
  payload: unknown;
  playerId?: string;
}

/** How far a segment has been played. */
interface Cursor {
  segment: number;
  frames: Frame[];
  tree: Tree;
  next: number;
  tick: number;
}

/** A recorded match, ended or still running, at one tick. Get one from `openReplay`. */
export class Replay<S = GameState> {
  readonly game: string;
  readonly matchId: string;
  readonly rated: boolean;
  readonly map: Setting["map"];
  readonly content: object;
  readonly delaySeconds: number;
  readonly moments: Moment[];
  players: ReplayPlayer[];
  /** One object for life, which `seek` and `viewAs` change in place. */
  readonly state = {} as S;
  tick = -1;
  readonly #segments: SegmentEntry[];
  /** The segments that the present tick is built from, and the next. */
  readonly #texts = new Map<number, Promise<string>>();
  #reason: string | undefined;
  #cursor: Cursor | undefined;
  #viewerId: string | undefined;
  #seekCount = 0;

  /** `State` is the game's state class of today. Fields that it has gained since the match get their defaults. */
  constructor(
    private readonly source: Source,
    public State?: StateClass,
  ) {
    const { index } = source;
    this.game = index.game;
    this.matchId = index.matchId;
    this.rated = index.rated;
    this.map = index.map;
    this.content = index.content;
    this.delaySeconds = index.delaySeconds ?? 0;
    this.moments = index.moments;
    this.players = index.players;
    this.#segments = index.segments;
    this.#reason = index.reason;
  }

  get firstTick(): number {
    return this.#entry(0)[0];
  }

  get lastTick(): number {
    return this.#entry(this.#segments.length - 1)[1];
  }

  get isLive(): boolean {
    return this.#reason === undefined;
  }

  /**
   * Goes to a tick, or to the nearer end. Of calls that overlap, the last one counts. A step forward resolves with the
   * messages that it has passed; one back, or over a whole segment, with none.
   */
  async seek(wanted: number): Promise<ReplayMessage[]> {
    if (Number.isNaN(wanted)) throw new RangeError("A tick is a number.");
    const tick = Math.max(this.firstTick, Math.min(this.lastTick, Math.floor(wanted)));
    const segment = this.#segmentAt(tick);
    const turn = ++this.#seekCount;
    const from = this.#cursor;
    const isStep = from !== undefined && tick >= this.tick && segment <= from.segment + 1;
    const first = isStep ? from.segment + 1 : segment - this.#entry(segment)[3];
    const texts = await this.#load(first, segment);
    if (turn !== this.#seekCount) return [];
    // A tree that damage has left half changed is not played on.
    this.#cursor = undefined;
    return refusingDamage(() => {
      let cursor = isStep ? from : undefined;
      const messages = cursor ? [this.#play(cursor, tick)] : [];
      for (const [at, text] of texts.entries()) {
        cursor = this.#begin(first + at, text, cursor?.tree);
        messages.push(this.#play(cursor, tick));
      }
      this.#cursor = cursor;
      this.tick = tick;
      this.#project();
      return isStep || !from ? messages.flat() : [];
    });
  }

  /** Narrows the state and the messages to what one player was sent. Without an id, shows everything. */
  viewAs(playerId?: string): void {
    this.#viewerId = playerId;
    refusingDamage(() => this.#project());
  }

  /** Learns how far a running match has got. */
  async refresh(): Promise<void> {
    const fromTick = this.lastTick + 1;
    const progress = this.isLive && (await this.source.progress?.(fromTick));
    if (!progress || this.lastTick >= fromTick || !this.isLive) return;
    this.#segments.push(...progress.segments);
    this.moments.push(...progress.moments);
    this.players = progress.players;
    this.#reason = progress.reason;
    if (this.#cursor) this.#fetchAhead(this.#cursor.segment);
  }

  #entry(segment: number): SegmentEntry {
    return this.#segments[segment] as SegmentEntry;
  }

  #segmentAt(tick: number): number {
    let low = 0;
    for (let high = this.#segments.length - 1; low < high; ) {
      const middle = Math.ceil((low + high) / 2);
      if (this.#entry(middle)[0] <= tick) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  #load(first: number, last: number): Promise<string[]> {
    const base = last - this.#entry(last)[3];
    for (const held of this.#texts.keys()) if (held < base || held > last + 1) this.#texts.delete(held);
    const texts = Array.from({ length: last - first + 1 }, (_, at) => this.#text(first + at));
    if (texts.length > 0) this.#fetchAhead(last);
    return Promise.all(texts);
  }

  #fetchAhead(segment: number): void {
    if (segment + 1 < this.#segments.length) void this.#text(segment + 1);
  }

  #text(segment: number): Promise<string> {
    const text = this.#texts.get(segment) ?? this.source.segment(this.#entry(segment)[0]);
    this.#texts.set(segment, text);
    // What failed is asked for again.
    text.catch(() => this.#texts.delete(segment));
    return text;
  }

  #begin(segment: number, text: string, before: Tree | undefined): Cursor {
    const frames = text.split("\n").flatMap((line): Frame[] => (line ? [JSON.parse(line)] : []));
    const [tick, , , depth] = this.#entry(segment);
    const tree = depth === 0 ? new Tree() : before;
    check(tree && (depth > 0 || frames[0]?.after === 0));
    check(frames.every(({ after }) => Number.isInteger(after) && after >= 0));
    return { segment, frames, tree, next: 0, tick };
  }

  #play(cursor: Cursor, untilTick: number): ReplayMessage[] {
    const messages: ReplayMessage[] = [];
    for (;;) {
      const frame = cursor.frames[cursor.next];
      if (!frame || cursor.tick + frame.after > untilTick) return messages;
      cursor.next++;
      cursor.tick += frame.after;
      cursor.tree.apply(frame);
      for (const [type, payload, playerId] of frame.messages ?? []) {
        if (playerId !== undefined && playerId !== (this.#viewerId ?? playerId)) continue;
        messages.push({ tick: cursor.tick, type, payload: mapTexts(payload, this.#withNames), playerId });
      }
    }
  }

  readonly #withNames = (text: string): string => {
    if (!text.includes(NAME_MARK)) return text;
    const nameOf = (id: string): string => (id ? (this.#player(id)?.name ?? "") : NAME_MARK);
    return text
      .split(NAME_MARK)
      .map((part, at) => (at % 2 === 0 ? part : nameOf(part)))
      .join("");
  };

  #player(id: string): ReplayPlayer | undefined {
    return this.players.find((player) => player.id === id);
  }

  #project(): void {
    if (!this.#cursor) return;
    const state = this.state as GameState;
    new Projection(this.#cursor.tree, this.#viewerId, this.#withNames).into(state, this.State);
    check(state.players instanceof Map);
    if (this.#reason === undefined || this.tick < this.lastTick) return;
    // Players are shown a result only once it is stored, which is after the last frame.
    Object.assign(state, { phase: "over", reason: this.#reason, saving: false });
    for (const [id, player] of state.players) Object.assign(player, { result: this.#player(id)?.result ?? "" });
  }
}
