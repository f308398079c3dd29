import { z } from "zod";
import { BOT_LEVELS, type Game } from "../engine/game.ts";
import { parseOrThrow } from "../engine/parsing.ts";
import type { SimulationResult } from "../engine/simulation.ts";
import { TICKS_PER_SECOND } from "../engine/time.ts";
import { traitsOf } from "../engine/traits.ts";
import { loadMaps } from "../maps/catalogue.ts";
import { loadSettings } from "../server/settings.ts";
import { simulate } from "../wire/state/simulate.ts";
import { type ConfigOption, loadGames } from "./config-file.ts";

const OPTIONS = z.object({
  seed: z.coerce.number().pipe(z.int32()),
  matches: z.coerce.number().int().min(1),
  bots: z
    .string()
    .transform((text) => text.split(","))
    .pipe(z.array(z.enum(BOT_LEVELS)))
    .optional(),
  map: z.string().optional(),
  fast: z.boolean().default(false),
  start: z
    .string()
    .default("{}")
    .transform((text, context): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        context.addIssue("this is not JSON; a shell needs quotes round it");
        return z.NEVER;
      }
    }),
});
const DEFAULT_BOTS = 4;

export async function simulateMatches(name: string | undefined, rawOptions: ConfigOption): Promise<void> {
  const { mapsDir } = loadSettings();
  const games = await loadGames(rawOptions);
  const game = chosenGame(games, name);
  const options = parseOrThrow(OPTIONS, rawOptions, (path, words) => new Error(`--${path.split(".")[0]}: ${words}`));
  const { seed, matches, start, map: mapId = game.defaultMap } = options;
  const { needsFullRoom } = traitsOf(game);
  const levels = options.bots ?? Array(needsFullRoom ? game.seats : Math.min(game.seats, DEFAULT_BOTS)).fill("hard");
  if (levels.length > game.seats || (needsFullRoom && levels.length < game.seats)) {
    throw new Error(`--bots: ${game.name} has ${game.seats} seats.`);
  }
  const map = mapId === undefined ? undefined : loadMaps(mapsDir, games).get(mapId);
  if (mapId !== undefined && !map) throw new Error(`--map: there is no map "${mapId}".`);

  const results: SimulationResult[] = [];
  for (let index = 0; index < matches; index++) {
    showProgress(index, matches);
    const result = simulate(game, {
      seed: seed + index,
      levels,
      map,
      start,
      decode: !options.fast,
      determinism: !options.fast,
    });
    for (const fault of result.faults) console.error(`\nseed ${result.seed}, tick ${result.ticks}: ${fault}`);
    results.push(result);
  }
  showProgress(matches, matches);
  console.log(summary(results));
  if (results.some((result) => result.faults.length > 0)) process.exitCode = 1;
}

function chosenGame(games: readonly Game[], name: string | undefined): Game {
  const game = name === undefined && games.length === 1 ? games[0] : games.find((other) => other.name === name);
  if (game) return game;
  if (games.length === 0) throw new Error("The config has no game to simulate.");
  const problem = name === undefined ? "Name a game." : `There is no game "${name}".`;
  throw new Error(`${problem} Choose from ${games.map((other) => other.name).join(", ")}.`);
}

function showProgress(done: number, total: number): void {
  const line = `${"#".repeat(Math.floor((done / total) * 30)).padEnd(30, ".")} ${done}/${total}`;
  if (process.stderr.isTTY) process.stderr.write(`\r${line}${done === total ? "\n" : ""}`);
  else if (done > 0 && done % Math.ceil(total / 10) === 0) console.error(line);
}

function summary(results: SimulationResult[]): string {
  const outcomes = results.flatMap((result) => result.outcome ?? []);
  const spread = (values: number[]): string => {
    const sorted = values.toSorted((a, b) => a - b);
    return `median ${sorted[sorted.length >> 1]}, from ${sorted[0]} to ${sorted.at(-1)}`;
  };
  const tally = (words: string[]): string =>
    [...new Set(words)].map((word) => `${word} ${words.filter((other) => other === word).length}`).join(", ");
  const seats = (outcomes[0]?.players ?? []).map(({ id }, seat) => {
    const placings = outcomes.flatMap((outcome) => outcome.players[seat] ?? []);
    return `${id}: ${tally(placings.map((placing) => placing.result))}; score ${spread(placings.map((placing) => placing.score))}`;
  });
  return [
    `${results.length} matches, ${results.length - outcomes.length} with a broken invariant`,
    `seconds: ${spread(results.map((result) => Math.round(result.ticks / TICKS_PER_SECOND)))}`,
    `endings: ${tally(outcomes.map((outcome) => outcome.reason))}`,
    ...seats,
  ].join("\n");
}
