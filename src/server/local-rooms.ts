import { EventEmitter, once } from "node:events";
import { matchMaker } from "@colyseus/core";
import type { SeatedRoom } from "../rooms/seated-room.ts";

type LocalRoom = SeatedRoom<object>;

/** The rooms of this process. They are known without the listings, since stopping must work while Redis is away. */
export class LocalRooms {
  readonly #rooms = new Set<LocalRoom>();
  readonly #events = new EventEmitter();
  #isDraining = false;

  get isDraining(): boolean {
    return this.#isDraining;
  }

  get all(): LocalRoom[] {
    return [...this.#rooms];
  }

  /** Call once every room type is defined. */
  watch(): void {
    for (const handler of Object.values(matchMaker.getAllHandlers())) {
      handler.on("create", (room) => this.#add(room as LocalRoom));
      handler.on("dispose", (room) => this.#remove(room as LocalRoom));
    }
  }

  drain(seconds: number): void {
    this.#isDraining = true;
    for (const room of this.all) room.drain(seconds);
  }

  /** Records running matches as `void`, and closes every room. */
  async abort(reason: string): Promise<void> {
    this.#isDraining = true;
    await Promise.all(this.all.map((room) => room.abort(reason)));
  }

  async emptied(): Promise<void> {
    if (this.#rooms.size > 0) await once(this.#events, "empty");
  }

  #add(room: LocalRoom): void {
    this.#rooms.add(room);
    // It was asked for just before the drain began.
    if (this.#isDraining) room.drain(0);
  }

  #remove(room: LocalRoom): void {
    this.#rooms.delete(room);
    if (this.#rooms.size === 0) this.#events.emit("empty");
  }
}
