import type { RoomLogChunkRow } from "../storage/entities.ts";
import type { Append, LogHeader } from "../storage/logs/appending.ts";
import { NOBODY } from "../storage/logs/ownership.ts";
import type { ReplayAppend } from "../storage/replays/appending.ts";
import { ChunkWriter, type LogEntry } from "./entries.ts";

/** What one player's commands, inputs and reports may add to a log. Ordinary play takes under half of this rate. */
export const PLAYER_SHARE = { bytes: 64 * 1024, bytesPerSecond: 8 * 1024 };
/** Shares beside the players', for what the room writes itself, such as characters and gifts. */
const SPARE_SHARES = 16;
const MAX_BYTES = 128 * 2 ** 20;

/** `away`: the database did not take it, and it waits. `lost`: another process owns the room, or its match has ended. */
export type Flushed = "stored" | "away" | "lost";

export interface LogOwner {
  /** What the room needs to come back, beside its events. It is read in the same instant as they are. */
  note(): object;
  onLost(): void;
}

/** A match's recording, which is written with its log. */
export interface ReplayFeed {
  /** All that the database is not known to have. */
  pending(): ReplayAppend | undefined;
  confirm(append: ReplayAppend): void;
}

/** Where a new owner goes on. */
export interface LogStart {
  epoch: number;
  position: number;
}

/** One room's log, as its owner holds it: what has not been written yet, and whether it may still be. */
export class RoomLog {
  readonly epoch: number;
  /** Nothing is written while another process reads the last of it. */
  isHeld = false;
  /** Nothing is written until the room is worth bringing back. */
  isDormant = false;
  isLost = false;
  /** It has outgrown its bounds. The room goes on without it, and cannot be resumed. */
  isAbandoned = false;
  replay: ReplayFeed | undefined;
  /** How many players may be adding to it at once. */
  seats = 0;
  readonly #openedAtMs = performance.now();
  readonly #entries = new ChunkWriter();
  #chunks: RoomLogChunkRow[] = [];
  #changes: Append["changes"] = {};
  #position: number;
  #isNew: boolean;
  #note = "";
  #cutBytes = 0;
  #isClosing = false;

  constructor(
    readonly header: LogHeader,
    private readonly owner: LogOwner,
    start?: LogStart,
  ) {
    this.epoch = start?.epoch ?? 0;
    this.#position = start?.position ?? 0;
    this.#isNew = !start;
    if (start) this.#changes.status = "open";
  }

  get waitingBytes(): number {
    return this.#chunks.reduce((sum, { data }) => sum + data.length, this.#entries.size);
  }

  get totalBytes(): number {
    return this.#cutBytes + this.#entries.size;
  }

  /** Players cannot make it so by their rate, since each is held to a share. */
  get isOvergrown(): boolean {
    const share = PLAYER_SHARE.bytes + (PLAYER_SHARE.bytesPerSecond * (performance.now() - this.#openedAtMs)) / 1000;
    return this.totalBytes > Math.min(MAX_BYTES, (this.seats + SPARE_SHARES) * share);
  }

  /** Whether the room could still be brought back from it. */
  get isOpen(): boolean {
    return !this.#isClosing && !this.isLost && !this.isDormant;
  }

  /** Whether nothing more will be written. */
  get isDone(): boolean {
    const isWritten = this.#chunks.length === 0 && Object.keys(this.#changes).length === 0;
    return this.isLost || (this.#isClosing && (isWritten || this.isDormant));
  }

  add(entry: LogEntry): void {
    if (!this.#isClosing && !this.isLost) this.#entries.add(entry);
  }

  setAttempts(attempts: number): void {
    if (this.isOpen) this.#changes.attempts = attempts;
  }

  /** The room is not to come back. */
  end(): void {
    this.#close({ status: "ended" });
  }

  /** The room is to come back in another process, or after the next start. */
  release(): void {
    this.#close({ processId: NOBODY, attempts: 0 });
  }

  abandon(): void {
    this.end();
    this.isAbandoned = true;
    this.#chunks = [];
  }

  /** All that the database is not known to have. */
  pending(): Append {
    this.#cut();
    return {
      header: this.header,
      epoch: this.epoch,
      isNew: this.#isNew,
      chunks: [...this.#chunks],
      changes: { ...this.#changes },
      replay: this.replay?.pending(),
    };
  }

  confirm({ chunks, changes, replay }: Append): void {
    if (replay) this.replay?.confirm(replay);
    this.#isNew = false;
    this.#chunks.splice(0, chunks.length);
    const unsent = Object.entries(this.#changes).filter(
      ([name, value]) => changes[name as keyof typeof changes] !== value,
    );
    this.#changes = Object.fromEntries(unsent);
  }

  lose(): void {
    const wasOpen = !this.isLost && !this.#isClosing;
    this.isLost = true;
    this.#chunks = [];
    if (wasOpen) this.owner.onLost();
  }

  #close(changes: Append["changes"]): void {
    if (this.#isClosing) return;
    this.#cut();
    this.isHeld = false;
    this.#isClosing = true;
    Object.assign(this.#changes, changes);
  }

  #cut(): void {
    if (this.#isClosing) return;
    const data = this.#entries.cut();
    if (data) this.#chunks.push({ logId: this.header.id, position: this.#position++, data });
    this.#cutBytes += data?.length ?? 0;
    const note = JSON.stringify(this.owner.note());
    if (note !== this.#note) this.#changes.note = this.#note = note;
  }
}
