import { type EntityManager, IsNull, LessThanOrEqual, Not } from "typeorm";
import { secondsToTicks } from "../../engine/time.ts";
import type { ReplayPlayer } from "../../replay/format.ts";
import type { Database } from "../database.ts";
import { Matches } from "../entities.ts";
import { ReplayPieces, ReplaySegments, Replays } from "./entities.ts";
import type { Summary } from "./packing.ts";
import { findRecorded, type Outline, outlinesOf, playersOf, type Recorded } from "./reading.ts";

const MAX_LISTED = 50;

/** As much of a match as its watchers may have now. */
export interface Broadcast extends Recorded {
  replay: NonNullable<Recorded["replay"]>;
  delaySeconds: number;
  outlines: Outline[];
  players: ReplayPlayer[];
}

export interface WatchableMatch {
  id: string;
  game: string;
  rated: boolean;
  mapId: string;
  startedAt: string;
  delaySeconds: number;
  players: ReplayPlayer[];
}

export async function findBroadcast(database: Database, id: string): Promise<Broadcast | undefined> {
  const { match, replay } = (await findRecorded(database, id)) ?? {};
  if (!match || !replay || replay.delaySeconds === null) return undefined;
  const { delaySeconds } = replay;
  return database.run(async (manager) => {
    const isOver = match.endedAt !== null;
    const horizon = isOver ? Infinity : await horizonOf(manager, id, delaySeconds);
    const outlines = (await outlinesOf(manager, id)).filter(({ lastTick }) => lastTick <= horizon);
    const players = await playersOf(manager, id);
    return { match, replay, delaySeconds, outlines, players: isOver ? players : seenIn(outlines, players) };
  });
}

/** Whether watchers may have the segment that begins at this tick. */
export function isOldEnough(
  database: Database,
  matchId: string,
  firstTick: number,
  delaySeconds: number,
): Promise<boolean> {
  return database.run(async (manager) => {
    const isOver = await manager.existsBy(Matches, { id: matchId, endedAt: Not(IsNull()) });
    const age = isOver ? {} : { lastTick: LessThanOrEqual(await horizonOf(manager, matchId, delaySeconds)) };
    return manager.existsBy(ReplaySegments, { matchId, firstTick, ...age });
  });
}

/** The newest public matches that have something to show. */
export async function listWatchable(database: Database): Promise<WatchableMatch[]> {
  const rows: (Omit<WatchableMatch, "players" | "startedAt"> & { startedAt: number })[] = await database.run(
    (manager) =>
      manager
        .createQueryBuilder(Replays, "replay")
        .innerJoin(Matches.options.name, "played", "played.id = replay.id AND played.endedAt IS NULL")
        .select(`replay.id, replay.game, played.rated, replay."mapId", played."startedAt", replay."delaySeconds"`)
        .where({ status: "open", isPrivate: false })
        .andWhere(`(SELECT MAX("lastTick") FROM ${ReplayPieces.options.name} WHERE "matchId" = replay.id) >=
        (SELECT "lastTick" FROM ${ReplaySegments.options.name} WHERE "matchId" = replay.id ORDER BY "firstTick" LIMIT 1)
        + replay.delaySeconds * ${secondsToTicks(1)}`)
        .orderBy("played.startedAt", "DESC")
        .limit(MAX_LISTED)
        .getRawMany(),
  );
  const matches: WatchableMatch[] = [];
  for (const row of rows) {
    const players = await database.run((manager) => presentPlayers(manager, row.id, row.delaySeconds));
    matches.push({
      ...row,
      rated: Boolean(row.rated),
      startedAt: new Date(Number(row.startedAt)).toISOString(),
      players,
    });
  }
  return matches;
}

/** The match of a private room whose host allows watchers. */
export function findInvited(database: Database, inviteCode: string): Promise<{ id: string; game: string } | null> {
  return database.run((manager) =>
    manager.findOne(Replays, { select: ["id", "game"], where: { status: "open", inviteCode } }),
  );
}

/** The last tick that a watcher may have. It is counted in the match's ticks, so no clock and no pause can move it. */
async function horizonOf(manager: EntityManager, matchId: string, delaySeconds: number): Promise<number> {
  const latest = await manager.maximum(ReplayPieces, "lastTick", { matchId });
  return (latest ?? -1) - secondsToTicks(delaySeconds);
}

async function presentPlayers(manager: EntityManager, matchId: string, delaySeconds: number): Promise<ReplayPlayer[]> {
  const segment = await manager.findOne(ReplaySegments, {
    select: ["matchId", "firstTick", "summary"],
    where: { matchId, lastTick: LessThanOrEqual(await horizonOf(manager, matchId, delaySeconds)) },
    order: { firstTick: "DESC" },
  });
  return segment ? seenIn([JSON.parse(segment.summary)], await playersOf(manager, matchId)) : [];
}

function seenIn(summaries: Summary[], players: ReplayPlayer[]): ReplayPlayer[] {
  const ids = new Set(summaries.flatMap(({ playerIds }) => playerIds));
  return players.filter(({ id }) => ids.has(id)).map(({ id, name, bot }) => ({ id, name, bot }));
}
