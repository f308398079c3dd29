import { defineGame } from "../../engine/game.ts";
import { TICKS_PER_SECOND } from "../../engine/time.ts";
import { useAbilities } from "./abilities.ts";
import { DuelBot } from "./bot.ts";
import { raiseTower } from "./building.ts";
import { COMMANDS } from "./commands.ts";
import { ABILITIES, MONSTERS } from "./content/monsters.ts";
import { RULES } from "./content/rules.ts";
import { EFFECTS, TOWERS } from "./content/towers.ts";
import { GROWTH_PERCENT, SENDS, WAVES } from "./content/waves.ts";
import { clearRoad, march, reportHealth } from "./crowd.ts";
import { concede, judgeBases } from "./ending.ts";
import { faults } from "./faults.ts";
import { announceWave, callWave, openGate } from "./gate.ts";
import { type Duel, type DuelWorld, Lane, laneOf } from "./lane.ts";
import { drawLayouts, type Layout } from "./layout.ts";
import { REFUSALS } from "./refusals.ts";
import { shoot } from "./shooting.ts";
import { DuelPlayer, HEALTH_STEPS, MARKS, TowerDefenseState } from "./state.ts";

export const towerDefense = defineGame<TowerDefenseState, Duel>({
  name: "tower_defense",
  State: TowerDefenseState,
  Player: DuelPlayer,
  seats: 2,
  starts: "when-full",
  leaderboard: "rating",
  content: {
    rules: { ...RULES, healthSteps: HEALTH_STEPS },
    towers: TOWERS,
    effects: EFFECTS,
    monsters: MONSTERS,
    abilities: ABILITIES,
    marks: MARKS,
    waves: WAVES,
    growthPercent: GROWTH_PERCENT,
    sends: SENDS,
  },
  commands: COMMANDS,
  refusals: REFUSALS,

  setup({ state, random }) {
    announceWave(state, RULES.firstWaveTick);
    state.nextIncomeTick = RULES.incomeTicks;
    return { layouts: drawLayouts(random, state.rated), lanes: [] };
  },

  join(world, player) {
    const [first, second] = world.layouts as [Layout, Layout];
    const lane = new Lane(player, world.lanes[0]?.layout === first ? second : first);
    world.lanes.push(lane);
    for (const spot of lane.layout.towers) raiseTower(world, lane, "arrow", spot);
  },

  leave(world, player) {
    if (world.started) concede(world, player, "left");
    else world.lanes.splice(world.lanes.indexOf(laneOf(world, player)), 1);
  },

  tick(world) {
    const { tick } = world;
    if (tick % RULES.beatTicks !== 0) return;
    if (tick % TICKS_PER_SECOND === 0) world.state.clockTick = tick;
    payIncome(world);
    callWave(world);
    for (const lane of world.lanes) {
      march(lane, tick);
      openGate(world, lane);
      useAbilities(world, lane);
      shoot(lane, tick);
      clearRoad(world, lane);
      reportHealth(lane, tick);
    }
    judgeBases(world);
  },

  layout: ({ lanes }) => ({
    lanes: lanes.map(({ player, layout }) => ({
      playerId: player.id,
      path: layout.road.points,
      towers: layout.towers,
    })),
  }),
  bot: (seat) => new DuelBot(seat),
  faults,
});

function payIncome({ state, lanes, tick }: DuelWorld): void {
  if (tick < state.nextIncomeTick) return;
  state.nextIncomeTick = tick + RULES.incomeTicks;
  for (const lane of lanes) lane.earn("income", lane.player.income);
}
