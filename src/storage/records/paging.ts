import type { ObjectLiteral, SelectQueryBuilder } from "typeorm";

/** The sort value and id of the last row seen. Unlike an offset, it costs the same however deep the page is. */
export type Position = [value: number, id: string];

export interface PageRequest {
  limit: number;
  after?: Position;
}

export interface Page<T> {
  items: T[];
  next: Position | undefined;
}

/** One page, highest value first, of a query whose alias is `row`. An index must end in the two columns. */
export async function pageOf<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  valueColumn: keyof Row & string,
  idColumn: keyof Row & string,
  { limit, after }: PageRequest,
): Promise<Page<Row>> {
  if (after) {
    const [value, id] = after;
    // SQLite keeps any number in an integer column, but only a bigint lets PostgreSQL use the index.
    const type = Number.isSafeInteger(value) ? "bigint" : "numeric";
    query.andWhere(`(row.${valueColumn}, row.${idColumn}) < (CAST(:value AS ${type}), :id)`, { value, id });
  }
  const rows = await query
    .orderBy(`row.${valueColumn}`, "DESC")
    .addOrderBy(`row.${idColumn}`, "DESC")
    .limit(limit + 1)
    .getMany();
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit), next: last && [last[valueColumn], last[idColumn]] };
}

/** A stored time as the API gives it. */
export function isoTime(ms: number): string;
export function isoTime(ms: number | null): string | null;
export function isoTime(ms: number | null): string | null {
  return ms === null ? null : new Date(ms).toISOString();
}
