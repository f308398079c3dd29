import { batch, signal } from "@preact/signals";
import { clamp } from "../../engine/space/geometry.ts";
import type { GameState } from "../../engine/state.ts";
import { secondsToTicks, TICK_MS } from "../../engine/time.ts";
import type { Replay } from "../../replay/replay.ts";
import type { Source, Watching } from "../kit/source.ts";

export const SPEEDS = [0.5, 1, 2, 4, 8];

/** A running match arrives in pieces of 5 s, so playing this far behind its end never runs dry. */
const LIVE_MARGIN_TICKS = secondsToTicks(7);
/** After a longer frame, such as a hidden tab's or one that waited for the network, the rest of the time is dropped. */
const MAX_FRAME_MS = 250;

/** A stretch of unbroken play that follows one player. The screen is mounted afresh for each. */
export interface Take {
  number: number;
  source: Source;
  playerId: string;
}

/** Plays a recording, and is the source that a game's screen draws it from. */
export class Playback {
  readonly take = signal<Take | undefined>();
  readonly tick = signal(0);
  readonly lastTick = signal(0);
  readonly isLive = signal(false);
  readonly isPlaying = signal(true);
  readonly speed = signal(1);
  /** Why it has stopped, if the recording could not be read. */
  readonly fault = signal<unknown>();
  readonly watching: Watching;
  readonly #listeners = new Set<(serverMs: number) => void>();
  #nowMs = 0;
  #followed: object | undefined;
  /** The move that is under way. A later one takes its place. */
  #move: { toMs: number } | undefined;

  /** With `hasSecrets`, the screen gets only what the followed player got, until `showAll`. */
  constructor(
    readonly replay: Replay<GameState>,
    private wantedId: string,
    hasSecrets: boolean,
  ) {
    const { content, map } = replay;
    const camera = { x: 0, y: 0, zoom: 1 };
    this.watching = { content, map, camera, isCameraFree: signal(false), showsAll: signal(!hasSecrets) };
    this.#noteLength();
  }

  get hasEnded(): boolean {
    return !this.isLive.value && this.tick.value >= this.lastTick.value;
  }

  get isCaughtUp(): boolean {
    return this.lastTick.value - this.tick.value <= 2 * LIVE_MARGIN_TICKS;
  }

  /** Call once a frame. */
  async advance(elapsedMs: number): Promise<void> {
    if (this.#move || !this.isPlaying.peek() || !this.take.peek()) return;
    if (this.replay.isLive && this.speed.peek() > 1 && this.tick.peek() >= this.#liveTick) this.speed.value = 1;
    const toMs = this.#within(this.#nowMs + Math.min(elapsedMs, MAX_FRAME_MS) * this.speed.peek());
    if (Math.floor(toMs / TICK_MS) === this.replay.tick) this.#nowMs = toMs;
    else await this.#moveTo(toMs, false);
  }

  jumpTo(tick: number): Promise<void> {
    return this.#moveTo(tick * TICK_MS, true);
  }

  /** Presses add up, even while the first still waits for the network. */
  skip(seconds: number): Promise<void> {
    return this.#moveTo((this.#move?.toMs ?? this.#nowMs) + 1000 * seconds, true);
  }

  catchUp(): Promise<void> {
    this.speed.value = 1;
    this.isPlaying.value = true;
    return this.jumpTo(this.#liveTick);
  }

  togglePause(): void {
    const startsOver = this.hasEnded;
    this.isPlaying.value = startsOver || !this.isPlaying.value;
    if (startsOver) void this.jumpTo(this.replay.firstTick);
  }

  changeSpeed(steps: number): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + steps] ?? this.speed.value;
  }

  follow(playerId: string): void {
    this.wantedId = playerId;
    this.watching.isCameraFree.value = false;
    this.#show(false);
  }

  followNext(): void {
    const ids = [...this.replay.state.players.keys()];
    this.follow(ids[(ids.indexOf(this.take.value?.playerId ?? "") + 1) % ids.length] ?? "");
  }

  showAll(isSo: boolean): void {
    this.watching.showsAll.value = isSo;
    this.#look();
    this.#show(false);
  }

  /** Learns how far a running match has come. */
  async refresh(): Promise<void> {
    await this.replay.refresh();
    this.#noteLength();
  }

  /** The rest of a running match is not to be had, as when its host has withdrawn the leave to watch. */
  cutOff(fault: unknown): void {
    this.fault.value = fault;
    this.isLive.value = false;
    this.isPlaying.value = false;
  }

  get #liveTick(): number {
    return this.replay.lastTick - LIVE_MARGIN_TICKS;
  }

  #noteLength(): void {
    this.lastTick.value = this.replay.lastTick;
    this.isLive.value = this.replay.isLive;
  }

  #within(ms: number): number {
    return clamp(ms, this.replay.firstTick * TICK_MS, this.replay.lastTick * TICK_MS);
  }

  async #moveTo(wantedMs: number, isJump: boolean): Promise<void> {
    const { replay } = this;
    const move = { toMs: this.#within(wantedMs) };
    this.#move = move;
    const fault = await replay.seek(move.toMs / TICK_MS).then(
      () => undefined,
      (error: unknown) => error,
    );
    if (this.#move !== move) return;
    this.#move = undefined;
    this.fault.value = fault;
    if (fault) {
      this.isPlaying.value = false;
      return;
    }
    this.#nowMs = move.toMs;
    this.#show(isJump);
  }

  /** While the wanted player is not in the match, another one is followed. */
  #show(isJump: boolean): void {
    const { replay } = this;
    const { players } = replay.state;
    const last = this.take.peek();
    const player = players.get(this.wantedId) ?? players.get(last?.playerId ?? "") ?? [...players.values()][0];
    batch(() => {
      this.tick.value = replay.tick;
      if (isJump || player !== this.#followed) {
        this.#followed = player;
        this.take.value = { number: (last?.number ?? 0) + 1, source: this.#newSource(), playerId: player?.id ?? "" };
        this.#look();
      }
    });
    for (const listener of this.#listeners) listener(replay.tick * TICK_MS);
  }

  #look(): void {
    this.replay.viewAs((!this.watching.showsAll.peek() && this.take.peek()?.playerId) || undefined);
  }

  #newSource(): Source {
    const listeners = this.#listeners;
    listeners.clear();
    return {
      name: this.replay.game,
      state: this.replay.state,
      watching: this.watching,
      nowMs: () => this.#nowMs,
      onChange(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
    };
  }
}
