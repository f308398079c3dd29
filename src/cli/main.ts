#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";

const { version, description } = createRequire(import.meta.url)("../../package.json");
const program = new Command("duskhold").description(description).version(version);

// Each command is imported when it runs, so that checking a map does not wait for the server's modules to load.
program
  .command("serve")
  .description("run the server; the default")
  .action(async () => (await import("./serve.ts")).serve());

for (const action of ["stop", "restart"] as const) {
  program
    .command(action)
    .description(`${action} the processes that pm2 runs, which all drain at once`)
    .argument("[name]", 'their name in pm2, or "all"', process.env.DEPLOY_NAME || "duskhold")
    .action(async (name) => (await import("./pm2.ts")).drainTogether(action, name));
}

program
  .command("simulate")
  .description("play bot matches without a network, checking invariants on every tick")
  .argument("<game>", "tower_defense, horror or survival")
  .option("--seed <n>", "the first match's seed", "1")
  .option("--matches <n>", "how many matches", "10")
  .option("--bots <levels>", "one level for each seat, such as hard,easy")
  .option("--map <id>", "the map to play on")
  .option("--start <json>", 'the payload of the host\'s start command, such as {"difficulty":"hard"}')
  .action(async (game, options) => (await import("./simulate.ts")).simulateMatches(game, options));

program
  .command("check-map")
  .description("check a Tiled map, and print its plan as the server sees it")
  .argument("<file>", "a .tmj, .json or .tmx file")
  .option("--json", "print { width, height, walls, spawns } instead")
  .action(async (file, options) => (await import("./check-map.ts")).checkMap(file, options));

program
  .command("migrate")
  .description("bring the database up to this release; serve does this too")
  .action(async () => (await import("./migrate.ts")).migrateDatabase());

program
  .command("backup")
  .description("copy the SQLite database consistently, also while the server runs")
  .argument("<file>", "where to write the copy")
  .action(async (file) => (await import("./backup.ts")).backup(file));

program
  .command("reset-password")
  .description("give an account a new random password, and end its tokens")
  .argument("<email>", "the account's email")
  .action(async (email) => (await import("./reset-password.ts")).resetPassword(email));

try {
  // With commander's own default command, a mistyped name would be taken for an argument of `serve`.
  await program.parseAsync(process.argv.length > 2 ? process.argv : [...process.argv, "serve"]);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
