import type { Logger } from "pino";
import { Refused } from "../protocol/refusals.ts";
import type { Database } from "../storage/database.ts";
import type { OrderRow } from "../storage/moderation/entities.ts";
import { isInForce, ordersSince } from "../storage/moderation/orders.ts";
import { isoTime } from "../storage/records/paging.ts";

/**
 * The orders that are in force: bans, mutes, the announcement and the maintenance switch. Each process follows them in
 * the database, so they need no Redis, and what it has learnt holds while the database is away.
 */
export class Board {
  /** Hears of the orders that have changed, after every look, also when none has. */
  onLook: (changed: OrderRow[]) => Promise<void> | void = () => {};
  readonly #orders = new Map<string, OrderRow>();
  #revision: number | undefined;
  #looking: Promise<void> = Promise.resolve();

  private constructor(
    private readonly database: Database,
    private readonly log: Logger,
  ) {}

  /** Rejects if the orders cannot be read, since the process would otherwise let the banned in. */
  static async open(database: Database, log: Logger): Promise<Board> {
    const board = new Board(database, log);
    await board.#read();
    return board;
  }

  get isInMaintenance(): boolean {
    return this.inForce("maintenance") !== undefined;
  }

  inForce(kind: OrderRow["kind"], playerId = ""): OrderRow | undefined {
    const order = this.#orders.get(keyOf({ kind, playerId }));
    return order && isInForce(order) ? order : undefined;
  }

  /** Every token, sign-in and socket passes through this. */
  requireNotBanned(playerId: string): void {
    const ban = this.inForce("ban", playerId);
    if (!ban) return;
    const until = isoTime(ban.until);
    const refused = new Refused(
      "banned",
      `You are banned ${until ? `until ${until}` : "for good"}. Reason: ${ban.text}`,
    );
    throw Object.assign(refused, { details: { reason: ban.text, until } });
  }

  /** Learns all that was committed before the call. It never rejects. */
  look(): Promise<void> {
    const away = (error: unknown): [] => {
      this.log.debug({ cause: String(error) }, "orders could not be read");
      return [];
    };
    this.#looking = this.#looking
      .then(async () => this.onLook(await this.#read().catch(away)))
      .catch((error) => this.log.error({ err: error }, "an order could not be carried out"));
    return this.#looking;
  }

  async #read(): Promise<OrderRow[]> {
    const { revision, orders } = await this.database.run((manager) => ordersSince(manager, this.#revision));
    this.#revision = revision;
    for (const order of orders) {
      if (isInForce(order)) this.#orders.set(keyOf(order), order);
      else this.#orders.delete(keyOf(order));
    }
    return orders;
  }
}

function keyOf({ kind, playerId }: Pick<OrderRow, "kind" | "playerId">): string {
  return `${kind}:${playerId}`;
}
