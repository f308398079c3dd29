import type { Client, Room } from "@colyseus/sdk";
import type { GameState } from "../engine/state.ts";
import { PARTY, RANKED } from "../protocol/room-names.ts";
import { type Method, newSdk, refusalOf } from "./calls.ts";
import { credentialsIn, type KeyValueStorage } from "./credentials-store.ts";
import { Identity } from "./identity.ts";
import { firstState } from "./link.ts";
import { type Party, PartyKeeper } from "./party-keeper.ts";
import { SeatKeeper } from "./seat-keeper.ts";
import { stayAwake } from "./stay-awake.ts";

export interface ClientOptions<State = GameState> {
  /** The server. By default, the one that served the page. */
  url?: string;
  /** Where the sign-in is kept: `localStorage` by default. With `sessionStorage` each tab is a player. */
  storage?: KeyValueStorage;
  /** The `schema` option of every join, for a client that has a fixed idea of the state. */
  schema?: string;
  /** Each new connection to a game or a queue, with its first state. Every earlier `room` is then dead. */
  onRoom?(room: Room<unknown, State>): void;
  /** The connection is lost, and the client is on its way back. `onRoom` or `onLost` follows. */
  onDropped?(): void;
  /** The seat is gone though the player did not leave: `replaced`, `kicked`, `room-gone`, `no-seat` or another refusal. */
  onLost?(reason: string): void;
  /** Each new connection to the party, or nothing once the player is out of it, with the reason unless they left. */
  onParty?(party: Party | undefined, reason?: string): void;
}

/** One player of a Duskhold server. It stays signed in, goes where the server sends it, and comes back after a drop. */
export class DuskholdClient<State = GameState> {
  /** The Colyseus client underneath. */
  readonly sdk: Client;
  readonly identity: Identity;
  readonly #options: ClientOptions<State>;
  readonly #seats: SeatKeeper<Room<unknown, State>>;
  readonly #parties: PartyKeeper;
  #room: Room<unknown, State> | undefined;
  #party: Party | undefined;
  #lastJoin: (() => Promise<Room>) | undefined;
  #stopListening: (() => void) | undefined;

  constructor(options: ClientOptions<State> = {}) {
    const { url = location.origin, storage, schema } = options;
    this.#options = options;
    this.sdk = newSdk(url);
    this.identity = new Identity(this.sdk, credentialsIn(storage, `duskhold.client.${url}`));
    this.#seats = new SeatKeeper(this.sdk, this.identity, {
      onSeated: (room) => this.#onSeated(room),
      onDropped: () => options.onDropped?.(),
      onLost: (room, reason) => this.#onLost(room, reason),
    });
    this.#parties = new PartyKeeper(this.sdk, this.identity, this.#seats, {
      onSeated: async (party) => {
        await firstState(party);
        if (this.#parties.room === party) this.#showParty(party);
      },
      onDropped() {},
      onLost: (_party, reason) => this.#showParty(undefined, reason),
    });
    this.#seats.joinOptions = this.#parties.joinOptions = { schema };
  }

  /** Empty until the first sign-in. */
  get playerId(): string {
    return this.identity.playerId ?? "";
  }

  /** The last room that `onRoom` was given. During a drop it keeps its last state. */
  get room(): Room<unknown, State> | undefined {
    return this.#room;
  }

  get party(): Party | undefined {
    return this.#party;
  }

  /** Signs in, and goes back to the player's party and seat if they have any. It waits for a server that is away. */
  async start(): Promise<void> {
    this.#stopListening ??= stayAwake(this.identity, [this.#seats, this.#parties]);
    // The party comes first, since it may give the player a seat at any moment.
    await this.#parties.resume();
    await this.#seats.resume();
    // An account's token lasts a week from its last visit. If this fails, the token that just worked still does.
    if (this.identity.hasAccount) await this.identity.renew().catch(() => {});
  }

  /** Leaves the room and the party, and stops every timer. */
  async stop(): Promise<void> {
    this.#stopListening?.();
    this.#stopListening = undefined;
    await Promise.all([this.leave(), this.leaveParty()]);
  }

  joinOrCreate(name: string, options?: object): Promise<void> {
    return this.#enter(() => this.sdk.joinOrCreate(name, this.#withSchema(options)));
  }

  create(name: string, options?: object): Promise<void> {
    return this.#enter(() => this.sdk.create(name, this.#withSchema(options)));
  }

  joinById(idOrCode: string, options?: object): Promise<void> {
    return this.#enter(() => this.sdk.joinById(encodeURIComponent(idOrCode), this.#withSchema(options)));
  }

  /** Gives up the seat, or the attempt to get one. */
  leave(): Promise<void> {
    this.#room = this.#lastJoin = undefined;
    return this.#seats.leave();
  }

  createParty(): Promise<void> {
    return this.#parties.enter(() => this.sdk.create(PARTY, this.#withSchema()));
  }

  async joinParty(code: string): Promise<void> {
    if (code !== this.#party?.roomId) await this.#parties.enter(() => this.#parties.join(code));
  }

  leaveParty(): Promise<void> {
    if (this.#party) this.#showParty(undefined);
    return this.#parties.leave();
  }

  /** Calls the HTTP API, or a route of your own, as the player. */
  api<Reply>(method: Method, path: string, body?: object): Promise<Reply> {
    return this.identity.api(method, path, body);
  }

  #withSchema(options?: object): object {
    return { schema: this.#options.schema, ...options };
  }

  #enter(join: () => Promise<Room>): Promise<void> {
    this.#room = undefined;
    this.#lastJoin = join;
    return this.#seats.enter(join);
  }

  async #onSeated(room: Room<unknown, State>): Promise<void> {
    await firstState(room);
    if (this.#seats.room !== room) return;
    this.#room = room;
    tell(() => this.#options.onRoom?.(room));
  }

  /** A queue is not kept through a restart, so its players join it again. */
  #onLost(room: Room | undefined, reason: string): void {
    const giveUp = (why: string): void => {
      this.#room = undefined;
      this.#options.onLost?.(why);
    };
    const isRestart = room?.name === RANKED && ["room-gone", "no-seat"].includes(reason);
    if (isRestart && this.#lastJoin)
      this.#seats.enter(this.#lastJoin, { isPatient: true }).catch((error) => giveUp(refusalOf(error)));
    else giveUp(reason);
  }

  #showParty(party: Party | undefined, reason?: string): void {
    this.#party = party;
    tell(() => this.#options.onParty?.(party, reason));
  }
}

/** A throw in the page's own code is reported as uncaught, and does not pass for a failed join. */
function tell(listener: () => void): void {
  try {
    listener();
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}
