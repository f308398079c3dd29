import type { GameState } from "../state.ts";
import { secondsToTicks, TICKS_PER_SECOND } from "../time.ts";
import type { Traits } from "../traits.ts";

const COUNTDOWN_TICKS = secondsToTicks(3);
const BOT_OFFER_TICKS = secondsToTicks(10);
/** How long a public lobby's host alone decides on the start, once there is company. */
const HOST_ONLY_TICKS = secondsToTicks(45);

/** The wait for the start: for a full room and its countdown, or for the host. */
export class Lobby {
  #waitedTicks = 0;
  #countdownTicks: number | undefined;

  constructor(
    private readonly seats: number,
    private readonly traits: Traits,
    private readonly state: GameState,
  ) {}

  /** Whether the match must start now. */
  tick(): boolean {
    if (this.traits.needsFullRoom) return this.#waitForFullRoom();
    if (this.traits.startsOnCommand && !this.state.inviteOnly) this.#waitForHost();
    return false;
  }

  close(): void {
    Object.assign(this.state, { countdown: 0, hostOnlySeconds: 0, anyoneMayStart: false });
  }

  #waitForFullRoom(): boolean {
    const players = [...this.state.players.values()];
    const isFull = players.length === this.seats;
    // Once paired, a reload does not stop the count; before that, nobody is paired with a dropped player.
    if (!isFull) this.#countdownTicks = undefined;
    else if (this.#countdownTicks !== undefined) this.#countdownTicks--;
    else if (players.every((player) => player.connected)) this.#countdownTicks = COUNTDOWN_TICKS;

    this.#waitedTicks = isFull || players.length === 0 ? 0 : this.#waitedTicks + 1;
    this.state.botOffered = this.#waitedTicks >= BOT_OFFER_TICKS && this.traits.offersPractice && !this.state.rated;
    this.state.countdown = Math.ceil((this.#countdownTicks ?? 0) / TICKS_PER_SECOND);
    return this.#countdownTicks === 0;
  }

  /** The count only pauses while the host is alone, so that visitors who give up do not start it over for the next. */
  #waitForHost(): void {
    const hasCompany = [...this.state.players.values()].filter((player) => !player.bot).length > 1;
    if (hasCompany) this.#waitedTicks++;
    const ticksLeft = Math.max(0, HOST_ONLY_TICKS - this.#waitedTicks);
    this.state.hostOnlySeconds = hasCompany ? Math.ceil(ticksLeft / TICKS_PER_SECOND) : 0;
    this.state.anyoneMayStart = ticksLeft === 0;
  }
}
