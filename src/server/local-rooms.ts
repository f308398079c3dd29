import { EventEmitter, once } from "node:events";
import { ClientState, matchMaker } from "@colyseus/core";
import type { SeatedRoom } from "../rooms/seated-room.ts";

type LocalRoom = SeatedRoom<object>;

/** The rooms of this process. They are known without the listings, since stopping must work while Redis is away. */
export class LocalRooms {
  /** From now on the process takes no new rooms. */
  isDraining = false;
  readonly #rooms = new Set<LocalRoom>();
  readonly #events = new EventEmitter();
  #isClosing = false;

  get all(): LocalRoom[] {
    return [...this.#rooms];
  }

  /** Whether someone holds a seat and is not connected to it. */
  get expectsPlayers(): boolean {
    return this.all.some(({ clients, metadata }) => {
      const connected = clients.filter((client) => client.state === ClientState.JOINED);
      return connected.length < (metadata?.seats.length ?? 1);
    });
  }

  /** Call once every room type is defined. */
  watch(): void {
    for (const handler of Object.values(matchMaker.getAllHandlers())) {
      handler.on("create", (room) => this.#add(room as LocalRoom));
      handler.on("dispose", (room) => this.#remove(room as LocalRoom));
    }
  }

  /** Closes waiting rooms, and tells running matches to end at their next break. */
  close(seconds: number): void {
    this.#isClosing = true;
    for (const room of this.all) room.drain(seconds);
  }

  /** Records running matches as `void`, and closes every room. */
  async abort(reason: string): Promise<void> {
    this.#isClosing = true;
    await Promise.all(this.all.map((room) => room.abort(reason)));
  }

  async emptied(): Promise<void> {
    if (this.#rooms.size > 0) await once(this.#events, "empty");
  }

  #add(room: LocalRoom): void {
    this.#rooms.add(room);
    // It was asked for just before the drain began.
    if (this.#isClosing) room.drain(0);
  }

  #remove(room: LocalRoom): void {
    this.#rooms.delete(room);
    if (this.#rooms.size === 0) this.#events.emit("empty");
  }
}
