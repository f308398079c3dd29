import type { Game } from "./game.ts";
import type { GameState } from "./state.ts";
import { secondsToTicks, TICKS_PER_SECOND } from "./time.ts";

const COUNTDOWN_TICKS = secondsToTicks(3);
const BOT_OFFER_TICKS = secondsToTicks(10);

/** The wait for a full room: the offer of a bot, then the countdown. */
export class Lobby {
  #waitedTicks = 0;
  #countdownTicks: number | undefined;

  constructor(
    private readonly game: Pick<Game, "seats" | "bot">,
    private readonly state: GameState,
  ) {}

  /** Whether the countdown has run out. */
  tick(): boolean {
    const players = [...this.state.players.values()];
    const isFull = players.length === this.game.seats;
    // Once paired, a reload does not stop the count; before that, nobody is paired with a dropped player.
    if (!isFull) this.#countdownTicks = undefined;
    else if (this.#countdownTicks !== undefined) this.#countdownTicks--;
    else if (players.every((player) => player.connected)) this.#countdownTicks = COUNTDOWN_TICKS;

    this.#waitedTicks = isFull || players.length === 0 ? 0 : this.#waitedTicks + 1;
    this.state.botOffered = this.#waitedTicks >= BOT_OFFER_TICKS && this.game.bot !== undefined && !this.state.rated;
    this.state.countdown = Math.ceil((this.#countdownTicks ?? 0) / TICKS_PER_SECOND);
    return this.#countdownTicks === 0;
  }
}
