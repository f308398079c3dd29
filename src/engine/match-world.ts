import type { Game, Verdict, World } from "./game.ts";
import type { Grid } from "./grid.ts";
import type { GameMap } from "./map.ts";
import { Random } from "./random.ts";
import type { GameState } from "./state.ts";

export type Emit = World["emit"];

/** The world behind the `World` interface. Rules ask to start and end; the match acts on it once they return. */
export class MatchWorld<S extends GameState> implements World<S> {
  readonly random: Random;
  readonly grid: Grid;
  tick = 0;
  started = false;
  closing = false;
  wantsStart = false;
  ending: { reason: string; verdict: Verdict } | undefined;
  #lastId = 0;

  constructor(
    readonly state: S,
    seed: number,
    readonly map: GameMap,
    readonly emit: Emit,
  ) {
    this.random = new Random(seed);
    this.grid = map.grid.clone();
  }

  get ended(): boolean {
    return this.ending !== undefined;
  }

  nextId(): string {
    return (++this.#lastId).toString(36);
  }

  start(): void {
    this.wantsStart = true;
  }

  end(reason: string, verdict: Verdict): void {
    if (this.started) this.ending ??= { reason, verdict };
  }
}

/** A world with what the game's `setup` adds to it. */
export function createWorld<S extends GameState, Extra extends object>(
  game: Game<S, Extra>,
  ...parts: ConstructorParameters<typeof MatchWorld<S>>
): MatchWorld<S> & Extra {
  const world = new MatchWorld(...parts);
  const own = new Set([...Object.keys(world), ...Object.getOwnPropertyNames(MatchWorld.prototype)]);
  const extra = game.setup?.(world);
  const taken = Object.keys(extra ?? {}).find((name) => own.has(name));
  if (taken) throw new Error(`The setup of "${game.name}" returns "${taken}", which the world already has. Rename it.`);
  return Object.assign(world, extra);
}
