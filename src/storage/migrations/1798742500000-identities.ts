import { type MigrationInterface, type QueryRunner, Table } from "typeorm";

export class Identities1798742500000 implements MigrationInterface {
  readonly name = "Identities1798742500000";

  async up(runner: QueryRunner): Promise<void> {
    await runner.createTable(
      new Table({
        name: "duskhold_identities",
        columns: [
          { name: "provider", type: "varchar", isPrimary: true },
          { name: "subject", type: "varchar", isPrimary: true },
          { name: "playerId", type: "text" },
          { name: "createdAt", type: "bigint" },
        ],
        indices: [{ name: "duskhold_identities_by_player", columnNames: ["playerId"] }],
      }),
    );
    await runner.createTable(
      new Table({
        name: "duskhold_password_resets",
        columns: [
          { name: "secretHash", type: "varchar", isPrimary: true },
          { name: "playerId", type: "text" },
          { name: "tokenVersion", type: "integer" },
          { name: "expiresAt", type: "bigint" },
        ],
        indices: [{ name: "duskhold_password_resets_by_player", columnNames: ["playerId"] }],
      }),
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropTable("duskhold_password_resets");
    await runner.dropTable("duskhold_identities");
  }
}
