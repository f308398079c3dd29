import type { Bot, BotLevel } from "./game.ts";
import type { Match } from "./match.ts";
import { Random } from "./random.ts";
import type { GameState } from "./state.ts";

/** Bots play a match from outside, as clients do: they read it, and all that they do enters it as events. */
export class Bots<S extends GameState = GameState, Extra extends object = object> {
  readonly #byPlayerId = new Map<string, { bot: Bot<S>; level: BotLevel }>();
  readonly #random: Random;

  constructor(private readonly match: Match<S, Extra>) {
    // Not the world's chance: a match must follow from its events, whatever its bots drew to choose them.
    this.#random = new Random(~match.setup.seed);
  }

  /** By player id. */
  get levels(): Record<string, BotLevel> {
    return Object.fromEntries(Array.from(this.#byPlayerId, ([playerId, { level }]) => [playerId, level]));
  }

  /** Adds a player that a bot plays, and returns its id, unless the rules turn it away. */
  add(level: BotLevel, team?: number): string | undefined {
    const playerId = this.match.apply({ type: "addBot", level, team });
    if (playerId) this.automate(playerId, level);
    return playerId;
  }

  /** Lets a bot play a player who is already in the match. */
  automate(playerId: string, level: BotLevel): void {
    const { match } = this;
    if (!match.player(playerId) || !match.game.bot)
      throw new Error(`No bot can play ${playerId} in ${match.game.name}.`);
    const bot = match.game.bot({
      playerId,
      level,
      map: match.world.map,
      random: this.#random.fork(),
      sees: (entity) => match.viewerOf(playerId)?.sees(entity) ?? false,
      request: (name, payload) => match.apply({ type: "command", playerId, name, payload }),
      // A copy, since a bot may go on changing its own.
      move: (intent) => match.apply({ type: "input", playerId, intent: { ...intent } }),
    });
    this.#byPlayerId.set(playerId, { bot, level });
  }

  /** Takes a player out of the match, and with them any bot that played them. */
  remove(playerId: string): void {
    this.#byPlayerId.delete(playerId);
    this.match.apply({ type: "leave", playerId });
  }

  /** Call before each tick. */
  think(): void {
    if (this.match.world.ended) return;
    for (const { bot } of this.#byPlayerId.values()) bot.think(this.match.state);
  }
}
