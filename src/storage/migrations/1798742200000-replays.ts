import { type MigrationInterface, type QueryRunner, Table } from "typeorm";

export class Replays1798742200000 implements MigrationInterface {
  readonly name = "Replays1798742200000";

  async up(runner: QueryRunner): Promise<void> {
    await runner.createTable(
      new Table({
        name: "duskhold_replays",
        columns: [
          { name: "id", type: "varchar", isPrimary: true },
          { name: "game", type: "text" },
          { name: "mapId", type: "text" },
          { name: "status", type: "text" },
          { name: "isPrivate", type: "boolean" },
          { name: "inviteCode", type: "text", isNullable: true },
          { name: "delaySeconds", type: "integer", isNullable: true },
          { name: "openedAt", type: "bigint" },
          { name: "bytes", type: "integer" },
          { name: "setting", type: "text" },
        ],
        indices: [{ name: "duskhold_replays_by_age", columnNames: ["status", "openedAt", "bytes"] }],
      }),
    );
    await runner.createTable(
      new Table({
        name: "duskhold_replay_pieces",
        columns: [
          { name: "matchId", type: "varchar", isPrimary: true },
          { name: "firstTick", type: "integer", isPrimary: true },
          { name: "position", type: "integer", isPrimary: true },
          { name: "lastTick", type: "integer" },
          { name: "summary", type: "text" },
          { name: "text", type: "text" },
        ],
      }),
    );
    await runner.createTable(
      new Table({
        name: "duskhold_replay_segments",
        columns: [
          { name: "matchId", type: "varchar", isPrimary: true },
          { name: "firstTick", type: "integer", isPrimary: true },
          { name: "lastTick", type: "integer" },
          { name: "bytes", type: "integer" },
          { name: "summary", type: "text" },
          { name: "data", type: "text" },
        ],
      }),
    );
    await runner.createTable(
      new Table({ name: "duskhold_kept_replays", columns: [{ name: "matchId", type: "varchar", isPrimary: true }] }),
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropTable("duskhold_kept_replays");
    await runner.dropTable("duskhold_replay_segments");
    await runner.dropTable("duskhold_replay_pieces");
    await runner.dropTable("duskhold_replays");
  }
}
