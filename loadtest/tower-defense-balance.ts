// Plays the match-ups that `npm run simulate` cannot seat: a newcomer, a player who does nothing, and bots with one kind of tower.
import { parseArgs } from "node:util";
import { z } from "zod";
import type { Bot, BotSeat } from "../src/engine/game.ts";
import { simulate } from "../src/engine/simulation.ts";
import { TICKS_PER_SECOND } from "../src/engine/time.ts";
import { DuelBot } from "../src/games/tower-defense/bots/bot.ts";
import { STYLES } from "../src/games/tower-defense/bots/styles.ts";
import { TOWER_KINDS } from "../src/games/tower-defense/content/towers.ts";
import { towerDefense } from "../src/games/tower-defense/game.ts";
import type { TowerDefenseState } from "../src/games/tower-defense/state.ts";
import { newcomer } from "./tower-defense-newcomer.ts";

type Player = (seat: BotSeat) => Bot<TowerDefenseState>;

const tables = towerDefense.content;
const styles = [
  ...Object.entries(STYLES),
  ...TOWER_KINDS.map((kind) => [`only ${kind}`, { ...STYLES.hard, towers: [kind] }] as const),
];
const PLAYERS: Record<string, Player> = {
  ...Object.fromEntries(styles.map(([name, style]) => [name, (seat: BotSeat) => new DuelBot(tables, seat, style)])),
  newcomer: (seat) => newcomer(tables, seat),
  "nine towers": (seat) => newcomer(tables, seat, 9),
  idle: () => ({ think() {} }),
};

const MATCH_UPS: [first: string, second: string][] = [
  ["hard", "hard"],
  ["normal", "normal"],
  ["easy", "easy"],
  ["hard", "normal"],
  ["hard", "easy"],
  ["normal", "easy"],
  ["newcomer", "easy"],
  ["nine towers", "easy"],
  ["newcomer", "normal"],
  ["easy", "idle"],
  ["idle", "idle"],
  ["hard", "idle"],
  ...TOWER_KINDS.map((kind): [string, string] => ["hard", `only ${kind}`]),
];

function play(first: string, second: string, seed: number): { seconds: number; result: string | undefined } {
  const bot: Player = (seat) => (PLAYERS[seat.playerId === "p1" ? first : second] as Player)(seat);
  // The invariants take longer than the rules, and `npm run simulate` checks them.
  const { ticks, outcome } = simulate({ ...towerDefense, bot, faults: undefined }, { seed, levels: ["hard", "hard"] });
  return { seconds: Math.round(ticks / TICKS_PER_SECOND), result: outcome?.players[0]?.result };
}

const { values } = parseArgs({ options: { matches: { type: "string", default: "200" }, with: { type: "string" } } });
const matches = z.coerce.number().int().min(1).parse(values.matches);

console.log("| First seat | Second seat | First wins | Second wins | Draws | Median seconds | Shortest | Longest |");
console.log("|---|---|---|---|---|---|---|---|");
for (const [first, second] of MATCH_UPS.filter((players) => !values.with || players.includes(values.with))) {
  const played = Array.from({ length: matches }, (_, index) => play(first, second, index + 1));
  const counts = ["win", "loss", "draw"].map((result) => played.filter((match) => match.result === result).length);
  const seconds = played.map((match) => match.seconds).sort((a, b) => a - b);
  console.log(`| ${[first, second, ...counts, seconds[matches >> 1], seconds[0], seconds.at(-1)].join(" | ")} |`);
}
