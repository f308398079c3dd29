import type { Logger } from "pino";
import type { Database } from "../database.ts";
import type { GiftRow } from "../entities.ts";
import { giftsFor } from "./gifts.ts";

/** A room whose game takes gifts. */
export interface Mailbox {
  readonly game: string;
  /** Who is here now, and how to hand them their gifts once those have been read. */
  open(): { playerIds: string[]; take(gifts: GiftRow[]): void };
}

/** Brings stored gifts to the rooms of this process, with one query for them all. */
export class GiftPost {
  readonly mailboxes = new Set<Mailbox>();

  constructor(
    private readonly database: Database,
    private readonly log: Logger,
  ) {}

  async deliver(mailboxes: Iterable<Mailbox> = this.mailboxes): Promise<void> {
    const opened = Array.from(mailboxes, (mailbox) => ({ game: mailbox.game, ...mailbox.open() }));
    const everyone = opened.flatMap(({ playerIds }) => playerIds);
    if (everyone.length === 0) return;
    const games = [...new Set(opened.map(({ game }) => game))];
    const gifts = await giftsFor(this.database, everyone, games).catch((error) => {
      this.log.debug({ cause: String(error) }, "gifts could not be read");
      return [];
    });
    for (const { game, playerIds, take } of opened) {
      const own = gifts.filter((gift) => gift.game === game && playerIds.includes(gift.playerId));
      if (own.length > 0) take(own);
    }
  }
}
