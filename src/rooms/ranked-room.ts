import { type Client, CloseCode } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import { PlayerState } from "../engine/state.ts";
import { TICKS_PER_SECOND } from "../engine/time.ts";
import type { Listing, RoomMetadata } from "../matchmaking/listing.ts";
import { type Candidate, pairUp } from "../matchmaking/pairing.ts";
import { RankedState } from "../protocol/ranked-state.ts";
import type { HttpRefusal } from "../protocol/refusals.ts";
import type { Seat } from "./parts/seat.ts";
import { SeatedRoom } from "./seated-room.ts";
import type { Services } from "./services.ts";

const MAX_WAITING = 2000;
/** A client adds its `seat` listener only after the join has resolved. */
const SHORTEST_WAIT_SECONDS = 0.25;

type Waiting = Candidate & { seat: Seat };
type Stranded = Candidate & { room: Listing; playerId: string };

/** The ranked queue. Once a second it pairs by the stored rating, and hands each pair to a match that nobody else can enter. */
export class RankedRoom extends SeatedRoom<RankedState> {
  override state = new RankedState();
  override maxClients = MAX_WAITING;
  #gameName = "";
  #ticks = 0;
  #isPairing = false;
  #hasRatedLobbies = false;

  override onCreate({ gameName, services }: { gameName: string; services: Services }): void {
    this.#gameName = gameName;
    this.state.rated = true;
    this.run(services);
  }

  override drain(): void {
    this.broadcast("closing", { seconds: 0 });
    this.close(CloseCode.SERVER_SHUTDOWN);
  }

  override async abort(): Promise<void> {
    this.drain();
  }

  protected override onFault(): void {
    this.drain();
  }

  protected override refusalFor(): HttpRefusal | undefined {
    return this.seats.size < MAX_WAITING ? undefined : "room-full";
  }

  protected override describe(): Omit<RoomMetadata, "seats"> & { isOpen: boolean } {
    return { phase: "lobby", mapId: "", players: this.seats.size, isOpen: this.seats.size < MAX_WAITING };
  }

  protected override playerOf(seat: Seat): PlayerState | undefined {
    return this.state.players.get(seat.id);
  }

  protected override onConnected(seat: Seat, client: Client): void {
    const player = this.playerOf(seat) ?? new PlayerState({ id: seat.id, name: seat.ticket.name });
    if (!seat.hasArrived) {
      seat.ticket.queuedAt = Date.now();
      this.state.players.set(seat.id, player);
    }
    player.connected = true;
    this.#count();
    client.view = new StateView();
    client.view.add(player);
  }

  protected override async onLeft(seat: Seat): Promise<void> {
    this.state.players.delete(seat.id);
    this.#count();
  }

  /** A match that has not started may yet strand a player, who then needs the queue. */
  protected override get isFinished(): boolean {
    return !this.#hasRatedLobbies && !this.#isPairing;
  }

  protected override step(): void {
    if (++this.#ticks % TICKS_PER_SECOND !== 0 || this.#isPairing) return;
    this.#isPairing = true;
    this.#pair()
      .catch((error) => this.log.warn({ cause: String(error) }, "pairing failed; everyone keeps their place"))
      .finally(() => {
        this.#isPairing = false;
      });
  }

  #count(): void {
    this.state.waiting = this.state.players.size;
    this.broadcastPatch();
  }

  async #pair(): Promise<void> {
    const lobbies = (await this.services.directory.listings()).filter(({ metadata }) => metadata?.isRatedLobby);
    const pairs = pairUp([...strandedIn(lobbies), ...this.#waiting()]);
    this.#hasRatedLobbies = lobbies.length + pairs.length > 0;
    const results = await Promise.allSettled(pairs.map((pair) => this.#bringTogether(pair)));
    const failure = results.find((result) => result.status === "rejected");
    if (failure) throw failure.reason;
  }

  #waiting(): Waiting[] {
    return [...this.seats.values()]
      .filter((seat) => seat.isConnected)
      .map((seat) => ({
        seat,
        rating: seat.ticket.rating,
        waitedSeconds: secondsSince(seat.ticket.queuedAt),
        isStranded: false,
      }))
      .filter(({ waitedSeconds }) => waitedSeconds >= SHORTEST_WAIT_SECONDS);
  }

  async #bringTogether([first, second]: [Waiting | Stranded, Waiting | Stranded]): Promise<void> {
    const { directory } = this.services;
    const match = "room" in first ? first.room : await directory.open(this.#gameName, { rated: true });
    if ("seat" in first && !(await this.#send(first, match))) return;
    if ("seat" in second) await this.#send(second, match);
    else await directory.call(second.room, "forward", second.playerId, match);
  }

  async #send({ seat, waitedSeconds }: Waiting, match: Listing): Promise<boolean> {
    const isSent = await this.forward(seat.id, match);
    if (isSent) this.services.meters.queueWait(waitedSeconds);
    return isSent;
  }
}

/** A player whose opponent never came stays in the match's lobby, and is at the front of the queue from there. */
function strandedIn(lobbies: Listing[]): Stranded[] {
  return lobbies.flatMap((room) => {
    const player = room.metadata?.stranded;
    if (!player) return [];
    return {
      room,
      playerId: player.id,
      rating: player.rating,
      waitedSeconds: secondsSince(player.queuedAt),
      isStranded: true,
    };
  });
}

function secondsSince(epochMs: number = Date.now()): number {
  return Math.max(0, (Date.now() - epochMs) / 1000);
}
