import type { survival } from "../../src/games/survival/game.ts";
import type { built } from "./built.ts";

/** Survival whose core and players mend on every tick, so that bots last for as long as a run can. */
export async function lastingCore(load: typeof built): Promise<typeof survival> {
  const { survival: game } = await load<typeof import("../../src/games/survival/game.ts")>("games/survival/game");
  return {
    ...game,
    tick(world) {
      world.state.coreHp = world.state.coreMaxHp;
      for (const player of world.state.players.values()) if (player.hp > 0) player.hp = player.maxHp;
      game.tick(world);
    },
  };
}
