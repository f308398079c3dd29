import { randomUUID } from "node:crypto";
import { type EntityManager, In, IsNull, MoreThan } from "typeorm";
import { lockPlayers, namesOf } from "../players.ts";
import { isoTime, type Page, type PageRequest, pageOf } from "../records/paging.ts";
import { keepReplay } from "../replays/keeping.ts";
import { type ReportLineRow, ReportLines, type ReportRow, Reports } from "./entities.ts";

export const MAX_REPORTS_AN_HOUR = 5;
const HOUR_MS = 3_600_000;
const MAX_REPORTED_PLAYERS = 100;

export type HeardLine = Omit<ReportLineRow, "reportId" | "position">;
export type NewReport = Omit<ReportRow, "id" | "createdAt" | "resolvedAt" | "resolution">;

export interface Report extends Pick<ReportRow, "id" | "playerId" | "reason" | "game" | "matchId" | "seconds"> {
  reporter: { id: string; name: string };
  createdAt: string;
  resolvedAt: string | null;
  resolution: string | null;
  chat: (Omit<HeardLine, "saidAt"> & { saidAt: string })[];
}

export interface ReportedPlayer {
  id: string;
  name: string;
  reports: number;
  reporters: number;
  lastAt: string;
}

/** Returns why not, if so. The limit is counted here, so that it holds across rooms and processes. */
export async function fileReport(manager: EntityManager, report: NewReport, chat: readonly HeardLine[]) {
  const { playerId, reporterId, matchId } = report;
  if ((await lockPlayers(manager, [playerId, reporterId])).length < 2) return "unknown-player";
  if (await manager.existsBy(Reports, { reporterId, playerId, matchId })) return "already-reported";
  const [id, createdAt] = [randomUUID(), Date.now()];
  const recent = await manager.countBy(Reports, { reporterId, createdAt: MoreThan(createdAt - HOUR_MS) });
  if (recent >= MAX_REPORTS_AN_HOUR) return "rate-limited";
  await manager.insert(Reports, { ...report, id, createdAt });
  await keepReplay(manager, matchId);
  // A speaker may have been deleted since.
  const speakers = await namesOf(manager, [...new Set(chat.map((line) => line.playerId))]);
  const lines = chat.filter((line) => speakers.has(line.playerId));
  await manager.insert(
    ReportLines,
    lines.map((line, position) => ({ ...line, reportId: id, position })),
  );
  return undefined;
}

/** Those with open reports. The more people have reported a player, the sooner they come. */
export async function reportedPlayers(manager: EntityManager): Promise<ReportedPlayer[]> {
  const rows = await manager
    .createQueryBuilder(Reports, "report")
    .select("report.playerId", "id")
    .addSelect("COUNT(*)", "reports")
    .addSelect("COUNT(DISTINCT report.reporterId)", "reporters")
    .addSelect("MAX(report.createdAt)", "latest")
    .where({ resolvedAt: IsNull() })
    .groupBy("report.playerId")
    .orderBy("reporters", "DESC")
    .addOrderBy("latest", "DESC")
    .limit(MAX_REPORTED_PLAYERS)
    .getRawMany<Record<"id" | "reports" | "reporters" | "latest", string>>();
  const names = await namesOf(
    manager,
    rows.map(({ id }) => id),
  );
  return rows.map(({ id, reports, reporters, latest }) => ({
    id,
    name: names.get(id) ?? "",
    reports: Number(reports),
    reporters: Number(reporters),
    lastAt: isoTime(Number(latest)),
  }));
}

/** Newest first. */
export async function reportsAbout(manager: EntityManager, playerId: string, page: PageRequest): Promise<Page<Report>> {
  const query = manager.createQueryBuilder(Reports, "row").where({ playerId });
  const { items, next } = await pageOf(query, "createdAt", "id", page);
  const where = { reportId: In(items.map(({ id }) => id)) };
  const lines = await manager.find(ReportLines, { where, order: { position: "ASC" } });
  const names = await namesOf(
    manager,
    items.map(({ reporterId }) => reporterId),
  );
  const reports = items.map(({ reporterId, createdAt, resolvedAt, ...report }) => ({
    ...report,
    reporter: { id: reporterId, name: names.get(reporterId) ?? "" },
    createdAt: isoTime(createdAt),
    resolvedAt: isoTime(resolvedAt),
    chat: lines
      .filter(({ reportId }) => reportId === report.id)
      .map(({ playerId, name, text, channel, saidAt }) => ({ playerId, name, text, channel, saidAt: isoTime(saidAt) })),
  }));
  return { items: reports, next };
}

/** Resolves a player's open reports, or one of them, and returns how many that was. */
export async function resolveReports(
  manager: EntityManager,
  which: { playerId: string; id?: string },
  resolution: string,
): Promise<number> {
  const open = { ...which, resolvedAt: IsNull() };
  const reports = await manager.findBy(Reports, open);
  await manager.update(Reports, open, { resolvedAt: Date.now(), resolution });
  await releaseReplays(manager, reports);
  return reports.length;
}

/** Those about the player and those by them, with their chat. */
export async function deleteReportsOf(manager: EntityManager, playerId: string): Promise<void> {
  const reports = await manager.findBy(Reports, [{ playerId }, { reporterId: playerId }]);
  const theirs = `SELECT id FROM duskhold_reports WHERE "playerId" = :playerId OR "reporterId" = :playerId`;
  await manager
    .createQueryBuilder()
    .delete()
    .from(ReportLines)
    .where(`"reportId" IN (${theirs})`, { playerId })
    .execute();
  await manager.delete(Reports, { playerId });
  await manager.delete(Reports, { reporterId: playerId });
  await releaseReplays(manager, reports);
}

/** A replay is kept for as long as its match has an open report. */
async function releaseReplays(manager: EntityManager, closed: ReportRow[]): Promise<void> {
  for (const matchId of new Set(closed.map((report) => report.matchId)))
    if (!(await manager.existsBy(Reports, { matchId, resolvedAt: IsNull() })))
      await keepReplay(manager, matchId, false);
}
