import type { EventOf, GiftAnswer } from "../events.ts";
import type { Game, PlayerOf, World } from "../game.ts";
import type { GameState } from "../state.ts";

/**
 * The gifts that each player has had during their stay. A new stay starts afresh, from a saved character that may
 * never have got them.
 */
export class ReceivedGifts<S extends GameState, Extra extends object> {
  readonly #byPlayer = new WeakMap<object, Map<string, "taken" | "failed">>();

  constructor(private readonly game: Game<S, Extra>) {}

  takenBy(player: PlayerOf<S>): string[] {
    return [...(this.#byPlayer.get(player) ?? [])].filter(([, fate]) => fate === "taken").map(([id]) => id);
  }

  offer(world: World<S> & Extra, player: PlayerOf<S> | undefined, { giftId, gift }: EventOf<"gift">): GiftAnswer {
    const { game } = this;
    if (!player || !game.receive) return "later";
    const had = this.#byPlayer.get(player) ?? new Map();
    this.#byPlayer.set(player, had);
    if (had.has(giftId)) return "repeated";
    try {
      if (game.receive(world, player, structuredClone(gift)) === "later") return "later";
      // A gift that spoils the character would do so again in every match.
      const character = game.character?.(world, player);
      if (character) game.characterSchema?.parse(character);
      had.set(giftId, "taken");
      return "taken";
    } catch (error) {
      had.set(giftId, "failed");
      return { error };
    }
  }
}
