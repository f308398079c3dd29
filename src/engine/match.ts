import type { Arrival, Bot, BotLevel, Game, PlayerOf, Reply } from "./game.ts";
import type { Point } from "./geometry.ts";
import { Lobby } from "./lobby.ts";
import { type GameMap, NO_MAP } from "./map.ts";
import { type Emit, MatchWorld } from "./match-world.ts";
import { Mover, type Report } from "./mover.ts";
import { judge, type Outcome, type Participant } from "./outcome.ts";
import { spawnPoint } from "./spawn.ts";
import type { GameState, WalkerState } from "./state.ts";
import { secondsToTicks } from "./time.ts";
import { Viewer, type ViewTarget } from "./viewer.ts";
import type { Intent } from "./walker.ts";

/** `starting` and `ending` last until the caller has stored the match and calls `proceed()`. */
export type Stage = "lobby" | "starting" | "playing" | "ending" | "over";

export interface MatchSetup {
  seed: number;
  map?: GameMap;
  rated?: boolean;
  emit?: Emit;
}

interface Member<S extends GameState> {
  player: PlayerOf<S>;
  viewer: Viewer;
  mover?: Mover;
  bot?: Bot<S>;
}

/** A write that takes longer than this is shown to the players. */
const SLOW_SAVE_TICKS = secondsToTicks(0.5);

/** Runs one game from lobby to result. Everything from outside enters through these methods as plain data. */
export class Match<S extends GameState = GameState, Extra extends object = object> {
  readonly state: S;
  readonly world: MatchWorld<S> & Extra;
  stage: Stage = "lobby";
  outcome: Outcome | undefined;
  readonly #members = new Map<string, Member<S>>();
  readonly #participants = new Map<string, PlayerOf<S>>();
  readonly #lobby: Lobby;
  #heldTicks = 0;

  constructor(
    readonly game: Game<S, Extra>,
    { seed, map = NO_MAP, rated = false, emit = () => {} }: MatchSetup,
  ) {
    this.state = new game.State();
    this.state.mapId = map.id;
    this.state.rated = rated;
    const world = new MatchWorld(this.state, seed, map, emit);
    this.world = Object.assign(world, game.setup?.(world));
    this.#lobby = new Lobby(game, this.state);
  }

  /** Whether the rules would take another player, given a free seat. */
  get isJoinable(): boolean {
    return this.game.starts === "when-full" ? this.stage === "lobby" : !this.world.ended;
  }

  get participants(): Participant[] {
    return Array.from(this.#participants.values(), ({ id, name, bot }) => ({ id, name, bot }));
  }

  /** The players who have not left. */
  get players(): PlayerOf<S>[] {
    return Array.from(this.#members.values(), (member) => member.player);
  }

  player(id: string): PlayerOf<S> | undefined {
    return this.#members.get(id)?.player;
  }

  join(id: string, name: string, arrival: Partial<Arrival> = {}): PlayerOf<S> {
    return this.#seat(Object.assign(new this.game.Player(), { id, name }), arrival).player;
  }

  addBot(level: BotLevel): PlayerOf<S> {
    const id = `bot-${this.world.nextId()}`;
    const member = this.#seat(Object.assign(new this.game.Player(), { id, name: `Bot (${level})`, bot: true }), {});
    this.automate(id, level);
    return member.player;
  }

  /** Lets a bot play a seat, through the same commands and inputs as a client. */
  automate(playerId: string, level: BotLevel): void {
    const member = this.#members.get(playerId);
    if (!member || !this.game.bot) throw new Error(`No bot can play ${playerId} in ${this.game.name}.`);
    member.bot = this.game.bot({
      playerId,
      level,
      map: this.world.map,
      random: this.world.random.fork(),
      sees: (entity) => member.viewer.sees(entity),
      request: (type, payload) => this.command(playerId, type, payload),
      move: (intent) => this.input(playerId, intent),
    });
  }

  leave(id: string): void {
    const player = this.player(id);
    if (!player) return;
    if (this.state.rated && this.state.countdown > 0) {
      // Leaving once the opponent is known would be a free way to choose opponents.
      this.state.countdown = 0;
      this.world.start();
      this.#settle();
    }
    player.connected = false;
    player.wantsRematch = false;
    const staysListed = !this.isJoinable;
    this.#members.delete(id);
    if (!this.world.ended) this.game.leave?.(this.world, player);
    if (!staysListed) this.state.players.delete(id);
    const people = this.players.filter((other) => !other.bot);
    const nextHost = people.find((other) => other.connected) ?? people[0];
    if (this.state.hostId === id) this.state.hostId = nextHost?.id ?? "";
    if (!nextHost) this.world.end("abandoned", "loss");
    this.#settle();
  }

  command(playerId: string, type: string, payload: unknown, rewindTicks = 0): Reply {
    const { commands = {} } = this.game;
    const command = Object.hasOwn(commands, type) ? commands[type] : undefined;
    if (!command) return "unknown-command";
    const parsed = command.payload.safeParse(payload ?? {});
    if (!parsed.success) return "bad-payload";
    const player = this.player(playerId);
    if (!player || this.world.ended || (this.stage !== "playing" && !command.inLobby)) return "not-playing";
    const reply = command.run(this.world, player, parsed.data, rewindTicks);
    this.#settle();
    return reply;
  }

  input(playerId: string, intent: Intent): void {
    if (!this.world.ended) this.#members.get(playerId)?.mover?.input(intent);
  }

  /** Returns the position to go back to if the report was impossible. */
  report(playerId: string, report: Report): Point | undefined {
    const mover = this.#members.get(playerId)?.mover;
    return !mover || this.world.ended || mover.report(report) ? undefined : mover.accepted;
  }

  /** Keeps a `StateView` equal to what this player may see, until it is replaced. */
  connectView(playerId: string, target: ViewTarget | undefined): void {
    const member = this.#members.get(playerId);
    if (!member) return;
    member.viewer.connect(undefined);
    this.#refreshView(member);
    target?.add(member.player);
    member.viewer.connect(target);
  }

  tick(): void {
    const isHeld = this.stage === "starting" || this.stage === "ending";
    this.#heldTicks = isHeld ? this.#heldTicks + 1 : 0;
    this.state.saving = this.#heldTicks > SLOW_SAVE_TICKS;
    if (this.world.ended) return;

    for (const { mover, bot } of this.#members.values()) {
      mover?.tick();
      bot?.think(this.state);
    }
    if (this.stage === "lobby" && this.game.starts === "when-full" && this.#lobby.tick()) this.world.start();
    if (this.stage === "playing") {
      this.world.tick++;
      this.game.tick(this.world);
    }
    this.#settle();
    if (this.world.tick % (this.game.viewEveryTicks ?? 1) !== 0) return;
    for (const member of this.#members.values()) this.#refreshView(member);
  }

  /** Ends the match without a winner, for a reason that is the server's. */
  breakOff(reason: string): void {
    this.world.end(reason, "void");
    this.#settle();
  }

  /** The start or the result is on disk, so the players may now see it. */
  proceed(): void {
    this.state.saving = false;
    if (this.stage === "starting") {
      this.stage = this.state.phase = "playing";
      this.#settle();
    } else if (this.stage === "ending" && this.outcome) {
      this.stage = this.state.phase = "over";
      this.state.reason = this.outcome.reason;
      for (const { id, result } of this.outcome.players) Object.assign(this.#participants.get(id) ?? {}, { result });
    }
  }

  #seat(player: PlayerOf<S>, { options, character }: Partial<Arrival>): Member<S> {
    const member: Member<S> = { player, viewer: new Viewer() };
    if (this.game.movement) {
      const walkers = this.players as unknown as WalkerState[];
      const walker = Object.assign(
        player as unknown as WalkerState,
        spawnPoint(this.world.map, this.world.grid, walkers),
      );
      member.mover = new Mover(this.world, this.game.movement, walker, this.#participants.has(player.id));
    }
    this.#members.set(player.id, member);
    this.state.players.set(player.id, player);
    if (this.world.started) this.#participants.set(player.id, player);
    if (!this.state.hostId && !player.bot) this.state.hostId = player.id;
    this.game.join?.(this.world, player, { options: options ?? this.game.joinOptions?.parse({}), character });
    if (this.game.starts === "at-once" && !player.bot) this.world.start();
    this.#settle();
    return member;
  }

  #refreshView({ player, viewer }: Member<S>): void {
    if (!this.game.view) return;
    this.game.view(this.world, player, viewer.show);
    viewer.hideTheRest();
  }

  /** Acts on what the rules asked for. */
  #settle(): void {
    const { world } = this;
    if (this.stage === "lobby" && world.wantsStart) {
      this.stage = "starting";
      world.started = true;
      for (const player of this.players) this.#participants.set(player.id, player);
      this.game.start?.(world);
    } else if (this.stage === "playing" && world.ending) {
      this.stage = "ending";
      const players = judge(this.#participants.values(), (id) => !this.#members.has(id), world.ending.verdict);
      this.outcome = { reason: world.ending.reason, players };
    }
  }
}
