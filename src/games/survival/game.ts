import { defineGame } from "../../engine/game.ts";
import { arrive, characterOf, depart, JOIN_OPTIONS } from "./arrivals.ts";
import { moveMonsters } from "./behaviour.ts";
import { SurvivalBot } from "./bot/bot.ts";
import { COMMANDS } from "./commands.ts";
import { ITEMS, UNARMED } from "./content/items.ts";
import { MONSTERS } from "./content/monsters.ts";
import { RECIPES } from "./content/recipes.ts";
import { RINGS } from "./content/rings.ts";
import { CHARACTER_TYPES, RULES } from "./content/rules.ts";
import { checkEnd, passTime, startClock } from "./days.ts";
import { faults } from "./faults.ts";
import { MARKS } from "./marks.ts";
import { clearCorpses } from "./monsters.ts";
import { REFUSALS } from "./refusals.ts";
import { createWorld } from "./setup.ts";
import { regrow } from "./sites.ts";
import { SurvivalPlayer, SurvivalState } from "./state.ts";
import { countSafetyTicks, growHungry, notePresence, speedOf } from "./survivors.ts";
import { chooseTargets, forgetLostTargets } from "./targeting.ts";
import { moveViews, showSurroundings } from "./view.ts";
import { visitOf } from "./visits.ts";
import { sendRaiders } from "./waves.ts";
import type { SurvivalExtra } from "./world.ts";

export const survival = defineGame<SurvivalState, SurvivalExtra>({
  name: "survival",
  State: SurvivalState,
  Player: SurvivalPlayer,
  seats: RULES.seats,
  starts: "at-once",
  defaultMap: "wilds",
  marks: MARKS,
  leaderboard: "best",
  joinOptions: JOIN_OPTIONS,
  content: {
    rules: RULES,
    characterTypes: CHARACTER_TYPES,
    items: ITEMS,
    unarmed: UNARMED,
    recipes: RECIPES,
    monsters: MONSTERS,
    rings: RINGS,
  },
  commands: COMMANDS,
  refusals: REFUSALS,
  movement: { speed: speedOf, moved: notePresence },

  setup: createWorld,
  start: startClock,
  join: arrive,
  leave(world, player) {
    depart(world, player);
    forgetLostTargets(world);
  },
  tick(world) {
    countSafetyTicks(world);
    passTime(world);
    if (world.ended) return;
    growHungry(world);
    sendRaiders(world);
    chooseTargets(world);
    moveMonsters(world);
    clearCorpses(world);
    regrow(world);
    checkEnd(world);
    moveViews(world);
  },
  view: showSurroundings,
  viewEveryTicks: 2,
  layout: ({ state }) => ({ core: { x: state.coreX, y: state.coreY }, lair: { x: state.lairX, y: state.lairY } }),
  character: characterOf,
  receivedFrom: (world, player) => visitOf(world, player).receivedFrom,
  bot: (seat) => new SurvivalBot(seat),
  faults,
});
