import type { EntityManager } from "typeorm";

/** Both databases read a name in this form, whatever it holds. */
export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function listed(names: string[]): string {
  return names.map(quoted).join(", ");
}

/** Runs the work inside PostgreSQL's open transaction. If it fails it is undone, and its error is returned. */
export async function attempt(target: EntityManager, work: () => Promise<unknown>): Promise<unknown> {
  await target.query("SAVEPOINT attempt");
  const failure = await work().then(
    () => undefined,
    (error) => target.query("ROLLBACK TO attempt").then(() => error),
  );
  await target.query("RELEASE attempt");
  return failure;
}
