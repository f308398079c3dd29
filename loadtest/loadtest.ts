import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { gameNamed } from "../src/games/index.ts";
import { playerCrowd } from "./clients/player.ts";
import { wholeNumber } from "./options.ts";
import { ServerMetrics } from "./server-metrics.ts";
import { Subject } from "./servers/subject.ts";
import { quantile, rounded } from "./statistics.ts";

const program = new Command("npm run loadtest --")
  .description("Real SDK clients that sign in and play, driven by the games' own bots.")
  .option("--game <name>", "tower_defense, horror or survival", "horror")
  .option("--clients <n>", "how many clients", wholeNumber(10_000), 100)
  .option("--seconds <n>", "how long to measure, once all have joined", wholeNumber(3600), 30)
  .option("--endpoint <url>", "a server of yours, with RATE_LIMITS=off; set MONITOR_PASSWORD for its figures")
  .option("--json [file]", "print the report as JSON, or write it to a file too");
const { game, clients, seconds, endpoint, json } = program.parse().opts<{
  game: string;
  clients: number;
  seconds: number;
  endpoint?: string;
  json?: string | true;
}>();
const MEGABYTE = 2 ** 20;

async function run(url: string, password: string | undefined) {
  const readMetrics = async () => (password ? ServerMetrics.read(url, password) : undefined);
  await readMetrics();
  const crowd = playerCrowd(url, game);
  const progress = setInterval(() => {
    const { seconds: elapsed, joins, failures } = crowd.tally;
    const failed = Object.values(failures).reduce((sum, count) => sum + count, 0);
    console.error(`${crowd.size}/${clients} clients, ${Math.round(elapsed)} s, ${joins} joins, ${failed} failures`);
  }, 2000);
  try {
    await crowd.growTo(clients);
    const before = await readMetrics();
    const { joins, failures } = crowd.takeTally();
    Object.assign(crowd.tally, { joins, failures });
    await sleep(seconds * 1000);
    const tally = crowd.takeTally();
    const clientSeconds = clients * tally.seconds;
    const after = await readMetrics();
    const percentiles = (read: (share: number) => number) => ({
      p50: rounded(read(0.5), 1),
      p99: rounded(read(0.99), 1),
    });
    return {
      game,
      clients,
      seconds,
      joins: tally.joins,
      failures: tally.failures,
      percentOfTimePlaying: rounded((100 * tally.playingTicks) / tally.ticks),
      inputToAcknowledgementMs: percentiles((share) => quantile(tally.acknowledgementsMs, share)),
      bytesPerClientPerSecond: rounded(tally.receivedBytes / clientSeconds),
      clientTimerLatenessMs: percentiles((share) => quantile(tally.latenessMs, share)),
      server: before &&
        after && {
          tickLatenessAtMostMs: percentiles((share) => after.latenessMsSince(before, share)),
          cpuPercentOfCore: rounded(100 * after.cpuSince(before), 1),
          cpuMicrosecondsPerPlayerSecond: rounded((1e6 * after.cpuSince(before)) / clients),
          residentMegabytes: rounded(after.value("process_resident_memory_bytes") / MEGABYTE),
          heapMegabytes: rounded(after.value("nodejs_heap_size_used_bytes") / MEGABYTE),
        },
    };
  } finally {
    clearInterval(progress);
    await crowd.disband();
  }
}

let subject: Subject | undefined;
try {
  gameNamed(game);
  if (!endpoint) subject = await Subject.start("duskhold", { guardsOverload: true });
  const report = await run(subject?.url ?? endpoint ?? "", subject?.password ?? process.env.MONITOR_PASSWORD);
  if (json === true) console.log(JSON.stringify(report, null, 2));
  else console.dir(report, { depth: null });
  if (typeof json === "string") writeFileSync(json, `${JSON.stringify(report, null, 2)}\n`);
  if (Object.keys(report.failures).length > 0) process.exitCode = 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
await subject?.stop();
process.exit();
