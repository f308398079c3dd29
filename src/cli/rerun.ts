import { loadMaps } from "../maps/catalogue.ts";
import { Mismatch, Replayer } from "../resuming/replayer.ts";
import { loadSettings } from "../server/settings.ts";
import { requireSqliteFile } from "../storage/data-source.ts";
import { Database } from "../storage/database.ts";
import { chunksOf, findLog } from "../storage/logs/reading.ts";
import { auditState } from "../wire/state/audit.ts";
import { type ConfigOption, loadGames } from "./config-file.ts";

export async function rerun(matchId: string, options: ConfigOption): Promise<void> {
  const settings = loadSettings();
  if (!settings.databaseUrl) requireSqliteFile(settings.dataDir);
  const games = await loadGames(options);
  const rules = { games: new Map(games.map((game) => [game.name, game])), maps: loadMaps(settings.mapsDir, games) };
  const database = await Database.open(settings);
  try {
    const row = await findLog(database, matchId.trim());
    if (!row) throw new Error("There is no event log of that match. A log is kept for 7 days.");
    const replayer = new Replayer(row, rules);
    let hasDiffered = false;
    // It goes on, since the change may be the fix that is being tried.
    replayer.onDifference = (tick) => {
      if (!hasDiffered)
        console.error(`By tick ${tick} the state differs from the log's: the rules or the map have changed.`);
      hasDiffered = true;
    };
    const { world } = replayer.match;
    const audit = auditState(replayer.match);
    for await (const chunk of chunksOf(database, row.id)) {
      for (const _tick of replayer.steps(chunk)) {
        const [fault] = audit();
        if (fault) throw new Error(`At tick ${world.tick} the state cannot be sent: ${fault}`);
      }
    }
    console.log(
      `Played ${world.tick} ticks of ${row.roomName}. ${world.ending ? `It ended with "${world.ending.reason}".` : "It has not ended."}`,
    );
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    console.error(`At tick ${error.tick} ${error.message}.`, error.cause ?? "");
    process.exitCode = 1;
  } finally {
    await database.close();
  }
}
