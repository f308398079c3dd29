import { gunzipSync } from "node:zlib";
import { type EntityManager, In } from "typeorm";
import type { Progress, ReplayPlayer, Setting } from "../../replay/format.ts";
import type { Database } from "../database.ts";
import { Matches, MatchPlayers, type MatchRow, Players } from "../entities.ts";
import { type ReplayRow, type ReplaySegmentRow, ReplaySegments, Replays } from "./entities.ts";
import { packReplay, type Summary } from "./packing.ts";

export type Outline = Pick<ReplaySegmentRow, "firstTick" | "lastTick" | "bytes"> & Summary;

export interface Recorded {
  match: Pick<MatchRow, "id" | "game" | "endedAt" | "reason">;
  replay: Omit<ReplayRow, "setting"> | null;
}

/** A match that has started, and its replay if it has one. That of an ended match has all its segments. */
export async function findRecorded(database: Database, id: string): Promise<Recorded | undefined> {
  const [match, replay] = await database.run(
    async (manager) =>
      [
        await manager.findOne(Matches, { select: ["id", "game", "endedAt", "reason"], where: { id } }),
        await manager.findOne(Replays, {
          select: ["id", "status", "isPrivate", "inviteCode", "delaySeconds"],
          where: { id },
        }),
      ] as const,
  );
  if (!match) return undefined;
  if (match.endedAt !== null && replay?.status === "open") await packReplay(database, id);
  return { match, replay };
}

export function hasPlayed(database: Database, matchId: string, playerId: string): Promise<boolean> {
  return database.run((manager) => manager.existsBy(MatchPlayers, { matchId, playerId }));
}

export function hasSegments(database: Database, matchId: string): Promise<boolean> {
  return database.run((manager) => manager.existsBy(ReplaySegments, { matchId }));
}

export async function findSetting(database: Database, id: string): Promise<Setting | undefined> {
  const row = await database.run((manager) => manager.findOne(Replays, { select: ["id", "setting"], where: { id } }));
  return row?.setting ? JSON.parse(String(gunzipSync(Buffer.from(row.setting, "base64")))) : undefined;
}

export async function findSegment(database: Database, matchId: string, firstTick: number): Promise<Buffer | undefined> {
  const row = await database.run((manager) => manager.findOneBy(ReplaySegments, { matchId, firstTick }));
  return row ? Buffer.from(row.data, "base64") : undefined;
}

export async function outlinesOf(manager: EntityManager, matchId: string): Promise<Outline[]> {
  const rows = await manager.find(ReplaySegments, {
    select: ["firstTick", "lastTick", "bytes", "summary"],
    where: { matchId },
    order: { firstTick: "ASC" },
  });
  return rows.map(({ summary, ...row }) => ({ ...row, ...JSON.parse(summary) }));
}

export function progressOf(outlines: Outline[], players: ReplayPlayer[], { match }: Recorded): Progress {
  return {
    players,
    moments: outlines.flatMap(({ moments }) => moments),
    segments: outlines.map(({ firstTick, lastTick, bytes, depth }) => [firstTick, lastTick, bytes, depth]),
    reason: match.endedAt === null ? undefined : (match.reason ?? ""),
  };
}

/** Segments hold no names. They get these, so a player's name goes from every replay with the player. */
export async function playersOf(manager: EntityManager, matchId: string): Promise<ReplayPlayer[]> {
  const seats = await manager.find(MatchPlayers, { where: { matchId }, order: { seat: "ASC" } });
  // A record that waited in a spool can bring back the name of a player who was deleted meanwhile.
  const known = await manager.find(Players, { select: ["id"], where: { id: In(seats.map((seat) => seat.playerId)) } });
  return seats.map(({ playerId: id, name, bot, result }) => ({
    id,
    name: bot || known.some((player) => player.id === id) ? name : "",
    bot,
    result: result ?? undefined,
  }));
}
