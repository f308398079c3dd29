import { type EntityManager, In, IsNull, Not } from "typeorm";
import type { Database } from "../database.ts";
import { Matches, MatchPlayers, Players } from "../entities.ts";
import { type Page, type PageRequest, pageOf } from "./paging.ts";

export interface MatchSummary {
  id: string;
  game: string;
  rated: boolean;
  startedAt: string;
  endedAt: string;
  reason: string;
  /** An operator has taken back its ratings and scores. */
  annulled?: true;
  players: {
    id: string;
    name: string;
    bot: boolean;
    result: string;
    score: number;
    ratingChange: number | null;
    team?: number;
  }[];
}

export interface Teammate {
  id: string;
  name: string;
  game: string;
  playedAt: string;
}

const RECENT_MATCHES = 30;
const MAX_TEAMMATES = 12;

/** Nothing until the match has ended. */
export async function findMatch(database: Database, id: string): Promise<MatchSummary | undefined> {
  const [match] = await database.run((manager) => summaries(manager, [id]));
  return match;
}

/** A player's ended matches, newest first. */
export function matchesOf(database: Database, playerId: string, request: PageRequest): Promise<Page<MatchSummary>> {
  return database.run(async (manager) => {
    const seats = manager.createQueryBuilder(MatchPlayers, "row").where({ playerId, endedAt: Not(IsNull()) });
    const { items, next } = await pageOf(seats, "endedAt", "matchId", request);
    return {
      items: await summaries(
        manager,
        items.map((seat) => seat.matchId),
      ),
      next,
    };
  });
}

/** The people on a player's side in their last matches, latest first. In `duels` without teams, nobody is. */
export async function teammatesOf(database: Database, playerId: string, duels: string[]): Promise<Teammate[]> {
  const { items } = await matchesOf(database, playerId, { limit: RECENT_MATCHES });
  const latest = new Map<string, MatchSummary>();
  for (const match of items) {
    const ownTeam = match.players.find(({ id }) => id === playerId)?.team;
    if (ownTeam === undefined && duels.includes(match.game)) continue;
    for (const { id, bot, team } of match.players) {
      if (id !== playerId && !bot && team === ownTeam && !latest.has(id)) latest.set(id, match);
    }
  }
  const players = await database.run((manager) =>
    manager.find(Players, { select: { id: true, name: true }, where: { id: In([...latest.keys()]) } }),
  );
  return [...latest]
    .flatMap(([id, { game, endedAt }]) => {
      const name = players.find((player) => player.id === id)?.name;
      return name === undefined ? [] : { id, name, game, playedAt: endedAt };
    })
    .slice(0, MAX_TEAMMATES);
}

/** Everyone's ended matches, newest first. */
export function latestMatches(database: Database, request: PageRequest): Promise<Page<MatchSummary>> {
  return database.run(async (manager) => {
    const ended = manager
      .createQueryBuilder(Matches, "row")
      .select(["row.id", "row.endedAt"])
      .where("row.endedAt IS NOT NULL");
    const { items, next } = await pageOf(ended, "endedAt", "id", request);
    return {
      items: await summaries(
        manager,
        items.map(({ id }) => id),
      ),
      next,
    };
  });
}

async function summaries(manager: EntityManager, ids: string[]): Promise<MatchSummary[]> {
  const matches = await manager.find(Matches, {
    select: { id: true, game: true, rated: true, startedAt: true, endedAt: true, reason: true, annulledAt: true },
    where: { id: In(ids) },
  });
  const seats = await manager.find(MatchPlayers, { where: { matchId: In(ids) }, order: { seat: "ASC" } });
  return ids.flatMap((id) => {
    const match = matches.find((candidate) => candidate.id === id);
    if (!match || match.endedAt === null) return [];
    return {
      id,
      game: match.game,
      rated: match.rated,
      startedAt: new Date(match.startedAt).toISOString(),
      endedAt: new Date(match.endedAt).toISOString(),
      reason: match.reason ?? "",
      ...(match.annulledAt !== null && { annulled: true as const }),
      players: seats
        .filter((seat) => seat.matchId === id)
        .map(({ playerId, name, bot, result, score, ratingChange, team }) => ({
          id: playerId,
          name,
          bot,
          result: result ?? "void",
          score,
          ratingChange,
          ...(team !== null && { team }),
        })),
    };
  });
}
