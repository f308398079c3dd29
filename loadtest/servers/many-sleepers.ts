import type { survival } from "../../src/games/survival/game.ts";
import type { built } from "./built.ts";

const MONSTERS = 2700;
const REMOTEST_SHARE = 0.02;

/** Survival with ten times the monsters. The added ones sleep in the remotest corners of the map. */
export async function manySleepers(load: typeof built): Promise<typeof survival> {
  const { survival: game } = await load<typeof import("../../src/games/survival/game.ts")>("games/survival/game");
  const { spawnMonster } = await load<typeof import("../../src/games/survival/monsters/monsters.ts")>(
    "games/survival/monsters/monsters",
  );

  return {
    ...game,
    start(world) {
      game.start?.(world);
      const { tiles } = world.land;
      const remotest = tiles.slice(-Math.ceil(tiles.length * REMOTEST_SHARE));
      while (world.monsters.size < MONSTERS) spawnMonster(world, "golem", world.random.pick(remotest));
    },
  };
}
