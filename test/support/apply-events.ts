// Applies the events in a JSON file to new matches, and prints the state of each.
import { readFileSync } from "node:fs";
import { Match } from "../../src/engine/match.ts";
import { gameNamed } from "../../src/games/index.ts";
import { loadMaps } from "../../src/maps/catalogue.ts";

const maps = loadMaps();
const states = JSON.parse(readFileSync(process.argv[2]!, "utf8")).map(({ game, setup, events }: any) => {
  const match = new Match(gameNamed(game), { ...setup, map: maps.get(setup.map) });
  for (const event of events) match.apply(event);
  return match.state;
});
console.log(JSON.stringify(states));
