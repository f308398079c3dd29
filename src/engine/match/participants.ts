import type { Verdict } from "../game.ts";
import { type Conduct, judge, type Participant, type Placing } from "../outcome.ts";
import type { PlayerState } from "../state.ts";

/** Everyone who takes part is in the result, so an open match cannot take newcomers for ever. */
const MAX_PARTICIPANTS = 100;

interface Entry extends Conduct {
  player: PlayerState;
}

/** Those who have been in a match since it started, and how they took part. */
export class Participants {
  readonly #entries = new Map<string, Entry>();

  get all(): Participant[] {
    return Array.from(this.#entries.values(), ({ player: { id, name, bot } }) => ({ id, name, bot }));
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  /** Whether the result has a place for all of these. Those who were here before always have theirs. */
  hasRoomFor(ids: string[]): boolean {
    const excess = this.#entries.size + ids.filter((id) => !this.has(id)).length - MAX_PARTICIPANTS;
    return excess <= 0 || this.#passersBy().filter((id) => !ids.includes(id)).length >= excess;
  }

  add(player: PlayerState): void {
    this.#entries.set(player.id, { player, hasLeft: false, actions: this.#entries.get(player.id)?.actions ?? 0 });
    const [earliest] = this.#entries.size > MAX_PARTICIPANTS ? this.#passersBy() : [];
    if (earliest !== undefined) this.#entries.delete(earliest);
  }

  noteLeft(id: string): void {
    const entry = this.#entries.get(id);
    if (entry) entry.hasLeft = true;
  }

  noteAction(id: string): void {
    const entry = this.#entries.get(id);
    if (entry) entry.actions++;
  }

  judge(verdict: Verdict, hasTeams: boolean): Placing[] {
    const conductOf = (id: string): Conduct => {
      const { hasLeft, actions } = this.#entries.get(id) as Entry;
      return { hasLeft, actions };
    };
    return judge(
      Array.from(this.#entries.values(), ({ player }) => player),
      conductOf,
      verdict,
      hasTeams,
    );
  }

  showResults(placings: Placing[]): void {
    for (const { id, result, score } of placings) Object.assign(this.#entries.get(id)?.player ?? {}, { result, score });
  }

  /** People who left without scoring. They give way, or a stream of them would shut everyone else out. */
  #passersBy(): string[] {
    const gone = [...this.#entries.values()].filter(
      ({ player, hasLeft }) => hasLeft && player.score === 0 && !player.bot,
    );
    return gone.map(({ player }) => player.id);
  }
}
