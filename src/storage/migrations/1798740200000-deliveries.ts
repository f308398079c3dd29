import { type MigrationInterface, type QueryRunner, Table } from "typeorm";

export class Deliveries1798740200000 implements MigrationInterface {
  readonly name = "Deliveries1798740200000";

  async up(runner: QueryRunner): Promise<void> {
    await runner.createTable(
      new Table({
        name: "duskhold_gifts",
        columns: [
          { name: "id", type: "varchar", isPrimary: true },
          { name: "playerId", type: "text" },
          { name: "game", type: "text" },
          { name: "data", type: "text" },
          { name: "sentAt", type: "bigint" },
          { name: "failedAt", type: "bigint", isNullable: true },
        ],
        indices: [{ name: "duskhold_gifts_by_player", columnNames: ["playerId", "game"] }],
      }),
    );
    await runner.createTable(
      new Table({
        name: "duskhold_endings",
        columns: [
          { name: "id", type: "varchar", isPrimary: true },
          { name: "matchId", type: "text" },
          { name: "attempts", type: "integer" },
          { name: "dueAt", type: "bigint" },
        ],
        indices: [{ name: "duskhold_endings_by_due", columnNames: ["dueAt"] }],
      }),
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropTable("duskhold_endings");
    await runner.dropTable("duskhold_gifts");
  }
}
