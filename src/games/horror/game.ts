import { defineGame, type World } from "../../engine/game.ts";
import { HorrorBot } from "./bot.ts";
import { COMMANDS } from "./commands.ts";
import { CONTENT } from "./content.ts";
import { hangDoors } from "./doors.ts";
import { faults } from "./faults.ts";
import { moveGhosts } from "./ghosts.ts";
import { MARKS } from "./marks.ts";
import { join, leave } from "./members.ts";
import { REFUSALS } from "./refusals.ts";
import { siteOf } from "./site.ts";
import { speedOf } from "./speed.ts";
import { beginStage, followClock } from "./stages.ts";
import { HorrorHub, HorrorPlayer, HorrorState } from "./state.ts";
import { perceive, view } from "./view.ts";
import { onMoved, tendMembers } from "./vitals.ts";
import type { HorrorExtra } from "./world.ts";

function setup(world: World<HorrorState>): HorrorExtra {
  const site = siteOf(world.map);
  const extra: HorrorExtra = {
    site,
    ghostGrid: site.ghostPaths.grid.clone(),
    members: [],
    departed: new Map(),
    ghostMinds: [],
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

export const horror = defineGame<HorrorState, HorrorExtra>({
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
    tendMembers(world);
    moveGhosts(world);
    followClock(world);
    perceive(world);
  },
  view,
  hears: (world, listener, speaker) => world.ended || speaker.hearts > 0 || listener.hearts === 0,
  layout: ({ state }) => ({ difficulty: state.difficulty, stages: state.stageCount }),
  bot: (seat) => new HorrorBot(seat),
  faults,
});
