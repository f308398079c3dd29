import { type EntityManager, LessThan, MoreThanOrEqual } from "typeorm";
import { Matches } from "../entities.ts";
import { isoTime } from "../records/paging.ts";
import { type SampleRow, Samples } from "./entities.ts";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

export interface MatchCount {
  /** In UTC, as `2027-01-31`. */
  day: string;
  game: string;
  reason: string;
  count: number;
}

/** Samples are kept for an hour. */
export async function storeSample(manager: EntityManager, sample: SampleRow): Promise<void> {
  await manager.insert(Samples, sample);
  await manager.delete(Samples, { at: LessThan(sample.at - HOUR_MS) });
}

/** Every process's, oldest first. */
export function lastHourOfSamples(manager: EntityManager): Promise<SampleRow[]> {
  return manager.find(Samples, { where: { at: MoreThanOrEqual(Date.now() - HOUR_MS) }, order: { at: "ASC" } });
}

/** The matches that ended today and on the days before it, oldest first. */
export async function matchesADay(manager: EntityManager, days: number): Promise<MatchCount[]> {
  const since = (Math.floor(Date.now() / DAY_MS) - days + 1) * DAY_MS;
  const rows = await manager
    .createQueryBuilder(Matches, "played")
    .select(`played.endedAt / ${DAY_MS}`, "day")
    .addSelect("played.game", "game")
    .addSelect("played.reason", "reason")
    .addSelect("COUNT(*)", "count")
    .where({ endedAt: MoreThanOrEqual(since) })
    .groupBy("1, 2, 3")
    .orderBy("1, 2, 3")
    .getRawMany<Record<keyof MatchCount, string>>();
  return rows.map(({ day, game, reason, count }) => ({
    day: isoTime(Number(day) * DAY_MS).slice(0, 10),
    game,
    reason,
    count: Number(count),
  }));
}
