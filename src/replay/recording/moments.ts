import type { Match } from "../../engine/match.ts";
import type { Moment } from "../format.ts";

/** Finds what is worth a mark: whatever the game's `moments` newly lists, and players who come or go. */
export class Moments {
  #holding: Set<string> | undefined;
  #playerIds: string[] | undefined;

  /** A resumed match has had its marks for what already holds. */
  constructor(
    private readonly match: Match,
    isResumed: boolean,
  ) {
    if (isResumed) this.take();
  }

  /** Those since the last call. */
  take(): Moment[] {
    const { game, world, players } = this.match;
    const { tick } = world;
    const holding = new Map<string, Moment>();
    for (const { kind, number, playerId } of game.moments?.(world) ?? []) {
      holding.set(`${kind} ${number} ${playerId}`, { tick, kind, number, playerId });
    }
    const playerIds = players.map(({ id }) => id);
    const before = this.#playerIds ?? playerIds;
    const moments = [
      ...[...holding].flatMap(([key, moment]) => (this.#holding?.has(key) ? [] : moment)),
      ...playerIds.filter((id) => !before.includes(id)).map((playerId) => ({ tick, kind: "joined", playerId })),
      ...before.filter((id) => !playerIds.includes(id)).map((playerId) => ({ tick, kind: "left", playerId })),
    ];
    this.#holding = new Set(holding.keys());
    this.#playerIds = playerIds;
    return moments;
  }
}
