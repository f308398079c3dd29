import { type EntityManager, MigrationExecutor } from "typeorm";

/** Any number will do, as long as every Duskhold process uses the same one. */
const MIGRATION_LOCK = 0x6475736b;

/** Runs inside one transaction, which makes processes that start together take turns. */
export async function migrate(manager: EntityManager): Promise<void> {
  const source = manager.connection;
  if (source.options.type === "postgres") await manager.query("SELECT pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
  const executor = new MigrationExecutor(source, manager.queryRunner);
  executor.transaction = "none";
  const known = new Set(source.migrations.map((migration) => migration.name));
  const newer = (await executor.getExecutedMigrations()).find((migration) => !known.has(migration.name));
  if (newer) throw new Error(`it is from a newer release of Duskhold (migration ${newer.name}).`);
  await executor.executePendingMigrations();
}
