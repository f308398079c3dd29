import type { Bot, BotSeat } from "../src/engine/game.ts";
import { secondsToTicks } from "../src/engine/time.ts";
import { spotRefusal } from "../src/games/tower-defense/checks.ts";
import type { DuelTables } from "../src/games/tower-defense/content/tables.ts";
import { Road } from "../src/games/tower-defense/road.ts";
import type { TowerDefenseState } from "../src/games/tower-defense/state.ts";

const REACH_PX = 120;

/**
 * Someone's first match. Every 8 to 16 s they try to build any kind anywhere by the road, or to upgrade any tower,
 * whether or not they have the gold. They never send.
 */
export function newcomer(
  tables: DuelTables,
  { playerId, random, request }: BotSeat,
  maxTowers = tables.rules.maxTowers,
): Bot<TowerDefenseState> {
  const pause = (): number => random.int(secondsToTicks(8), secondsToTicks(16));
  let pauseTicks = pause();
  return {
    think({ players, phase }) {
      const me = players.get(playerId);
      if (!me || phase !== "playing" || pauseTicks-- > 0) return;
      pauseTicks = pause();
      if (me.towers.size >= maxTowers || random.chance(0.4))
        return request("upgrade", { towerId: random.pick([...me.towers.keys()]) });
      const road = new Road(me.path);
      for (;;) {
        const spot = { x: random.int(0, tables.rules.laneWidthPx), y: random.int(0, tables.rules.laneHeightPx) };
        if (road.distanceTo(spot) > REACH_PX || spotRefusal(tables, road, me.towers.values(), spot)) continue;
        return request("build", { kind: random.pick(Object.keys(tables.towers)), ...spot });
      }
    },
  };
}
