import { type EntityManager, In, Not } from "typeorm";
import { type Database, forUpdate } from "./database.ts";
import { queueEnding } from "./deliveries/endings.ts";
import { Matches, MatchPlayers } from "./entities.ts";
import { type MatchResult, type MatchStart, storableResult, storableStart } from "./match-records.ts";
import { updateStandings } from "./standings.ts";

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
  await recordStart(manager, match);
  const { id, endedAt, reason } = match;
  const { affected } = await manager.update(
    Matches,
    { id, status: Not("ended") },
    { status: "ended", endedAt, reason },
  );
  if (affected === 0) return;
  // A passer-by who gave way in a full match was recorded when they joined.
  await manager.delete(MatchPlayers, { matchId: id, playerId: Not(In(match.players.map((player) => player.id))) });
  for (const { id: playerId, result, score, team = null } of match.players) {
    await manager.update(MatchPlayers, { matchId: id, playerId }, { result, score, team, endedAt });
  }
  await updateStandings(manager, match);
  if (queuesEnding) await queueEnding(manager, id);
}

export async function processesWithRunningMatches(database: Database): Promise<string[]> {
  const rows = await database.run((manager) =>
    manager
      .createQueryBuilder(Matches, "match")
      .select("match.processId", "processId")
      .distinct()
      .where({ status: "running" })
      .getRawMany<{ processId: string }>(),
  );
  return rows.map((row) => row.processId);
}

/** Records what a dead process left unfinished as `void`, and returns how many matches that was. */
export function voidMatchesOf(database: Database, processId: string): Promise<number> {
  return database.transaction(async (manager) => {
    // Locked in one order, since every surviving process does this at about the same moment.
    const running = await manager.find(Matches, {
      where: { status: "running", processId },
      order: { id: "ASC" },
      ...forUpdate(manager),
    });
    const endedAt = Date.now();
    for (const { id } of running) {
      await manager.update(Matches, { id }, { status: "presumed", endedAt, reason: "server-lost" });
      await manager.update(MatchPlayers, { matchId: id }, { result: "void", endedAt });
      if (database.queuesEndings) await queueEnding(manager, id);
    }
    return running.length;
  });
}

function insert(manager: EntityManager) {
  return manager.createQueryBuilder().insert().orIgnore().updateEntity(false);
}
