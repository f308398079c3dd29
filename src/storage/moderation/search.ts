import { type EntityManager, IsNull, MoreThanOrEqual } from "typeorm";
import { tagOf } from "../../protocol/names.ts";
import { normalEmail } from "../accounts.ts";
import type { Database } from "../database.ts";
import { type PlayerRow, Players } from "../entities.ts";
import { named } from "../players.ts";

const KEYS_A_PASS = 200;
/** Sorts after every hexadecimal digit. */
const PAST_HEX = "g";
const MIN_PREFIX_LENGTH = 3;

export interface SearchRequest {
  limit: number;
  /** The `nameKey` and id of the last player seen. */
  after?: [nameKey: string, id: string];
}

/**
 * Players whose name begins with the text, in any case, by name. The first page starts with those whose id or email
 * begins with it. `Name#tag` and `#tag` find a player as the site shows them. Each part is one range of an index.
 */
export async function searchPlayers(database: Database, text: string, { limit, after }: SearchRequest) {
  while (await database.run((manager) => manager.existsBy(Players, { nameKey: IsNull() })))
    await database.transaction(addMissingKeys, { lane: "background" });
  return database.run(async (manager) => {
    const byName = await withNamePrefix(manager, text, { limit: limit + 1, after });
    const last = byName.length > limit ? byName[limit - 1] : undefined;
    const others = after || text.length < MIN_PREFIX_LENGTH ? [] : await withIdOrEmail(manager, text, limit);
    const players = new Map([...others, ...byName.slice(0, limit)].map((player) => [player.id, player]));
    return { players: [...players.values()], next: last ? `${last.nameKey}.${last.id}` : null };
  });
}

function withNamePrefix(manager: EntityManager, text: string, { limit, after }: SearchRequest): Promise<PlayerRow[]> {
  const { nameKey } = named(text);
  const [fromKey, fromId] = after?.[0].startsWith(nameKey) ? after : [nameKey, ""];
  return manager
    .createQueryBuilder(Players, "row")
    .where("(row.nameKey, row.id) > (:fromKey, :fromId)", { fromKey, fromId })
    .andWhere("row.nameKey < :end", { end: nameKey + PAST_HEX })
    .orderBy("row.nameKey")
    .addOrderBy("row.id")
    .limit(limit)
    .getMany();
}

async function withIdOrEmail(manager: EntityManager, text: string, limit: number): Promise<PlayerRow[]> {
  const [, name = "", tag] = /^(.*?) ?#([\w-]+)$/.exec(text) ?? [];
  const byId = await withPrefix(manager, "id", tag ?? text, limit);
  const isShownSo = ({ id, nameKey }: PlayerRow) => tagOf(id) === `#${tag}` && nameKey?.startsWith(named(name).nameKey);
  return [...(tag ? byId.filter(isShownSo) : byId), ...(await withPrefix(manager, "email", normalEmail(text), limit))];
}

/** Where such a range ends depends on the database's collation, so the keys that follow are read and then checked. */
async function withPrefix(manager: EntityManager, column: "id" | "email", prefix: string, limit: number) {
  const following = await manager.find(Players, {
    select: { id: true, email: true },
    where: { [column]: MoreThanOrEqual(prefix) },
    order: { [column]: "ASC" },
    take: limit,
  });
  const ids = following.filter((row) => row[column]?.startsWith(prefix)).map(({ id }) => ({ id }));
  return ids.length > 0 ? manager.find(Players, { where: ids, order: { [column]: "ASC" } }) : [];
}

/** An older release stores a player without a key. */
async function addMissingKeys(manager: EntityManager): Promise<void> {
  for (const { id, name } of await manager.find(Players, { where: { nameKey: IsNull() }, take: KEYS_A_PASS }))
    await manager.update(Players, { id, name }, named(name));
}
