import { randomInt, randomUUID } from "node:crypto";
import { type Client, CloseCode, type InputAPI } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import { Bots } from "../engine/bots.ts";
import type { Game } from "../engine/game.ts";
import { Match } from "../engine/match.ts";
import { type GameState, MoveInput, type PlayerState } from "../engine/state.ts";
import { secondsToTicks } from "../engine/time.ts";
import { newInviteCode } from "../matchmaking/invite-code.ts";
import type { RoomMetadata, RoomSetup, Ticket } from "../matchmaking/listing.ts";
import { CLOSE_CODES, type HttpRefusal, Refused } from "../protocol/refusals.ts";
import { hasViewFields } from "../wire/workarounds.ts";
import { handlersOf } from "./handlers.ts";
import type { Seat } from "./parts/seat.ts";
import { Party } from "./party.ts";
import { Recorder } from "./recorder.ts";
import { SeatedRoom } from "./seated-room.ts";
import type { Services } from "./services.ts";

const CHARACTER_SAVE_TICKS = secondsToTicks(4);
/** On a draining server, long enough for the result to reach the players. */
const LAST_LOOK_TICKS = secondsToTicks(2);

/** The room of every game: it gives the rules players, a clock and a database. */
export class GameRoom extends SeatedRoom<GameState> {
  match!: Match;
  bots!: Bots;
  #party!: Party;
  #recorder!: Recorder;
  #inputs: InputAPI<MoveInput> | undefined;
  #stage: Match["stage"] = "lobby";
  #stageTicks = 0;
  #isRegrouping = false;
  #aborting: Promise<void> | undefined;

  override async onCreate({ game, services, setup = {} }: { game: Game; services: Services; setup?: RoomSetup }) {
    const { inviteOnly = false, rated = false, mapId = game.defaultMap, bots = [] } = setup;
    if (inviteOnly) this.roomId = await newInviteCode();
    const seed = randomInt(2 ** 31);
    const map = mapId === undefined ? undefined : services.maps.get(mapId);
    this.match = new Match(game, { seed, map, rated, inviteOnly, matchId: randomUUID() }, (...message) =>
      this.#emit(...message),
    );
    this.state = this.match.state;
    this.maxClients = game.seats;
    await this.setPrivate(inviteOnly || rated);
    this.#recorder = new Recorder(this.match, seed, services, () => void this.abort("superseded"));
    this.bots = new Bots(this.match);
    this.#party = new Party(this.match, this.bots, this.seats, (seat) => void this.release(seat, CLOSE_CODES.kicked));
    for (const level of bots) this.#party.seatBot(level);
    if (game.movement) this.#inputs = this.defineInput(MoveInput);
    const parts = { match: this.match, party: this.#party, recorder: this.#recorder, publish: () => this.publish() };
    for (const [type, handle] of handlersOf(parts)) {
      this.answer(type, (client, payload) => handle(this.seatOf(client), payload));
    }
    this.run(services, { matchId: this.state.matchId });
  }

  override drain(seconds: number): void {
    const isRunning = this.match.stage !== "lobby" && this.match.stage !== "over";
    this.match.apply({ type: "closing" });
    this.broadcast("closing", { seconds: isRunning ? seconds : 0 });
    if (isRunning) void this.publish();
    else this.close(CloseCode.SERVER_SHUTDOWN);
  }

  override abort(reason: string): Promise<void> {
    this.#aborting ??= (async () => {
      try {
        this.match.apply({ type: "breakOff", reason });
        await this.#recorder.catchUp();
        this.broadcastPatch();
      } catch (error) {
        this.log.error({ err: error }, "the room could not end cleanly");
      }
      this.close(CloseCode.SERVER_SHUTDOWN);
    })();
    return this.#aborting;
  }

  protected override onFault(): void {
    this.#recorder.distrustState();
    void this.abort("server-error");
  }

  protected override refusalFor(ticket: Ticket): HttpRefusal | undefined {
    if (this.state.rated && !ticket.invited) return "room-not-found";
    if (this.#party.kickedIds.has(ticket.id)) return "kicked";
    if (this.#party.isFull) return "room-full";
    return this.#isJoinable ? undefined : "room-closed";
  }

  protected override describe(): Omit<RoomMetadata, "seats"> & { isOpen: boolean } {
    const { phase, mapId, rated, inviteOnly } = this.state;
    const seats = [...this.seats.values()];
    // Nobody is sent to wait beside players who have all dropped.
    const isAttended = seats.some((seat) => seat.isConnected || !seat.hasArrived);
    const isOpen = this.#isJoinable && !this.#party.isFull && !this.#party.hasHadBot && isAttended;
    const isPublicDuel = this.match.game.starts === "when-full" && !rated && !inviteOnly;
    const alone = rated && isOpen && seats[0]?.isConnected ? seats[0].ticket : undefined;
    return {
      phase,
      mapId,
      isOpen,
      players: this.#party.size,
      isRatedLobby: rated && phase === "lobby",
      isUnsettled: isPublicDuel && seats.some((seat) => !seat.hasArrived),
      stranded: alone && { id: alone.id, rating: alone.rating, queuedAt: alone.queuedAt },
    };
  }

  protected override async prepare(seat: Seat): Promise<void> {
    seat.character = await this.#recorder.loadCharacter(seat.id).catch((error) => {
      this.log.warn({ playerId: seat.id, cause: String(error) }, "a character could not be loaded");
      throw new Refused("storage-unavailable");
    });
    if (!this.#isJoinable) throw new Refused("room-closed");
  }

  protected override onConnected(seat: Seat, client: Client): void {
    const { id, name, options } = seat.ticket;
    if (!seat.hasArrived && !this.#isJoinable) {
      void this.release(seat, CLOSE_CODES.expired);
      return;
    }
    if (!this.match.player(id))
      this.match.apply({ type: "join", playerId: id, name, options, character: seat.character });
    if (!seat.hasArrived) this.#recorder.noteLateJoin();
    this.match.apply({ type: "connected", playerId: id, isConnected: true });
    // The others get what has changed first, so that this client's full state and next patch do not overlap.
    this.broadcastPatch();
    // A client with a view is encoded for on its own, which a game without secrets need not pay for.
    if (this.match.game.view || hasViewFields(this.match.game.Player)) client.view = new StateView();
    this.match.connectView(id, client.view);
    this.#store();
  }

  protected override onDropped(seat: Seat): void {
    this.match.connectView(seat.id, undefined);
  }

  protected override playerOf(seat: Seat): PlayerState | undefined {
    return this.match.player(seat.id);
  }

  protected override async onLeft(seat: Seat): Promise<void> {
    const player = this.match.player(seat.id);
    const others = [...this.seats.values()].filter((other) => other !== seat && !other.released);
    // With both away, the fault is likelier ours than theirs, and only the order of the seats would name a winner.
    if (this.state.rated && seat.hasExpired && !others.some((other) => other.isConnected))
      this.match.apply({ type: "breakOff", reason: "all-dropped" });
    if (this.match.world.started && others.length > 0 && others.every((other) => !other.hasArrived)) {
      // The last to leave ends the match, so someone who is on their way gets in first.
      await this.awaitArrivals();
    }
    this.bots.remove(seat.id);
    // A key that is deleted and set again within one patch desyncs clients, and this player may return at once.
    this.broadcastPatch();
    await Promise.all([this.#recorder.saveCharacters(player), this.#recorder.catchUp()]);
  }

  protected override get isFinished(): boolean {
    return this.match.stage === "lobby" || this.match.stage === "over";
  }

  protected override step(): void {
    if (this.#aborting && this.match.stage === "lobby") return;
    for (const { id, sessionId, isConnected } of this.seats.values()) {
      if (!isConnected || !this.#inputs) continue;
      const inputs = this.#inputs.get(sessionId);
      for (let input = inputs.next(); input; input = inputs.next())
        this.match.apply({ type: "input", playerId: id, intent: input });
    }
    this.bots.think();
    this.match.apply({ type: "tick" });
    this.#store();
    this.#followStage();
  }

  get #isJoinable(): boolean {
    return this.match.isJoinable && !this.match.world.closing;
  }

  #followStage(): void {
    const { stage, world } = this.match;
    if (stage !== this.#stage) {
      this.#stage = stage;
      this.#stageTicks = 0;
      void this.publish();
      if (stage === "playing") this.log.info({ players: this.#party.size }, "match started");
      if (stage === "over") this.log.info({ reason: this.state.reason }, "match ended");
    }
    const ticks = ++this.#stageTicks;
    const { timeouts } = this.services;
    if (stage === "playing" && ticks % CHARACTER_SAVE_TICKS === 0) this.#guard(this.#recorder.saveCharacters());
    if (stage === "over" && world.closing && ticks > LAST_LOOK_TICKS) this.close(CloseCode.SERVER_SHUTDOWN);
    if (stage === "over" && !this.#isRegrouping && this.#party.wantsRematch) void this.#regroup();
    const isIdle = stage === "over" || (stage === "lobby" && this.state.countdown === 0);
    if (isIdle && ticks > secondsToTicks(timeouts[stage])) this.close(CLOSE_CODES.expired);
  }

  /** A rematch is a new room, so no state has to be reset and no room lives for ever. It is never rated. */
  async #regroup(): Promise<void> {
    this.#isRegrouping = true;
    const { game } = this.match;
    const inviteOnly = this.state.inviteOnly || game.starts === "when-full";
    const setup = { inviteOnly, mapId: this.state.mapId || undefined, bots: [...this.#party.botLevels.values()] };
    try {
      const next = await this.services.directory.open(game.name, setup);
      for (const id of [...this.seats.keys()]) await this.forward(id, next);
    } catch (error) {
      this.log.warn({ cause: String(error) }, "no room for a rematch");
    }
    for (const player of this.match.players) player.wantsRematch = false;
    this.#isRegrouping = false;
  }

  #emit(type: string, payload: object, playerId?: string): void {
    if (playerId === undefined) this.broadcast(type, payload);
    else this.seats.get(playerId)?.send(type, payload);
  }

  #store(): void {
    this.#guard(this.#recorder.catchUp());
  }

  #guard(work: Promise<void> | undefined): void {
    work?.catch((error) => this.fail(error, "storage"));
  }
}
