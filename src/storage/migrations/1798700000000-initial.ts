import { type MigrationInterface, type QueryRunner, Table, type TableOptions } from "typeorm";

const TABLES: TableOptions[] = [
  {
    name: "players",
    columns: [
      { name: "id", type: "varchar", isPrimary: true },
      { name: "name", type: "text" },
      { name: "deviceHash", type: "text", isNullable: true },
      { name: "email", type: "text", isNullable: true },
      { name: "passwordHash", type: "text", isNullable: true },
      { name: "tokenVersion", type: "integer" },
      { name: "mu", type: "double precision" },
      { name: "sigma", type: "double precision" },
      { name: "rating", type: "integer" },
      { name: "createdAt", type: "bigint" },
    ],
    indices: [
      { name: "players_by_device", columnNames: ["deviceHash"], isUnique: true },
      { name: "players_by_email", columnNames: ["email"], isUnique: true },
    ],
  },
  {
    name: "matches",
    columns: [
      { name: "id", type: "varchar", isPrimary: true },
      { name: "game", type: "text" },
      { name: "status", type: "text" },
      { name: "processId", type: "text" },
      { name: "seed", type: "integer" },
      { name: "layout", type: "text" },
      { name: "rated", type: "boolean" },
      { name: "startedAt", type: "bigint" },
      { name: "endedAt", type: "bigint", isNullable: true },
      { name: "reason", type: "text", isNullable: true },
    ],
    indices: [{ name: "matches_by_status", columnNames: ["status", "processId"] }],
  },
  {
    name: "match_players",
    columns: [
      { name: "matchId", type: "varchar", isPrimary: true },
      { name: "playerId", type: "varchar", isPrimary: true },
      { name: "seat", type: "integer" },
      { name: "name", type: "text" },
      { name: "bot", type: "boolean" },
      { name: "result", type: "text", isNullable: true },
      { name: "score", type: "integer" },
      { name: "ratingChange", type: "integer", isNullable: true },
      { name: "endedAt", type: "bigint", isNullable: true },
    ],
    indices: [{ name: "match_players_history", columnNames: ["playerId", "endedAt", "matchId"] }],
  },
  {
    name: "standings",
    columns: [
      { name: "playerId", type: "varchar", isPrimary: true },
      { name: "game", type: "varchar", isPrimary: true },
      { name: "value", type: "integer" },
    ],
    indices: [{ name: "standings_by_value", columnNames: ["game", "value", "playerId"] }],
  },
  {
    name: "characters",
    columns: [
      { name: "playerId", type: "varchar", isPrimary: true },
      { name: "game", type: "varchar", isPrimary: true },
      { name: "claimId", type: "text" },
      { name: "version", type: "integer" },
      { name: "claimedVersion", type: "integer" },
      { name: "data", type: "text", isNullable: true },
    ],
  },
];

export class Initial1798700000000 implements MigrationInterface {
  readonly name = "Initial1798700000000";

  async up(runner: QueryRunner): Promise<void> {
    for (const table of TABLES) await runner.createTable(new Table(table));
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const { name } of TABLES) await runner.dropTable(name);
  }
}
