import { type MigrationInterface, type QueryRunner, Table } from "typeorm";

export class SignOuts1798740000000 implements MigrationInterface {
  readonly name = "SignOuts1798740000000";

  async up(runner: QueryRunner): Promise<void> {
    await runner.createTable(
      new Table({
        name: "sign_outs",
        columns: [
          { name: "playerId", type: "varchar", isPrimary: true },
          { name: "signInId", type: "varchar", isPrimary: true },
          { name: "expiresAt", type: "bigint" },
        ],
        indices: [{ name: "sign_outs_by_expiry", columnNames: ["expiresAt"] }],
      }),
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropTable("sign_outs");
  }
}
