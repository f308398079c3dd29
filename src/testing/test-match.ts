import type { AnswerTo, MatchEvent } from "../engine/events.ts";
import type { BotLevel, Game } from "../engine/game.ts";
import { HeadlessMatch } from "../engine/headless-match.ts";
import type { MatchSetup } from "../engine/match.ts";
import type { GameMap } from "../engine/space/map.ts";
import type { GameState } from "../engine/state.ts";
import { secondsToTicks } from "../engine/time.ts";
import { traitsOf } from "../engine/traits.ts";
import { projectMaps } from "./maps.ts";

const DEFAULT_PLAYERS = 2;
const DEFAULT_LIMIT_SECONDS = 3600;

export interface TestArrival {
  id: string;
  name?: string;
  team?: number;
  /** As a client would send them. */
  options?: object;
  character?: unknown;
}

export interface TestMatchOptions {
  /** How many, named `p1`, `p2` and so on; or each one's id or arrival. The first is the host. */
  players?: number | readonly (string | TestArrival)[];
  bots?: readonly BotLevel[];
  /** An id, or a map from `mapFromRows`. */
  map?: string | GameMap;
  seed?: number;
  /** The payload of the host's `start` command, or `false` to stay in the lobby. */
  start?: object | false;
}

export interface Emitted {
  type: string;
  payload: object;
  /** Missing when it was sent to all. */
  playerId?: string;
}

/** A match whose starts and ends are stored at once, and which throws at the first broken invariant. */
export class TestMatch<S extends GameState = GameState, Extra extends object = object> extends HeadlessMatch<S, Extra> {
  /** All that the rules have emitted, in order. */
  readonly messages: Emitted[];

  constructor(game: Game<S, Extra>, setup: MatchSetup) {
    const messages: Emitted[] = [];
    super(game, setup, (type, payload, playerId) => messages.push({ type, payload, ...(playerId && { playerId }) }));
    this.messages = messages;
  }

  override apply<Event extends MatchEvent>(event: Event): AnswerTo<Event> {
    const answer = super.apply(event);
    if (event.type !== "stored") while (this.stage === "starting" || this.stage === "ending") this.proceed();
    return answer;
  }

  override tick(count = 1): void {
    for (let done = 0; done < count; done++) {
      super.tick();
      const faults = this.world.started ? [...(this.game.faults?.(this.world) ?? [])] : [];
      if (faults.length > 0) throw new Error(`Tick ${this.world.tick}: ${faults.join("; ")}`);
    }
  }

  tickSeconds(seconds: number): void {
    this.tick(secondsToTicks(seconds));
  }

  tickUntil(condition: () => unknown, limitSeconds: number = DEFAULT_LIMIT_SECONDS): void {
    for (let left = secondsToTicks(limitSeconds); !condition(); left--) {
      if (left <= 0) throw new Error(`Still false after ${limitSeconds} s of play: ${condition}`);
      this.tick();
    }
  }
}

/** A game's rules with no network, clock or database: the players have joined, and the match has started. */
export function testMatch<S extends GameState, Extra extends object>(
  game: Game<S, Extra>,
  { players, bots = [], map = game.defaultMap, seed = 1, start = {} }: TestMatchOptions = {},
): TestMatch<S, Extra> {
  const { needsFullRoom, startsOnCommand } = traitsOf(game);
  const freeSeats = game.seats - bots.length;
  const arrivals = arrivalsOf(players ?? Math.max(1, needsFullRoom ? freeSeats : Math.min(freeSeats, DEFAULT_PLAYERS)));
  if (arrivals.length > freeSeats || (needsFullRoom && start !== false && arrivals.length < freeSeats))
    throw new Error(`${game.name} has ${game.seats} seats, and ${arrivals.length + bots.length} would be taken.`);

  const match = new TestMatch(game, { seed, map: typeof map === "string" ? mapOf(game as unknown as Game, map) : map });
  for (const { id, name = id, options = {}, ...rest } of arrivals)
    match.join(id, name, { ...rest, options: game.joinOptions?.parse(options) });
  for (const level of bots) match.addBot(level);
  if (start === false) return match;
  if (needsFullRoom) match.tickUntil(() => match.world.started);
  const reply = startsOnCommand && game.commands?.start ? match.command(match.state.hostId, "start", start) : {};
  if (typeof reply === "string") throw new Error(`The start command was refused: ${reply}`);
  return match;
}

function arrivalsOf(players: NonNullable<TestMatchOptions["players"]>): TestArrival[] {
  if (typeof players === "number") return Array.from({ length: players }, (_, index) => ({ id: `p${index + 1}` }));
  return players.map((player) => (typeof player === "string" ? { id: player } : player));
}

/** Reading the maps takes longer than most tests of rules. */
const mapsByGame = new WeakMap<Game, Map<string, GameMap>>();

function mapOf(game: Game, id: string): GameMap {
  const maps = mapsByGame.get(game) ?? projectMaps([game]);
  mapsByGame.set(game, maps);
  const map = maps.get(id);
  if (!map) throw new Error(`There is no map "${id}". Choose from ${[...maps.keys()].join(", ")}.`);
  return map;
}
