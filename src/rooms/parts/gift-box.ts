import { RoomPlugin } from "@colyseus/core";
import type { Mailbox } from "../../storage/deliveries/gift-post.ts";
import { setGiftAside } from "../../storage/deliveries/gifts.ts";
import type { GiftRow } from "../../storage/entities.ts";
import type { MatchRoom } from "./match-room.ts";
import type { Saving } from "./saving.ts";

/** Hands stored gifts to the match, and saves those who took one. */
export class GiftBox extends RoomPlugin<MatchRoom> implements Mailbox {
  /** A gift whose `receive` threw comes again until the database has noted that. */
  readonly #failedIds = new Set<string>();

  constructor(private readonly saving: Saving) {
    super();
  }

  get game(): string {
    return this.room.match.game.name;
  }

  /** Call when a player has joined. */
  expectGifts(): void {
    const { match, services, seats } = this.room;
    if (!match.game.receive || seats.isClosed) return;
    services.giftPost.mailboxes.add(this);
    void services.giftPost.deliver([this]);
  }

  close(): void {
    this.room.services.giftPost.mailboxes.delete(this);
  }

  open(): ReturnType<Mailbox["open"]> {
    const { match } = this.room;
    const people = match.players.filter((player) => !player.bot);
    // Someone who joins again during the read may bring a character that already holds what was read.
    const isStillHere = ({ playerId }: GiftRow) => people.some((player) => player === match.player(playerId));
    return {
      playerIds: people.map(({ id }) => id),
      take: (gifts) => void this.#take(gifts.filter(isStillHere)).catch((error) => this.room.fail(error, "gift")),
    };
  }

  async #take(gifts: GiftRow[]): Promise<void> {
    const { match, seats, services, log } = this.room;
    if (seats.isClosed || !this.saving.isTrusted) return;
    let hasChanged = false;
    for (const { id: giftId, playerId, data } of gifts) {
      const answer = match.apply({ type: "gift", playerId, giftId, gift: JSON.parse(data) });
      if (answer === "taken") hasChanged = true;
      if (typeof answer === "object") {
        log.error({ err: answer.error, playerId, giftId }, "the game could not receive a gift; setting it aside");
        this.#failedIds.add(giftId);
      }
      if (this.#failedIds.has(giftId)) setGiftAside(services.database, giftId).catch(() => {});
    }
    if (hasChanged) await this.saving.saveCharacters();
  }
}
