import { type EntityManager, In, IsNull, Not, Raw } from "typeorm";
import { type Database, forUpdate } from "../database.ts";
import { queueEnding } from "../deliveries/endings.ts";
import { Matches, MatchPlayers, RoomLogs } from "../entities.ts";
import { endLog, type Tenure } from "../logs/ownership.ts";
import { type MatchResult, type MatchStart, storableResult, storableStart } from "./match-records.ts";
import { updateStandings } from "./standings.ts";

/** Why a match is void when its process has gone and it did not go on. */
export const SERVER_LOST = "server-lost";

/** A running match that has no log to be resumed from. */
const UNLOGGED = {
  status: "running" as const,
  id: Raw((id) => `${id} NOT IN (SELECT id FROM ${RoomLogs.options.name} WHERE status IN ('open', 'resuming'))`),
};

/** Safe to repeat. A repeat with more players adds those who joined late. */
export async function recordStart(manager: EntityManager, record: MatchStart): Promise<void> {
  const start = storableStart(record);
  const { id, game, processId, seed, rated, startedAt } = start;
  const match = { id, game, processId, seed, rated, startedAt, layout: JSON.stringify(start.layout) };
  await insert(manager)
    .into(Matches)
    .values({ ...match, status: "running" })
    .execute();
  const { endedAt } = await manager.findOneOrFail(Matches, { where: { id }, ...forUpdate(manager) });
  const result = endedAt === null ? null : "void";
  const seats = start.players.map(({ id: playerId, name, bot }, seat) => ({ playerId, seat, name, bot }));
  await insert(manager)
    .into(MatchPlayers)
    .values(seats.map((seat) => ({ ...seat, matchId: id, score: 0, result, endedAt })))
    .execute();
}

/** Counts once for each match id, however often it is called. */
export async function recordResult(manager: EntityManager, record: MatchResult, queuesEnding = false): Promise<void> {
  const match = storableResult(record);
  const { id, endedAt, reason } = match;
  await endLog(manager, id);
  await recordStart(manager, match);
  // The lost process may have finished the match, and left its result in a spool.
  const status = reason === SERVER_LOST ? "presumed" : "ended";
  const { affected } = await manager.update(Matches, { id, status: Not("ended") }, { status, endedAt, reason });
  if (affected === 0) return;
  // A passer-by who gave way in a full match was recorded when they joined.
  await manager.delete(MatchPlayers, { matchId: id, playerId: Not(In(match.players.map((player) => player.id))) });
  for (const { id: playerId, result, score, team = null } of match.players) {
    await manager.update(MatchPlayers, { matchId: id, playerId }, { result, score, team, endedAt });
  }
  // A match that was annulled while it was presumed lost stays without effect.
  if (await manager.existsBy(Matches, { id, annulledAt: IsNull() })) await updateStandings(manager, match);
  if (queuesEnding) await queueEnding(manager, id);
}

export async function processesWithUnloggedMatches(database: Database): Promise<string[]> {
  const rows = await database.run((manager) =>
    manager
      .createQueryBuilder(Matches, "match")
      .select("match.processId", "processId")
      .distinct()
      .where(UNLOGGED)
      .getRawMany<{ processId: string }>(),
  );
  return rows.map((row) => row.processId);
}

/** Records what a dead process left unfinished as `void`, and returns how many matches that was. */
export function voidMatchesOf(database: Database, processId: string): Promise<number> {
  return database.transaction(async (manager) => {
    // Locked in one order, since every surviving process does this at about the same moment.
    const running = await manager.find(Matches, {
      where: { ...UNLOGGED, processId },
      order: { id: "ASC" },
      ...forUpdate(manager),
    });
    for (const { id } of running) await presumeVoid(manager, id, database.queuesEndings);
    return running.length;
  });
}

/** Ends a log, unless it has had a new owner since, and records its match as `void`. Tells whether it did. */
export function voidLoggedMatch(database: Database, { id, epoch }: Tenure): Promise<boolean> {
  return database.transaction(async (manager) => {
    const hasEnded = await endLog(manager, id, epoch);
    if (hasEnded) await presumeVoid(manager, id, database.queuesEndings);
    return hasEnded;
  });
}

async function presumeVoid(manager: EntityManager, id: string, queuesEnding: boolean): Promise<void> {
  const endedAt = Date.now();
  const { affected } = await manager.update(
    Matches,
    { id, status: "running" },
    { status: "presumed", endedAt, reason: SERVER_LOST },
  );
  if (!affected) return;
  await manager.update(MatchPlayers, { matchId: id }, { result: "void", endedAt });
  if (queuesEnding) await queueEnding(manager, id);
}

function insert(manager: EntityManager) {
  return manager.createQueryBuilder().insert().orIgnore().updateEntity(false);
}
