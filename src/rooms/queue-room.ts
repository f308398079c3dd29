import { setImmediate as nextTurn } from "node:timers/promises";
import { type Client, CloseCode, definePlugins, Room } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import type { Logger } from "pino";
import type { Game } from "../engine/game.ts";
import { PlayerState } from "../engine/state.ts";
import { sidesOf } from "../engine/teams.ts";
import { isOlder, KEYS, type Listing, type Ticket, type WaitingGroup, waitingGroups } from "../matchmaking/listing.ts";
import { type Candidate, pairUp } from "../matchmaking/pairing.ts";
import { Unavailable } from "../matchmaking/seating.ts";
import { RankedState } from "../protocol/ranked-state.ts";
import { Refused } from "../protocol/refusals.ts";
import { FrameGate } from "../wire/frame-gate.ts";
import { listingOf } from "../wire/internals.ts";
import { namesOf } from "./parts/publisher.ts";
import type { Seat } from "./parts/seat.ts";
import { Seats } from "./parts/seats.ts";
import type { Services } from "./services.ts";

const MAX_WAITING = 2000;
const ROUND_MS = 1000;
/** Slow enough for a process to notice that it is full before it is sent much more. */
const MAX_PLAYERS_A_ROUND = 80;
/** A client adds its `seat` listener only after the join has resolved. */
const SHORTEST_WAIT_SECONDS = 0.25;

/** A group, and the room in which it waits: this one, a party, or a match that someone never reached. */
type Waiting = Candidate & WaitingGroup & { from: Listing };

/** A game's ranked queue. Once a second it forms matches by the stored ratings, in rooms that nobody else can enter. */
export class QueueRoom extends Room<{ state: RankedState }> {
  /** Set by the server, before `onCreate`. */
  declare readonly services: Services;
  log!: Logger;
  override state = new RankedState({ rated: true });
  readonly seats: Seats = new Seats({
    describe: () => {
      const [players, game] = [this.seats.size, this.#game.name];
      const isOpen = players < MAX_WAITING;
      const names = namesOf(this.state.players.values());
      return { phase: "lobby", mapId: "", game, players, names, isOpen, keys: isOpen ? [KEYS.queue(game)] : [] };
    },
    refusalFor: (tickets) => (this.seats.size + tickets.length > MAX_WAITING ? "room-full" : undefined),
    onConnection: (seat) => this.#onConnection(seat),
    onLeft: () => {},
  });
  override plugins = definePlugins({ seats: this.seats });
  readonly frameGate = new FrameGate(this, (client) => this.seats.connect(client));
  override autoDispose = false;

  #game!: Game;
  #isPairing = false;
  #othersWait = true;

  override async onCreate({ gameName }: { gameName: string }): Promise<void> {
    this.#game = this.services.games.get(gameName) as Game;
    this.log = this.services.log.child({ roomId: this.roomId, game: this.roomName });
    await this.setMatchmaking({ unlisted: true });
    this.setSimulationInterval(() => this.#round(), ROUND_MS);
    // A patch for each join and leave would cost the square of the queue's length.
    this.patchRate = null;
  }

  override onJoin(client: Client): void {
    this.seats.attach(client).hasArrived = true;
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

  override disconnect(code?: number): Promise<unknown> {
    return this.seats.isClosed ? super.disconnect(code) : this.suspend();
  }

  drain(): void {
    this.broadcast("closing", { seconds: 0 });
    void this.seats.close(CloseCode.SERVER_SHUTDOWN);
  }

  async suspend(): Promise<void> {
    this.drain();
  }

  fail(error: unknown, where: string): void {
    this.log.error({ err: error, where }, "an error is ending this room");
    this.drain();
  }

  #onConnection({ id, ticket, isConnected, client }: Seat): void {
    const { players } = this.state;
    const player = players.get(id) ?? new PlayerState({ id });
    players.set(id, Object.assign(player, { name: ticket.name, connected: isConnected }));
    if (!isConnected || !client) return;
    this.state.waiting = this.seats.size;
    client.view = new StateView();
    client.view.add(player);
  }

  #round(): void {
    const { seats, state } = this;
    seats.sweep();
    // Only here, just before a patch: a key that is deleted and set again within one would desync its client.
    for (const id of [...state.players.keys()]) if (!seats.get(id)) state.players.delete(id);
    state.waiting = seats.size;
    this.broadcastPatch();
    if (this.#isPairing) return;
    if (seats.isDeserted && !this.#othersWait) return void seats.close();
    this.#isPairing = true;
    this.#pair()
      .catch((error) =>
        this.log[error instanceof Refused ? "debug" : "warn"](
          { cause: String(error) },
          "pairing stopped; everyone keeps their place",
        ),
      )
      .finally(() => {
        this.#isPairing = false;
      });
  }

  /** One match at a time, longest wait first, until the server takes no more. */
  async #pair(): Promise<void> {
    const { directory } = this.services;
    const own: Listing = listingOf(this);
    const queues = (await directory.withKey(KEYS.queue(this.#game.name))).filter((queue) => directory.isAlive(queue));
    const isFirst = !queues.some((queue) => queue.roomId !== own.roomId && isOlder(queue, own));
    // A second queue opens while the first is full or its process stalls. Its players hear `closing`, and join the first.
    const fitsInFirst = (queues[0]?.metadata?.players ?? 0) + this.seats.size <= MAX_WAITING / 2;
    if (!isFirst && fitsInFirst) return this.drain();

    const elsewhere = isFirst
      ? (await directory.withKey(KEYS.waiting(this.#game.name))).filter((room) => directory.isAlive(room))
      : [];
    this.#othersWait = elsewhere.length > 0;
    const here = waitingGroups(this.seats.all.filter((seat) => seat.isConnected).map(({ ticket }) => ticket));
    const candidates = [
      ...here.map((group) => this.#candidate(group, own)),
      ...elsewhere.flatMap((room) => room.metadata?.waiting?.map((group) => this.#candidate(group, room)) ?? []),
    ].filter(({ waitedSeconds }) => waitedSeconds >= SHORTEST_WAIT_SECONDS);

    let seated = 0;
    for (const teams of pairUp(candidates, sidesOf(this.#game))) {
      await this.#seat(teams);
      seated += this.#game.seats;
      if (seated >= MAX_PLAYERS_A_ROUND || this.seats.isClosed) return;
      await nextTurn();
    }
  }

  #candidate(group: WaitingGroup, from: Listing): Waiting {
    const waitedSeconds = Math.max(0, (Date.now() - group.queuedAt) / 1000);
    return { ...group, from, size: group.playerIds.length, waitedSeconds, isStranded: from.name === this.#game.name };
  }

  async #seat(teams: Waiting[][]): Promise<void> {
    const { seating, directory, meters } = this.services;
    const game = this.#game;
    // Someone who waits alone in a match, and has no team to change, stays there.
    const stayer = game.teams
      ? undefined
      : teams
          .flat()
          .filter(({ isStranded, from }) => isStranded && from.metadata?.players === 1)
          .sort((a, b) => a.queuedAt - b.queuedAt)[0];
    const travellers = teams.flatMap((groups, team) =>
      groups
        .filter((group) => group !== stayer)
        .flatMap(({ playerIds, from }) => playerIds.map((playerId) => ({ playerId, from, team }))),
    );
    try {
      await seating.move(travellers, (tickets) => {
        const cancelled = travellers[tickets.findIndex(({ wait }) => !wait)];
        if (cancelled) throw new Unavailable(cancelled, "no-seat");
        const placed = tickets.map(
          (ticket, index): Ticket => ({ ...ticket, team: game.teams && travellers[index]?.team }),
        );
        return stayer ? seating.admitTo(stayer.from, placed) : seating.admitToNew(game.name, { rated: true }, placed);
      });
      for (const { size, waitedSeconds } of teams.flat())
        for (let count = 0; count < size; count++) meters.queueWait(waitedSeconds);
    } catch (error) {
      if (error instanceof Unavailable)
        await directory.call(error.traveller.from, "turnAway", error.traveller.playerId, error.refusal);
      // Only a server that is full or away is a reason not to try the next match.
      else if (!(error instanceof Refused) || error.status >= 500) throw error;
    }
  }
}
