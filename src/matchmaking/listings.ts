import { type IRoomCache, LocalDriver, type MatchMakerDriver, type SortOptions } from "@colyseus/core";
import { isOlder, KEYS } from "./listing.ts";

type Conditions = Partial<IRoomCache>;

/**
 * Colyseus's matchmaking driver for one process, with an index: a room is also found by the keys that it is filed
 * under, at a cost that does not grow with the number of rooms. Colyseus's own drivers read every listing for each query.
 */
export class Listings implements MatchMakerDriver {
  /** Grows whenever one of this process's listings changes. */
  changes = 0;
  protected readonly own = new Map<string, { room: IRoomCache; keys: Set<string> }>();
  readonly #byKey = new Map<string, IRoomCache[]>();

  /** Files one of this process's rooms under a key, or takes it out. A room's keys go when its listing does. */
  setKey(room: IRoomCache, key: string, isFiled: boolean): void {
    const keys = this.own.get(room.roomId)?.keys;
    if (!keys || keys.has(key) === isFiled) return;
    if (isFiled) keys.add(key);
    else keys.delete(key);
    this.changes++;
    this.writeKey(room, key, isFiled);
  }

  /** Oldest first. */
  async withKey(key: string, limit: number = Infinity): Promise<IRoomCache[]> {
    return this.#byKey.get(key)?.slice(0, limit) ?? [];
  }

  /** Of two listings with one id, the newer. */
  async findByIds(roomIds: string[]): Promise<Map<string, IRoomCache>> {
    const rooms = await Promise.all(roomIds.map((roomId) => this.withKey(KEYS.room(roomId))));
    return new Map(rooms.flat().map((room) => [room.roomId, room]));
  }

  async has(roomId: string): Promise<boolean> {
    return (await this.findByIds([roomId])).size > 0;
  }

  async isListed({ roomId, processId }: IRoomCache): Promise<boolean> {
    return (await this.withKey(KEYS.room(roomId))).some((room) => room.processId === processId);
  }

  async query(conditions: Conditions, sortOptions?: SortOptions): Promise<IRoomCache[]> {
    const rooms = await this.#candidates(conditions);
    return Object.assign(new LocalDriver(), { rooms }).query(conditions, sortOptions);
  }

  async findOne(conditions: Conditions, sortOptions?: SortOptions): Promise<IRoomCache> {
    return (await this.query(conditions, sortOptions))[0] as IRoomCache;
  }

  persist(room: IRoomCache, isNew = false): boolean {
    if (isNew && !this.own.has(room.roomId)) this.own.set(room.roomId, { room, keys: new Set() });
    if (!this.own.has(room.roomId)) return false;
    this.changes++;
    this.writeListing(room, true);
    this.setKey(room, KEYS.room(room.roomId), true);
    this.setKey(room, KEYS.open(room.name), !room.locked && !room.private);
    return true;
  }

  update(room: IRoomCache, { $set, $inc }: Parameters<MatchMakerDriver["update"]>[1]): boolean {
    Object.assign(room, $set);
    room.clients += $inc?.clients ?? 0;
    return this.persist(room);
  }

  remove(roomId: string): boolean {
    const { room, keys = [] } = this.own.get(roomId) ?? {};
    if (!room) return false;
    for (const key of keys) this.setKey(room, key, false);
    this.writeListing(room, false);
    return this.own.delete(roomId);
  }

  /** Removes what a process has listed. */
  async cleanup(processId: string): Promise<void> {
    for (const { room } of this.own.values()) if (room.processId === processId) this.remove(room.roomId);
  }

  clear(): void {
    for (const roomId of this.own.keys()) this.remove(roomId);
  }

  shutdown(): void {}

  protected async all(): Promise<IRoomCache[]> {
    return Array.from(this.own.values(), ({ room }) => room);
  }

  protected writeListing(_room: IRoomCache, _isListed: boolean): void {}

  protected writeKey(room: IRoomCache, key: string, isFiled: boolean): void {
    const rooms = this.#byKey.get(key) ?? [];
    if (isFiled) rooms.splice(rooms.findLastIndex((other) => isOlder(other, room)) + 1, 0, room);
    else rooms.splice(rooms.lastIndexOf(room), 1);
    if (rooms.length > 0) this.#byKey.set(key, rooms);
    else this.#byKey.delete(key);
  }

  async #candidates({ roomId, name, locked, private: isPrivate }: Conditions): Promise<IRoomCache[]> {
    if (roomId !== undefined) return [...(await this.findByIds([roomId])).values()];
    return name !== undefined && locked === false && isPrivate === false ? this.withKey(KEYS.open(name)) : this.all();
  }
}
