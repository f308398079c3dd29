import type { Presence } from "@colyseus/core";
import type { Logger } from "pino";
import type { CharacterBatch } from "../characters.ts";
import { Latest } from "./latest.ts";

const KEEP_SECONDS = 24 * 60 * 60;

const batchKey = (key: string) => `duskhold:waiting-saves:${key}`;
const playerKey = (game: string, playerId: string) => `duskhold:waiting-saves-of:${game}:${playerId}`;

/** Copies in Redis of the saves that wait in a spool, so that a player who moves to another machine takes theirs along. */
export class SharedSaves {
  /** While Redis is away, one change waits for each room. */
  readonly #changes = new Latest<unknown>();

  /** Colyseus has no presence until its server is made, which is after the storage opens. */
  constructor(
    private readonly presence: () => Presence,
    private readonly log: Logger,
  ) {}

  share(batch: CharacterBatch): void {
    const { game, key, saves } = batch;
    if (!key) return;
    this.#change(key, (presence) => [
      presence.setex(batchKey(key), JSON.stringify(batch), KEEP_SECONDS),
      ...saves.flatMap(({ playerId }) => [
        presence.sadd(playerKey(game, playerId), key),
        presence.expire(playerKey(game, playerId), KEEP_SECONDS),
      ]),
    ]);
  }

  withdraw({ game, key, saves }: CharacterBatch): void {
    if (!key) return;
    this.#change(key, (presence) => [
      presence.del(batchKey(key)),
      ...saves.map(({ playerId }) => presence.srem(playerKey(game, playerId), key)),
    ]);
  }

  async of(game: string, playerId: string): Promise<CharacterBatch[]> {
    const keys = await this.presence().smembers(playerKey(game, playerId));
    const texts = await Promise.all(keys.map((key) => this.presence().get(batchKey(key))));
    return texts.filter(Boolean).map((text) => JSON.parse(text));
  }

  /** Nothing waits for this. The spool has the saves, and they are shared again for as long as they stay there. */
  #change(key: string, commands: (presence: Presence) => unknown[]): void {
    this.#changes
      .run(key, async () => Promise.all(commands(this.presence())))
      .catch((error) => this.log.debug({ cause: String(error) }, "waiting saves were not shared"));
  }
}
