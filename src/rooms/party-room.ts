import { randomUUID } from "node:crypto";
import { type Client, CloseCode, definePlugins, Room } from "@colyseus/core";
import type { Logger } from "pino";
import type { Game, Reply } from "../engine/game.ts";
import { sidesOf } from "../engine/teams.ts";
import { newInviteCode } from "../matchmaking/invite-code.ts";
import { playerOptions, rankedGame, requireCurrentSchema } from "../matchmaking/join-options.ts";
import { KEYS, waitingGroups } from "../matchmaking/listing.ts";
import { publicRoomsOf } from "../matchmaking/pools.ts";
import { isInUse, Unavailable } from "../matchmaking/seating.ts";
import { PartyMember, PartyState } from "../protocol/party-state.ts";
import { Refused } from "../protocol/refusals.ts";
import { PARTY_COMMANDS, ROOM_COMMANDS } from "../protocol/room-commands.ts";
import type { Restored, SeatsNote } from "../resuming/restored.ts";
import { FrameGate } from "../wire/frame-gate.ts";
import { listingOf } from "../wire/internals.ts";
import { Chat } from "./parts/chat.ts";
import { seatCommand } from "./parts/commands.ts";
import { EventLog } from "./parts/event-log.ts";
import { type Description, namesOf } from "./parts/publisher.ts";
import type { Seat } from "./parts/seat.ts";
import { Seats } from "./parts/seats.ts";
import type { Services } from "./services.ts";

const MAX_MEMBERS = 16;

/** A group of friends, found by its invite code. It is not a seat: its members stay in it while they play. */
export class PartyRoom extends Room<{ state: PartyState }> {
  /** Set by the server, before `onCreate`. */
  declare readonly services: Services;
  log!: Logger;
  override state = new PartyState();
  readonly seats: Seats = new Seats({
    kind: "party",
    describe: () => this.#describe(),
    refusalFor: (tickets) => (this.seats.size + tickets.length > MAX_MEMBERS ? "room-full" : undefined),
    holdSeconds: () => this.services.timeouts.invite,
    onConnection: ({ id, isConnected }) => {
      Object.assign(this.state.players.get(id) ?? {}, { connected: isConnected });
      this.broadcastPatch();
    },
    onLeft: ({ id }) => {
      this.state.players.delete(id);
      this.#stopWaiting();
      this.#findHost();
      this.broadcastPatch();
    },
    onTurnedAway: ({ id }, refusal) => {
      // A member who has dropped may only be reloading.
      if (refusal === "no-seat") return;
      this.#stopWaiting();
      this.broadcast("unqueued", { playerId: id, reason: refusal });
    },
  });
  readonly #eventLog = new EventLog();
  override plugins = definePlugins({ seats: this.seats, eventLog: this.#eventLog, chat: new Chat() });
  readonly frameGate = new FrameGate(this, (client) => this.seats.connect(client));
  override autoDispose = false;
  override messages = {
    queue: seatCommand(PARTY_COMMANDS.queue, (seat, { game, ranked }) => this.#queue(seat, game, ranked)),
    cancel: seatCommand(PARTY_COMMANDS.cancel, () => {
      this.#stopWaiting();
      return {};
    }),
    kick: seatCommand(ROOM_COMMANDS.kick, (seat, { playerId }) => this.#kick(seat, playerId)),
  };

  #queuedFor: Game | undefined;
  #isBusy = false;

  override async onCreate({ restored }: { restored?: Restored<SeatsNote & { hostId: string }> }): Promise<void> {
    this.roomId = restored?.row.roomId ?? (await newInviteCode());
    this.log = this.services.log.child({ roomId: this.roomId, game: this.roomName });
    const header = { id: restored?.row.id ?? randomUUID(), rated: false, setup: "{}" };
    this.#eventLog.open(header, () => ({ hostId: this.state.hostId }), restored);
    this.state.hostId = restored?.note.hostId ?? "";
    for (const { id, ticket } of this.seats.all)
      this.state.players.set(id, new PartyMember({ id, name: ticket.name, connected: false }));
    await this.setMatchmaking({ private: true, unlisted: true });
    this.setSimulationInterval(() => this.#everySecond(), 1000);
    // Each change sends its own patch.
    this.patchRate = null;
  }

  override onJoin(client: Client): void {
    const seat = this.seats.attach(client);
    if (seat.hasArrived) return;
    seat.hasArrived = true;
    this.state.players.set(seat.id, new PartyMember({ id: seat.id, name: seat.ticket.name }));
    this.state.hostId ||= seat.id;
    this.#stopWaiting();
  }

  override onDrop(client: Client): void {
    this.seats.drop(client);
  }

  override onReconnect(client: Client): void {
    this.seats.attach(client);
  }

  override onLeave(client: Client, code?: number): Promise<void> {
    return this.seats.leave(client, code);
  }

  override async disconnect(code?: number): Promise<unknown> {
    return this.seats.isClosed ? super.disconnect(code) : this.#breakUp();
  }

  drain(): void {
    void this.suspend();
  }

  async suspend(): Promise<void> {
    if (!(await this.#eventLog.release())) this.#breakUp();
  }

  fail(error: unknown, where: string): void {
    this.log.error({ err: error, where }, "an error is ending this room");
    this.#breakUp();
  }

  #breakUp(): void {
    this.broadcast("closing", { seconds: 0 });
    void this.seats.close(CloseCode.SERVER_SHUTDOWN);
  }

  get #members(): Seat[] {
    return this.seats.all.filter((seat) => seat.hasArrived && !seat.released);
  }

  #describe(): Description {
    const members = this.#members;
    const isReady = members.every((seat) => seat.isConnected && seat.ticket.wait);
    const waiting = waitingGroups(isReady ? members.map(({ ticket }) => ticket) : []);
    const keys = this.#queuedFor && waiting.length > 0 ? [KEYS.waiting(this.#queuedFor.name)] : [];
    const names = namesOf(this.state.players.values());
    return { phase: "lobby", mapId: "", players: this.seats.size, names, waiting, isOpen: false, keys };
  }

  #everySecond(): void {
    this.seats.sweep();
    if (this.seats.isDeserted) return void this.seats.close();
    this.#findHost();
    // The queue has sent them on.
    if (this.#queuedFor && !this.#members.some(({ ticket }) => ticket.wait)) this.#stopWaiting();
    if (this.#queuedFor) this.services.admission.keepQueueOpen(this.#queuedFor).catch(() => {});
    this.broadcastPatch();
  }

  /** The role passes on when the host leaves, or stays away for longer than a reload takes. */
  #findHost(): void {
    const members = this.#members;
    const host = members.find(({ id }) => id === this.state.hostId);
    if (host && host.absentSeconds < this.services.timeouts.reconnect) return;
    this.state.hostId = (members.find((seat) => seat.isConnected) ?? host ?? members[0])?.id ?? "";
  }

  async #queue(seat: Seat, gameName: string, isRanked: boolean): Promise<Reply> {
    const { games, admission } = this.services;
    if (seat.id !== this.state.hostId) return "not-host";
    const members = this.#members;
    if (this.#isBusy || members.some(({ ticket }) => ticket.wait)) return "already-queued";
    const game = isRanked ? rankedGame(games, { game: gameName }) : games.get(gameName);
    if (!game) return "unknown-game";
    if (members.length > (isRanked || game.teams ? Math.max(...sidesOf(game)) : game.seats)) return "party-too-large";
    if (!members.every((member) => member.isConnected)) return "member-away";
    this.#isBusy = true;
    try {
      for (const { ticket } of members) {
        requireCurrentSchema(ticket, game.name, game.State);
        ticket.options = playerOptions(game, {});
        await admission.requireAdmitted(ticket, game);
      }
      return await (isRanked ? this.#waitForRated(game, members) : this.#enterPublic(game, members));
    } catch (error) {
      if (error instanceof Unavailable && error.refusal === "no-seat") return "member-away";
      if (error instanceof Refused) throw error;
      // An outage, or a throw in the server's own `admit`, is no reason to break the party up.
      this.log.error({ err: error }, "a party could not queue");
      return "internal-error";
    } finally {
      this.#isBusy = false;
    }
  }

  async #enterPublic(game: Game, members: Seat[]): Promise<Reply> {
    const { seating } = this.services;
    const travellers = members.map(({ id }) => ({ playerId: id, from: listingOf(this) }));
    await seating.move(travellers, (tickets) => seating.admitToAny(publicRoomsOf(game), tickets));
    return {};
  }

  async #waitForRated(game: Game, members: Seat[]): Promise<Reply> {
    const { seating, admission } = this.services;
    const held = await Promise.all(members.map(({ id }) => seating.seatOf(id)));
    if (held.some((report) => report && isInUse(report))) return "already-playing";
    const waits = await Promise.all(members.map(({ id }) => admission.waitOf(id, game, this.roomId)));
    await admission.keepQueueOpen(game);
    const present = this.#members;
    if (present.length !== members.length || present.some((seat) => !members.includes(seat))) return "member-away";
    for (const [index, { ticket }] of members.entries()) ticket.wait = waits[index];
    this.#setQueued(game);
    return {};
  }

  #stopWaiting(): void {
    for (const { ticket } of this.seats.all) ticket.wait = undefined;
    this.#setQueued(undefined);
  }

  #setQueued(game: Game | undefined): void {
    this.#queuedFor = game;
    this.state.queuedFor = game?.name ?? "";
    this.seats.publish();
    this.broadcastPatch();
  }

  #kick(seat: Seat, playerId: string): Reply {
    if (seat.id !== this.state.hostId) return "not-host";
    const target = this.seats.get(playerId);
    if (!target || target === seat) return "unknown-player";
    this.seats.kick(target);
    return {};
  }
}
