import { matchMaker, type Room } from "@colyseus/core";
import type { Meters } from "../rooms/services.ts";
import type { Database } from "../storage/database.ts";
import type { Journal } from "../storage/journal.ts";
import type { SampleRow } from "../storage/moderation/entities.ts";
import { storeSample } from "../storage/moderation/figures.ts";

export const SAMPLE_MS = 10_000;

/** Stores this process's figures, so that any process's console can show them. */
export class Sampler {
  #latenessMs = 0;
  #queueWaitSeconds = 0;

  constructor(
    private readonly rooms: { all: Room[] },
    private readonly journal: Journal,
    private readonly database: Database,
  ) {}

  /** The same meters, which also tell this sampler. */
  watch(meters: Meters): Meters {
    return {
      ...meters,
      tick: (durationMs, latenessMs) => {
        this.#latenessMs = Math.max(this.#latenessMs, latenessMs);
        meters.tick(durationMs, latenessMs);
      },
      queueWait: (seconds) => {
        this.#queueWaitSeconds = Math.max(this.#queueWaitSeconds, seconds);
        meters.queueWait(seconds);
      },
    };
  }

  /** The figures since the last sample was stored. */
  read(): SampleRow {
    const { all } = this.rooms;
    return {
      processId: matchMaker.processId,
      at: Date.now(),
      // A member of a party has two sockets.
      players: new Set(all.flatMap(({ clients }) => clients.map(({ auth }) => auth?.id))).size,
      rooms: all.length,
      queueWaitSeconds: Math.round(this.#queueWaitSeconds * 10) / 10,
      latenessMs: Math.round(this.#latenessMs * 10) / 10,
      pendingWrites: this.journal.pendingCount,
    };
  }

  /** While the database is away, the charts have a gap. */
  async store(): Promise<void> {
    const sample = this.read();
    this.#latenessMs = this.#queueWaitSeconds = 0;
    await this.database.run((manager) => storeSample(manager, sample), { lane: "background" }).catch(() => {});
  }
}
