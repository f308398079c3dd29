import { type MigrationInterface, type QueryRunner, Table, type TableOptions } from "typeorm";

const TABLES: TableOptions[] = [
  {
    name: "duskhold_orders",
    columns: [
      { name: "id", type: "varchar", isPrimary: true },
      { name: "kind", type: "text" },
      { name: "playerId", type: "text" },
      { name: "text", type: "text" },
      { name: "createdAt", type: "bigint" },
      { name: "until", type: "bigint", isNullable: true },
      { name: "liftedAt", type: "bigint", isNullable: true },
      { name: "revision", type: "integer" },
    ],
    indices: [
      { name: "duskhold_orders_by_revision", columnNames: ["revision"] },
      { name: "duskhold_orders_by_player", columnNames: ["playerId", "kind"] },
    ],
  },
  {
    name: "duskhold_order_revision",
    columns: [
      { name: "id", type: "integer", isPrimary: true },
      { name: "revision", type: "integer" },
    ],
  },
  {
    name: "duskhold_blocks",
    columns: [
      { name: "playerId", type: "varchar", isPrimary: true },
      { name: "blockedId", type: "varchar", isPrimary: true },
      { name: "createdAt", type: "bigint" },
    ],
    indices: [{ name: "duskhold_blocks_by_blocked", columnNames: ["blockedId"] }],
  },
  {
    name: "duskhold_reports",
    columns: [
      { name: "id", type: "varchar", isPrimary: true },
      { name: "playerId", type: "text" },
      { name: "reporterId", type: "text" },
      { name: "reason", type: "text" },
      { name: "game", type: "text" },
      { name: "matchId", type: "text" },
      { name: "seconds", type: "double precision" },
      { name: "createdAt", type: "bigint" },
      { name: "resolvedAt", type: "bigint", isNullable: true },
      { name: "resolution", type: "text", isNullable: true },
    ],
    indices: [
      { name: "duskhold_reports_by_player", columnNames: ["playerId", "createdAt", "id"] },
      { name: "duskhold_reports_by_reporter", columnNames: ["reporterId", "createdAt"] },
      { name: "duskhold_reports_by_resolution", columnNames: ["resolvedAt", "playerId"] },
    ],
  },
  {
    name: "duskhold_report_lines",
    columns: [
      { name: "reportId", type: "varchar", isPrimary: true },
      { name: "position", type: "integer", isPrimary: true },
      { name: "playerId", type: "text" },
      { name: "name", type: "text" },
      { name: "text", type: "text" },
      { name: "channel", type: "text", isNullable: true },
      { name: "saidAt", type: "bigint" },
    ],
    indices: [{ name: "duskhold_report_lines_by_player", columnNames: ["playerId"] }],
  },
  {
    name: "duskhold_audit",
    columns: [
      { name: "id", type: "varchar", isPrimary: true },
      { name: "at", type: "bigint" },
      { name: "action", type: "text" },
      { name: "playerId", type: "text" },
      { name: "details", type: "text" },
      { name: "address", type: "text" },
    ],
    indices: [
      { name: "duskhold_audit_by_time", columnNames: ["at", "id"] },
      { name: "duskhold_audit_by_player", columnNames: ["playerId", "at", "id"] },
    ],
  },
  {
    name: "duskhold_samples",
    columns: [
      { name: "at", type: "bigint", isPrimary: true },
      { name: "processId", type: "varchar", isPrimary: true },
      { name: "players", type: "integer" },
      { name: "rooms", type: "integer" },
      { name: "queueWaitSeconds", type: "double precision" },
      { name: "latenessMs", type: "double precision" },
      { name: "pendingWrites", type: "integer" },
    ],
  },
];

const COLUMNS = [
  ["players", "nameKey", "text"],
  ["matches", "annulledAt", "bigint"],
  ["match_players", "muChange", "double precision"],
  ["match_players", "sigmaChange", "double precision"],
];

export class Moderation1798742000000 implements MigrationInterface {
  readonly name = "Moderation1798742000000";

  async up(runner: QueryRunner): Promise<void> {
    for (const table of TABLES) await runner.createTable(new Table(table));
    // On SQLite, `addColumn` would copy the whole table.
    for (const [table, column, type] of COLUMNS) await runner.query(`ALTER TABLE ${table} ADD "${column}" ${type}`);
    // SQL can fold only ASCII alike on both databases. The first search gives the other names their keys.
    await runner.query(
      runner.connection.options.type === "sqlite"
        ? `UPDATE players SET "nameKey" = lower(hex(lower(name))) WHERE name NOT GLOB '*[^ -~]*'`
        : `UPDATE players SET "nameKey" = encode(convert_to(lower(name COLLATE "C"), 'UTF8'), 'hex') WHERE name ~ '^[ -~]*$'`,
    );
    await runner.query(`CREATE INDEX "players_by_name" ON players ("nameKey", "id")`);
    await runner.query(`CREATE INDEX "matches_by_end" ON matches ("endedAt", "id")`);
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const index of ["players_by_name", "matches_by_end"]) await runner.query(`DROP INDEX ${index}`);
    for (const [table, column] of COLUMNS) await runner.query(`ALTER TABLE ${table} DROP COLUMN "${column}"`);
    for (const { name } of TABLES) await runner.dropTable(name);
  }
}
