import { type MigrationInterface, type QueryRunner, Table, type TableOptions } from "typeorm";

const TABLES: TableOptions[] = [
  {
    name: "duskhold_room_logs",
    columns: [
      { name: "id", type: "varchar", isPrimary: true },
      { name: "roomName", type: "text" },
      { name: "roomId", type: "text" },
      { name: "rated", type: "boolean" },
      { name: "setup", type: "text" },
      { name: "note", type: "text" },
      { name: "status", type: "text" },
      { name: "processId", type: "text" },
      { name: "epoch", type: "integer" },
      { name: "attempts", type: "integer" },
      { name: "touchedAt", type: "bigint" },
      { name: "bytes", type: "integer" },
    ],
    indices: [{ name: "duskhold_room_logs_by_status", columnNames: ["status", "processId"] }],
  },
  {
    name: "duskhold_room_log_chunks",
    columns: [
      { name: "logId", type: "varchar", isPrimary: true },
      { name: "position", type: "integer", isPrimary: true },
      { name: "data", type: "text" },
    ],
  },
];

export class RoomLogs1798740900000 implements MigrationInterface {
  readonly name = "RoomLogs1798740900000";

  async up(runner: QueryRunner): Promise<void> {
    for (const table of TABLES) await runner.createTable(new Table(table));
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const { name } of TABLES) await runner.dropTable(name);
  }
}
