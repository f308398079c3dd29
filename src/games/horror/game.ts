import { defineGame, type World } from "../../engine/game.ts";
import { HorrorBot } from "./bot.ts";
import { COMMANDS } from "./commands.ts";
import { CONTENT } from "./content.ts";
import { hangDoors } from "./doors.ts";
import { faults } from "./faults.ts";
import { haunt } from "./ghosts.ts";
import { MARKS } from "./marks.ts";
import { join, leave } from "./party.ts";
import { REFUSALS } from "./refusals.ts";
import { siteOf } from "./site.ts";
import { speedOf } from "./speed.ts";
import { beginStage, followClock } from "./stages.ts";
import { HorrorHub, HorrorPlayer, HorrorState } from "./state.ts";
import { view } from "./view.ts";
import { onMoved, tendParty } from "./vitals.ts";
import type { Haunt } from "./world.ts";

function setup(world: World<HorrorState>): Haunt {
  const site = siteOf(world.map);
  const extra: Haunt = {
    site,
    ghostGrid: site.ghostPaths.grid.clone(),
    party: [],
    departed: new Map(),
    haunters: [],
    loot: new Map(),
    lootWorth: 0,
    quotaPlayers: 0,
    doors: new Map(),
    deadlineTick: 0,
  };
  for (const zone of site.zones) world.state.hubs.push(new HorrorHub(zone));
  hangDoors(Object.assign(world, extra));
  return extra;
}

export const horror = defineGame<HorrorState, Haunt>({
  name: "horror",
  State: HorrorState,
  Player: HorrorPlayer,
  seats: 4,
  starts: "on-command",
  defaultMap: "manor",
  marks: MARKS,
  leaderboard: "total",
  content: CONTENT,
  commands: COMMANDS,
  refusals: REFUSALS,
  movement: { speed: speedOf, moved: onMoved },
  setup,
  join,
  leave,
  start: beginStage,
  tick(world) {
    tendParty(world);
    haunt(world);
    followClock(world);
  },
  view,
  hears: (world, listener, speaker) => world.ended || speaker.hearts > 0 || listener.hearts === 0,
  layout: ({ state }) => ({ difficulty: state.difficulty, stages: state.stageCount }),
  bot: (seat) => new HorrorBot(seat),
  faults,
});
