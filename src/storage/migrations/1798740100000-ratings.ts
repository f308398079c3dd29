import { type MigrationInterface, type QueryRunner, Table } from "typeorm";

/** Until now a player had one rating, which belonged to the server's one rated game: that of its last rated match. */
export class Ratings1798740100000 implements MigrationInterface {
  readonly name = "Ratings1798740100000";

  async up(runner: QueryRunner): Promise<void> {
    await runner.createTable(
      new Table({
        name: "ratings",
        columns: [
          { name: "playerId", type: "varchar", isPrimary: true },
          { name: "game", type: "varchar", isPrimary: true },
          { name: "mu", type: "double precision" },
          { name: "sigma", type: "double precision" },
          { name: "rating", type: "integer" },
          { name: "matchCount", type: "integer" },
        ],
      }),
    );
    await runner.createTable(
      new Table({
        name: "first_rated_game",
        columns: [
          { name: "id", type: "integer", isPrimary: true },
          { name: "game", type: "text" },
        ],
      }),
    );

    await runner.query(`
      INSERT INTO first_rated_game (id, game)
      SELECT 1, game FROM matches WHERE rated ORDER BY "startedAt" DESC LIMIT 1`);
    // Of a game that was the rated one before that, only the leaderboard's value is left.
    await runner.query(`
      INSERT INTO ratings ("playerId", game, mu, sigma, rating, "matchCount")
      SELECT players.id, played.game,
        CASE WHEN sole.game IS NULL THEN standings.value / 40.0 ELSE players.mu END,
        players.sigma,
        CASE WHEN sole.game IS NULL THEN CAST(standings.value AS integer) ELSE players.rating END,
        played.count
      FROM (
        SELECT seat."playerId", matches.game, COUNT(*) AS count
        FROM match_players seat JOIN matches ON matches.id = seat."matchId"
        WHERE seat."ratingChange" IS NOT NULL
        GROUP BY seat."playerId", matches.game
      ) played
      JOIN players ON players.id = played."playerId"
      JOIN standings ON standings."playerId" = players.id AND standings.game = played.game
      LEFT JOIN first_rated_game sole ON sole.game = played.game`);

    // Last, since it locks the table on PostgreSQL. TypeORM's `addColumn` would copy the table on SQLite.
    await runner.query('ALTER TABLE "match_players" ADD COLUMN "team" integer');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE "match_players" DROP COLUMN "team"');
    await runner.dropTable("first_rated_game");
    await runner.dropTable("ratings");
  }
}
