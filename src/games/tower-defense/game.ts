import { defineGame, type Game } from "../../engine/game.ts";
import { boundToContent } from "../../engine/tables.ts";
import { TICKS_PER_SECOND } from "../../engine/time.ts";
import { runDeathHooks, useAbilities } from "./abilities.ts";
import { DuelBot } from "./bots/bot.ts";
import { raiseTower } from "./building.ts";
import { commandsFor } from "./commands.ts";
import { applyChanges, type DuelChanges } from "./content/changes.ts";
import type { DuelTables } from "./content/tables.ts";
import { clearRoad, fightIn, march, reportHealth } from "./crowd.ts";
import { concede, judgeBases } from "./ending.ts";
import { faults } from "./faults.ts";
import type { Hooks } from "./fight.ts";
import { announceWave, callWave, openGate } from "./gate.ts";
import { SAMPLE_TICKS, takeSamples } from "./history.ts";
import { type Duel, type DuelWorld, Lane, laneOf } from "./lane.ts";
import { drawLayouts, type Layout } from "./layout.ts";
import { REFUSALS } from "./refusals.ts";
import { shoot } from "./shooting.ts";
import { DuelPlayer, TowerDefenseState } from "./state.ts";

export type TowerDefense = Game<TowerDefenseState, Duel> & { readonly content: DuelTables };

/** Tower defense with other numbers, or more kinds of tower and monster. It throws for tables that cannot be played. */
export function towerDefenseWith(changes: DuelChanges = {}): TowerDefense {
  const { tables, hooks } = applyChanges(changes);
  const game = defineGame<TowerDefenseState, Duel>({
    name: "tower_defense",
    State: TowerDefenseState,
    Player: DuelPlayer,
    seats: 2,
    starts: "when-full",
    leaderboard: "rating",
    watchDelaySeconds: 10,
    commands: commandsFor(tables),
    refusals: REFUSALS,

    setup({ state, random }) {
      announceWave(tables, state, tables.rules.firstWaveTick);
      state.nextIncomeTick = tables.rules.incomeTicks;
      return { tables, layouts: drawLayouts(tables, random, state.rated), lanes: [] };
    },

    join(world, player) {
      const [first, second] = world.layouts as [Layout, Layout];
      const lane = new Lane(player, world.lanes[0]?.layout === first ? second : first, tables);
      world.lanes.push(lane);
      for (const spot of lane.layout.towers) raiseTower(world, lane, "arrow", spot);
    },

    leave(world, player) {
      if (world.started) concede(world, player, "left");
      else world.lanes.splice(world.lanes.indexOf(laneOf(world, player)), 1);
    },

    start: takeSamples,

    tick(world) {
      if (world.tick % tables.rules.beatTicks === 0) beat(world, hooks);
    },

    layout: ({ lanes }) => ({
      lanes: lanes.map(({ player, layout }) => ({
        playerId: player.id,
        path: layout.road.points,
        towers: layout.towers,
      })),
    }),
    *moments({ state }) {
      if (state.wave > 0) yield { kind: "wave", number: state.wave };
      for (const { id, baseHp } of state.players.values()) if (baseHp === 0) yield { kind: "death", playerId: id };
    },
    bot: (seat) => new DuelBot(tables, seat),
    faults,
  });
  return boundToContent({ ...game, content: tables });
}

export const towerDefense = towerDefenseWith();

function beat(world: DuelWorld, hooks: Hooks): void {
  const { tick } = world;
  if (tick % TICKS_PER_SECOND === 0) world.state.clockTick = tick;
  payIncome(world);
  callWave(world);
  for (const lane of world.lanes) {
    const fight = fightIn(world, lane);
    march(lane, tick);
    openGate(world, lane);
    useAbilities(lane, fight, hooks);
    shoot(lane, fight, hooks);
    runDeathHooks(lane, fight, hooks);
    clearRoad(world, lane);
    reportHealth(lane, tick);
  }
  if (tick % SAMPLE_TICKS === 0) takeSamples(world);
  judgeBases(world);
}

function payIncome({ state, lanes, tick, tables }: DuelWorld): void {
  if (tick < state.nextIncomeTick) return;
  state.nextIncomeTick = tick + tables.rules.incomeTicks;
  for (const lane of lanes) lane.earn("income", lane.player.income);
}
